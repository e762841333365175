import { findOperation } from '../openapi/validate/find-operation';
import type { ListedPage } from '../site/shared/page-list';
import { InputError } from '../support/problem';
import { createNotFoundError, type SiteScope } from './site-index';
import type { ModelLoader } from './models';

const listPagesByKind = ({ pages }: SiteScope, kind: string): ListedPage[] =>
  pages.filter(({ api }) => api?.kind === kind);

function selectSinglePage(pages: ListedPage[], name: string, { apis }: SiteScope): ListedPage | undefined {
  const matchingApis = apis.filter(({ key }) => pages.some(({ api }) => api?.key === key));
  if (matchingApis.length < 2) return pages[0];
  throw new InputError(
    `Several APIs have "${name}". Set "api" to one of: ${matchingApis.map(({ id }) => id).join(', ')}.`,
  );
}

/** Returns a line for each operation that has every word of `filter`. */
export function formatOperationLines(scope: SiteScope, filter = ''): string[] {
  const words = filter.toLowerCase().split(/\s+/);
  const formatApiSuffix = (key?: string): string =>
    scope.apis.length > 1 ? ` [api: ${scope.apis.find((api) => api.key === key)?.id}]` : '';
  return listPagesByKind(scope, 'operation')
    .map(
      ({ title, api }) =>
        `- ${api?.call}${api?.name ? ` (${api.name})` : ''}: ${title}${formatApiSuffix(api?.key)}`,
    )
    .filter((line) => words.every((word) => line.toLowerCase().includes(word)));
}

/** Finds the page of `AddDocument` or of `POST /documents`. The spec is read only for a name that is not exact. */
export async function findOperationPage(
  scope: SiteScope,
  loadModel: ModelLoader,
  name: string,
): Promise<ListedPage> {
  const findPagesByName = (pageName: string): ListedPage[] =>
    listPagesByKind(scope, 'operation').filter(({ api }) => api?.name === pageName || api?.call === pageName);
  const exact = selectSinglePage(findPagesByName(name), name, scope);
  if (exact) return exact;
  const found = findOperation(await Promise.all(scope.apis.map((api) => loadModel(api, scope.locale))), name);
  const page =
    found &&
    !(found instanceof Error) &&
    selectSinglePage(findPagesByName(`${found.method} ${found.path}`), name, scope);
  if (page) return page;
  throw new InputError(
    found instanceof Error
      ? found.message
      : `The API has no operation ${name}. Find one with list_operations.`,
  );
}

export function findSchemaPage(scope: SiteScope, name: string): ListedPage {
  const schemas = listPagesByKind(scope, 'schema');
  const page = selectSinglePage(
    schemas.filter(({ api }) => api?.name === name),
    name,
    scope,
  );
  if (!page)
    throw createNotFoundError(
      'schema',
      name,
      schemas.map(({ title }) => title),
    );
  return page;
}
