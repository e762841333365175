import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORK_DIRECTORY } from '../../site/work-directory';

const getMarkerPath = (project: string): string => join(project, WORK_DIRECTORY, 'unfinished');

/** Whether the last build of this Gatsby project began to write and never ended. */
export const wasInterrupted = (project: string): boolean => existsSync(getMarkerPath(project));

export function markBuildStarted(project: string): void {
  mkdirSync(join(project, WORK_DIRECTORY), { recursive: true });
  writeFileSync(getMarkerPath(project), '');
}

/** Gatsby saves its state after the last plugin has run, so the build has ended only when the process has. */
export function markBuildFinished(project: string): void {
  process.once('exit', (status) => status === 0 && rmSync(getMarkerPath(project), { force: true }));
}
