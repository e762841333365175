import partition from 'lodash/partition.js';
import { memoizeWeak } from '../../support/memoize';
import type { Api, ApiOperation, SecurityScheme } from './types';

const listUsedIds = (operations: ApiOperation[]): Set<string> =>
  new Set(operations.flatMap(({ security }) => security.flat().map(({ scheme }) => scheme)));

/** The security schemes that listed pages may name: all but those that only unlisted operations use. */
export const getListedSchemes = memoizeWeak(({ securitySchemes, operations }: Api): SecurityScheme[] => {
  const [unlisted, listed] = partition(operations, 'isUnlisted');
  const unlistedIds = listUsedIds(unlisted).difference(listUsedIds(listed));
  return securitySchemes.filter(({ id }) => !unlistedIds.has(id));
});

/** The schemes of a file that describes `operations`: the listed ones, and any other that those operations use. */
export function selectSchemes(api: Api, operations: ApiOperation[]): SecurityScheme[] {
  const usedIds = listUsedIds(operations);
  return api.securitySchemes.filter(
    (scheme) => usedIds.has(scheme.id) || getListedSchemes(api).includes(scheme),
  );
}
