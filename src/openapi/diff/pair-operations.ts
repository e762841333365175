import { pairByKeys, type Pair } from '../../support/pair-by-key';
import type { ApiOperation } from '../model/types';
import { getOperationIdentity } from '../validate/match-path';
import { getFullPath } from './servers-and-security';

/** Renaming a path parameter changes no URL, and nor does moving a segment between the server URL and the path. */
const listRequestKeys = (operation: ApiOperation): string[] => [
  `${operation.isWebhook} ${operation.method} ${operation.path}`,
  getOperationIdentity(operation),
  getOperationIdentity({ ...operation, path: getFullPath(operation) }),
];

/** The keys that identify an operation in another version of its spec, most reliable first. */
export const listOperationKeys = (operation: ApiOperation): (string | undefined)[] => [
  ...listRequestKeys(operation),
  operation.operationId,
];

export const pairOperations = (before: ApiOperation[], after: ApiOperation[]): Pair<ApiOperation>[] =>
  pairByKeys(before, after, listOperationKeys);

/** Whether a pair has only its `operationId` in common, so that the old request no longer reaches it. */
export function isMoved(previous: ApiOperation, current: ApiOperation): boolean {
  const currentKeys = listRequestKeys(current);
  return listRequestKeys(previous).every((key, index) => key !== currentKeys[index]);
}
