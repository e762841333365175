import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';

/** When a file was first committed, or else last saved, in ISO form. For content that gives no date itself. */
export function getFileDate(path: string): string {
  const log = ['--literal-pathspecs', 'log', '--follow', '--format=%at', '--', basename(path)];
  const { stdout } = spawnSync('git', log, { cwd: dirname(path), encoding: 'utf8' });
  const committed = Number(stdout?.trim().split('\n').at(-1)) * 1000;
  return new Date(committed || (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)).toISOString();
}
