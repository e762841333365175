import { spawnSync } from 'node:child_process';
import { SETTINGS_FILE } from '../../config/settings';
import { createWarning } from '../../support/problem';
import type { ContentContext } from '../sources';

export type LastUpdates = Map<string, { date: string; author: string }>;

const SHALLOW_CLONE_MESSAGE =
  'This checkout is a shallow clone, so docs that last changed before its oldest commit show no last update. Run "git fetch --unshallow", or set "fetch-depth: 0" for actions/checkout.';

/** The last commit to each file in content/, from one pass over the log. Empty outside a git checkout. */
export function readLastUpdates({ files, settings, report }: ContentContext): LastUpdates {
  const runGit = (...args: string[]): string =>
    spawnSync('git', args, { cwd: files.absolute('.'), encoding: 'utf8', maxBuffer: 256 * 1024 * 1024 })
      .stdout ?? '';
  const log = runGit(
    'log',
    '-z',
    '--format=%x01%aI%x02%P%x02%an',
    '--name-only',
    '--relative',
    '--',
    'content',
  );
  const updates: LastUpdates = new Map();
  for (const commit of log.split('\x01').slice(1)) {
    const [header = '', ...names] = commit.split('\0');
    const [date = '', parents, author = ''] = header.split('\x02');
    // The oldest commit of a shallow clone appears to add every file, whoever wrote it and when.
    if (!parents && runGit('rev-parse', '--is-shallow-repository').trim() === 'true') {
      if (settings.docs.showLastUpdateTime || settings.docs.showLastUpdateAuthor)
        report(createWarning({ file: SETTINGS_FILE, line: 1 }, SHALLOW_CLONE_MESSAGE));
      continue;
    }
    const update = { date: new Date(date).toISOString(), author };
    for (const name of names.map((rawName) => rawName.replace(/^\n/, '').normalize())) {
      if (!updates.has(name)) updates.set(name, update);
    }
  }
  return updates;
}
