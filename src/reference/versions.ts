import { memoizeWeak } from '../support/memoize';
import { pairByKeys } from '../support/pair-by-key';
import type { LocalizedApi } from './provider';
import type { ReferencePage, Section, VersionChanges, VersionLink } from './types';

const MAX_CHANGES = 40;

const listPageKeys = ({ kind, versionKeys }: ReferencePage): (string | undefined)[] =>
  versionKeys.map((key) => (key === undefined ? key : `${kind} ${key}`));

/** For each page of `source`, its equivalent in `target`. */
const getEquivalents = memoizeWeak((source: Section) =>
  memoizeWeak((target: Section) => new Map(pairByKeys(source.pages, target.pages, listPageKeys))),
);

/** `page` is of one of `versions`. No version leads to an unlisted page of another. */
function findEquivalentPage(
  target: Section,
  page: ReferencePage,
  versions: LocalizedApi[],
): ReferencePage | undefined {
  const { section } = versions.find(
    ({ section: { key } }) => page.key === key || page.key.startsWith(`${key}:`),
  )!;
  if (section === target) return page;
  const equivalent = getEquivalents(section)(target).get(page);
  return equivalent?.operation?.isUnlisted ? undefined : equivalent;
}

export const listVersionLinks = (page: ReferencePage, versions: LocalizedApi[]): VersionLink[] =>
  versions.map(({ section }) => {
    const equivalent = findEquivalentPage(section, page, versions);
    const { name = '', label = '', standing = 'default' } = section.version ?? {};
    return {
      name,
      label,
      path: (equivalent ?? section).path,
      hasPage: Boolean(equivalent),
      isCurrent: equivalent === page,
      standing,
    };
  });

/** What changed into this version of an operation, and out of it. `versions` has the newest first. */
export function listVersionChanges(page: ReferencePage, versions: LocalizedApi[]): VersionChanges[] {
  const history = versions.flatMap((api) => {
    const equivalent = page.operation && findEquivalentPage(api.section, page, versions);
    return equivalent ? { api, page: equivalent } : [];
  });
  const index = history.findIndex((entry) => entry.page === page);
  return [index - 1, index].flatMap((newerIndex) => {
    const newer = history[newerIndex];
    const older = history[newerIndex + 1];
    if (!newer || !older) return [];
    const changes = newer.api.provider.listChanges(
      { older: older.api.original, newer: newer.api.original, viewer: history[index]!.api.original },
      newer.page.slug,
    );
    if (changes.length === 0) return [];
    return {
      from: older.api.section.version?.label ?? '',
      to: newer.api.section.version?.label ?? '',
      changes: changes.slice(0, MAX_CHANGES),
      more: Math.max(0, changes.length - MAX_CHANGES),
    };
  });
}
