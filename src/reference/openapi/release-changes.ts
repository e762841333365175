import type { Tree, TreeElement } from '../../markdown/shared/tree';
import { compareVersions } from '../../support/version-order';
import { diffApis } from '../../openapi/diff';
import { groupChanges, type ChangeGroup } from '../../openapi/diff/groups';
import { pairOperations } from '../../openapi/diff/pair-operations';
import { findPreviousSpec, findReleaseSpec } from '../../openapi/model/releases';
import { createTable } from './schema-table';
import type { Api, ApiOperation } from '../../openapi/model/types';
import type { ReleaseChanges } from '../types';

const omitUnlisted = (api: Api): Api => ({
  ...api,
  operations: api.operations.filter(({ isUnlisted }) => !isUnlisted),
});

/** The changes of a release, and the operations that its spec has. */
function listReleaseChanges(
  api: Api,
  version: string,
): { groups: ChangeGroup[]; operations: ApiOperation[] } {
  const [before, after] = [findPreviousSpec(api, version), findReleaseSpec(api, version)].map(
    (spec) => spec && omitUnlisted(spec),
  );
  if (before && after) return { groups: groupChanges(diffApis(before, after)), operations: after.operations };
  const { operations } = omitUnlisted(api);
  const entries = operations
    .filter(({ since }) => since !== undefined && compareVersions(since, version) === 0)
    .map((operation) => ({ operation, changes: [] }));
  const groups =
    entries.length > 0 ? [{ name: 'added', title: 'Added operations', shared: [], entries }] : [];
  return { groups, operations };
}

const renderInlineCode = (message: string): Tree =>
  message.split('`').map((text, index) => (index % 2 ? ['code', null, text] : text));

const renderList = (items: Tree[]): Tree => [
  ['ul', null, ...items.map((item): TreeElement => ['li', null, ...item])],
];

const renderRequest = ({ method, path }: ApiOperation): Tree => [
  ['MethodBadge', { method }],
  ' ',
  ['code', null, path],
];

/** What a changelog page says of the API: the operations that its release added, or the release's whole diff. */
export function renderReleaseChanges(
  api: Api,
  release: string,
  { pathPrefix, isOnlyApi }: { pathPrefix: string; isOnlyApi: boolean },
): ReleaseChanges {
  const result: ReleaseChanges = { tree: [], headings: [], operations: [] };
  const { groups, operations } = listReleaseChanges(api, release);
  if (groups.length === 0) return result;
  // An operation of a past release has a page only if the API still has it.
  const pages = new Map(pairOperations(operations, omitUnlisted(api).operations));
  function renderTitle(operation: ApiOperation): Tree[number] {
    const page = pages.get(operation);
    return page ? ['a', { href: pathPrefix + page.pagePath }, operation.title] : operation.title;
  }
  for (const { name, title, shared, entries } of groups) {
    const id = `api-${isOnlyApi ? '' : `${api.id}-`}${name}`;
    const text = isOnlyApi
      ? title.replace(/^(Breaking|Other) /, '$1 API ')
      : `${api.settings.label ?? api.title}: ${title}`;
    const sharedRows = shared.map((change): Tree[] => [
      renderList(
        change.operations.map((operation) => [renderTitle(operation), ' ', ...renderRequest(operation)]),
      ),
      renderList([renderInlineCode(change.message)]),
    ]);
    const rows = entries.map(({ operation, changes }): Tree[] =>
      name === 'added'
        ? [[renderTitle(operation)], renderRequest(operation)]
        : [
            [renderTitle(operation), ['br', null], ...renderRequest(operation)],
            renderList(changes.map(({ message }) => renderInlineCode(message))),
          ],
    );
    if (name === 'added')
      result.operations.push(...entries.flatMap(({ operation }) => pages.get(operation)?.key ?? []));
    result.headings.push({ id, text, level: 2 });
    result.tree.push(
      ['h2', { id }, text],
      createTable(['Operation', name === 'added' ? 'Request' : 'Change'], [...rows, ...sharedRows]),
    );
  }
  return result;
}
