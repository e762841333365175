import type { LoadedSettings } from '../config/load-settings';
import { createError } from '../support/problem';
import { compareVersions } from '../support/version-order';
import { listSubdirectories } from './locales';
import { joinPath } from './paths';
import type { ContentContext } from './sources';
import type { Version } from './types';

export const compareNewestFirst = (a: string, b: string): number => compareVersions(b, a);

export function readVersions(
  { files, settings, report }: Pick<ContentContext, 'files' | 'settings' | 'report'>,
  { file, getLine }: LoadedSettings,
): Version[] {
  const directories = listSubdirectories(files, 'content/versions')
    .filter((name) => name !== 'current')
    .sort(compareNewestFirst);
  const listed = settings.docs.versions;
  const exists = (name: string, keys: (string | number)[]): boolean => {
    if (name === 'current' || directories.includes(name)) return true;
    const message = `No docs version exist for name "${name}". Available version names are: ${['current', ...directories].join(', ')}.`;
    report(createError({ file, line: getLine(['docs', ...keys]) }, message));
    return false;
  };
  listed.forEach(({ name }, index) => exists(name, ['versions', index]));
  // A version that was frozen after the list was written is newer than all in it.
  const rank = (name: string): number => listed.findIndex((version) => version.name === name);
  const frozen = directories.toSorted((a, b) => rank(a) - rank(b));
  const { includeCurrentVersion, lastVersion } = settings.docs;
  if (!includeCurrentVersion && (frozen.length === 0 || lastVersion === 'current')) {
    const reason =
      frozen.length === 0
        ? 'content/versions has no frozen version to publish. Run "refbook version <name>"'
        : 'docs.lastVersion is "current". Name a frozen version there';
    const message = `docs.includeCurrentVersion is false, but ${reason}, or remove docs.includeCurrentVersion.`;
    report(createError({ file, line: getLine(['docs', 'includeCurrentVersion']) }, message));
  }
  const names = includeCurrentVersion || frozen.length === 0 ? ['current', ...frozen] : frozen;
  const latest = lastVersion && exists(lastVersion, ['lastVersion']) ? lastVersion : (frozen[0] ?? 'current');
  return names.map((name, index) => {
    const isCurrent = name === 'current';
    const isLatest = name === latest;
    const usual = isLatest ? 'none' : index < names.indexOf(latest) ? 'unreleased' : 'unmaintained';
    const { label, path, banner = usual, noIndex } = listed[rank(name)] ?? {};
    return {
      name,
      label: label ?? (isCurrent ? 'Next' : name),
      path: joinPath(settings.docs.path, path ?? (isLatest ? '' : isCurrent ? 'next' : name)),
      isLatest,
      banner: banner === 'none' ? undefined : banner,
      noIndex: noIndex || undefined,
      directory: isCurrent ? 'docs' : `versions/${name}`,
    };
  });
}
