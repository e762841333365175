import { diffApis } from '../../openapi/diff';
import type { Change } from '../../openapi/diff/types';
import { listPrivateNames } from '../../openapi/model/excluded-parts';
import type { Api } from '../../openapi/model/types';
import { memoizeWeak } from '../../support/memoize';
import { findMention } from '../../support/text';
import type { OperationChange } from '../types';

/** By the slug of the newer operation. */
function diffVersions(older: Api, newer: Api): Map<string, Change[]> {
  const changes = diffApis(older, newer, { followsMoves: true }).filter(({ isWhole }) => !isWhole);
  return Map.groupBy(changes, ({ operation }) => operation.slug);
}

/** Each pair of versions is compared once, for all its pages and locales. */
const getVersionDiff = memoizeWeak((older: Api) => memoizeWeak((newer: Api) => diffVersions(older, newer)));

const getPrivateNames = memoizeWeak((api: Api) => listPrivateNames(api).map(({ name }) => name));

export function listOperationChanges(
  { older, newer, viewer }: Record<'older' | 'newer' | 'viewer', Api>,
  slug: string,
): OperationChange[] {
  const getCode = (message: string): string => message.match(/`[^`]*`/g)?.join() ?? '';
  return (getVersionDiff(older)(newer).get(slug) ?? [])
    .filter(({ message }) => !findMention(getCode(message), getPrivateNames(viewer)))
    .map(({ kind, breaking, message }) => ({ kind, breaking, message }));
}
