import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toRelativeName } from '../../init/file-system';
import type { ImportState } from './types';

export const REPORT_FILE = 'NOT-IMPORTED.md';

/** Tool configuration and build output, which are not part of the site. */
const TOOLING =
  /^(\..*|node_modules|build|package(-lock)?\.json|yarn\.lock|pnpm-[\w.-]+|bun\.lockb?|[jt]sconfig[\w.]*\.json|babel\.config\.\w+|README\.md|LICEN[CS]E.*)$/i;

export const formatSettingNote = (
  keyPath: string,
  fix = 'Refbook has no equivalent: check that the site works without it.',
): string => `The setting ${keyPath}. ${fix}`;

/** Finds the paths that are not in `usedPaths`. A directory with only unused files is collapsed to `directory/*`. */
function findUnusedPaths(directory: string, usedPaths: Set<string>): { paths: string[]; isUnused: boolean } {
  const results = readdirSync(directory, { withFileTypes: true })
    .filter(({ name }) => !TOOLING.test(name) || (name === 'build' && !usedPaths.has(directory)))
    .map((entry) => {
      const path = join(directory, entry.name);
      if (!entry.isDirectory())
        return usedPaths.has(path) ? { paths: [], isUnused: false } : { paths: [path], isUnused: true };
      const nested = findUnusedPaths(path, usedPaths);
      return nested.isUnused && nested.paths.length > 1 ? { ...nested, paths: [join(path, '*')] } : nested;
    });
  return {
    paths: results.flatMap(({ paths }) => paths),
    isUnused: results.every(({ isUnused }) => isUnused),
  };
}

/** Returns a note for each file that the import did not use. Call it after the conversion. */
export function listUnusedFileNotes(
  { root, usedFiles }: ImportState,
  describeFile: (name: string) => string | undefined,
): string[] {
  return findUnusedPaths(root, new Set([root, ...usedFiles]))
    .paths.map((path) => toRelativeName(root, path))
    .map(
      (name) =>
        describeFile(name) ?? `The file ${name}, which no page or setting uses now. Copy it if you need it.`,
    );
}

export const formatReport = (toolName: string, notes: string[]): string =>
  `# Not imported from ${toolName}\n\n${notes.map((note) => `- [ ] ${note}\n`).join('')}`;
