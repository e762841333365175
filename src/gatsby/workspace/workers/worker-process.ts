// A worker process only fills caches, so a build is right with it or without it.
import { spawn } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { WORK_DIRECTORY } from '../../../site/work-directory';

/** A worker's caches last for one build, so they need not tell one version of our code from another. */
export const WORKER_CACHE_VERSION = 'worker';

export const hasMultipleCores = (): boolean => availableParallelism() > 1;

export interface WorkerProcess {
  /** Where it finds its input, and leaves its caches. */
  directory: string;
  /** Resolves when it has printed something, or has exited. */
  printed: Promise<unknown>;
  exited: Promise<unknown>;
}

/** Runs an export of gatsby/index.ts in another process. Its argument is the worker's directory. */
export function startWorkerProcess(
  job: 'runApiWorker' | 'runGuideWorker',
  root: string,
  input: Buffer | string,
): WorkerProcess {
  const directory = join(root, WORK_DIRECTORY, 'workers', job);
  rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, 'input'), input);
  // `__filename` is the bundle of hooks that this code runs from.
  const script = `require(process.argv[1]).${job}(process.argv[2])`;
  const child = spawn(process.execPath, [...process.execArgv, '-e', script, __filename, directory], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => child.kill());
  const exited = new Promise((resolve) => child.once('close', resolve).once('error', resolve));
  const firstOutput = new Promise((resolve) => child.stdout.once('data', resolve));
  return { directory, exited, printed: Promise.race([firstOutput, exited]) };
}
