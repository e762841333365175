import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { WORK_DIRECTORY } from '../../site/work-directory';
import { InputError } from '../../support/problem';
import { tryLock } from '../../support/system-calls';

export type WorkspaceKind = 'build' | 'develop';

const RETRY_MS = 200;

const getLockPath = (root: string, kind: WorkspaceKind): string => join(root, WORK_DIRECTORY, `${kind}.lock`);

/** Two runs of one `kind` would corrupt each other's cache. Returns the lock's descriptor, or throws if it is held. */
export function acquireLock(root: string, kind: WorkspaceKind): number {
  const lock = tryLock(getLockPath(root, kind));
  if (lock !== undefined) return lock;
  throw new InputError(`Another "${kind}" is running in ${root}. Stop it, or try again when it has ended.`);
}

export async function waitForBuildLock(root: string): Promise<number> {
  for (let attemptCount = 0; ; attemptCount++) {
    const lock = tryLock(getLockPath(root, 'build'));
    if (lock !== undefined) return lock;
    if (attemptCount === 0) console.log(`Waiting for another build of ${root} to end.`);
    await setTimeout(RETRY_MS);
  }
}
