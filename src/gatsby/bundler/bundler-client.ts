import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_SOURCE } from '../../support/package-source';
import type { Bundle, BundleInput } from './types';

export interface Bundler {
  bundleSite(input: BundleInput): Promise<Bundle>;
  /** Ends the process, which returns its memory. */
  close(): void;
}

/** Starts the bundler process for the site at `root`. If the process ends, the next call starts another. */
export function startBundlerProcess(root: string): Bundler {
  const pendingCalls = new Map<number, PromiseWithResolvers<Bundle>>();
  let callCount = 0;

  function forkProcess(): ChildProcess {
    const rejectCalls = (error: Error): void => {
      for (const { reject } of pendingCalls.values()) reject(error);
      pendingCalls.clear();
    };
    return fork(join(PACKAGE_SOURCE, '../bundler-process.js'), {
      // PostCSS plugins, such as Tailwind, look for their files from there.
      cwd: root,
      execArgv: [],
      serialization: 'advanced',
    })
      .on('message', ({ id, bundle }: { id: number; bundle: Bundle }) => {
        pendingCalls.get(id)?.resolve(bundle);
        pendingCalls.delete(id);
      })
      .on('error', rejectCalls)
      .on('close', (status, signal) =>
        rejectCalls(new Error(`The bundler process ended with ${signal ?? status}.`)),
      );
  }

  let child = forkProcess();
  process.once('exit', () => child.kill());
  return {
    bundleSite(input) {
      if (!child.connected) child = forkProcess();
      const call = Promise.withResolvers<Bundle>();
      pendingCalls.set(++callCount, call);
      child.send({ id: callCount, input });
      return call.promise;
    },
    close: () => void child.kill(),
  };
}
