import { createProblemsAtLevel, type Level, type Location, type Problem } from './problem';
import type { SiteFiles } from './site-files';

/** The problem, if `file` is outside the site. `level` is `checks.outsideFiles`, and at `error` it must not be read. */
export function checkExternalFile(files: SiteFiles, file: string, level: Level, at: Location): Problem[] {
  const real = level !== 'ignore' && files.outside(file);
  if (!real) return [];
  const fix =
    level === 'error'
      ? 'checks.outsideFiles rejects it. Move it into the site.'
      : 'Move it into the site, or set checks.outsideFiles to "ignore".';
  return createProblemsAtLevel(level, at, `${file} is outside the site's directory, at ${real}. ${fix}`);
}

/** Reports each symbolic link that leads out of the site. */
export const checkSymbolicLinks = (files: SiteFiles, level: Level): Problem[] =>
  files.links.flatMap((file) => checkExternalFile(files, file, level, { file, line: 1 }));
