// Two system calls that Node does not expose. Some file systems, such as network ones, support neither.
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { requireFromPackage } from './require-package';

interface SystemCalls {
  tryLock(descriptor: number): boolean;
  swap(a: string, b: string): Promise<void>;
}

const loadSystemCalls = (): SystemCalls => requireFromPackage('fs-native-extensions') as SystemCalls;

/** Atomically swaps the names of two directories. Returns false if that is not possible. */
export async function exchangeDirectories(a: string, b: string): Promise<boolean> {
  try {
    await loadSystemCalls().swap(a, b);
    return true;
  } catch {
    return false;
  }
}

/**
 * The descriptor that holds the lock on `file`, or `undefined` while another process holds it. The system frees it when the last
 * process with that descriptor ends, however it ends, so no lock is ever stale.
 */
export function tryLock(file: string): number | undefined {
  mkdirSync(dirname(file), { recursive: true });
  const descriptor = openSync(file, 'a');
  try {
    if (loadSystemCalls().tryLock(descriptor)) return descriptor;
  } catch (error) {
    // Windows reports a held lock as EBUSY. Any other error means a file system with no locks, which must still build.
    if ((error as NodeJS.ErrnoException).code !== 'EBUSY') return descriptor;
  }
  closeSync(descriptor);
  return undefined;
}
