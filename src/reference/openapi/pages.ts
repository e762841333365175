import { toPlainText } from '../../markdown/description';
import { listOperationKeys } from '../../openapi/diff/pair-operations';
import { getDefaultOperationPath } from '../../openapi/model/move-operations';
import type { Api } from '../../openapi/model/types';
import { getOperationSearchFields, getSchemaSearchFields } from '../../openapi/views/field-lists';
import { memoizeWeak } from '../../support/memoize';
import type { ReferencePage } from '../types';

type Described = { description?: string };

/** Cached with the model, which outlives many reloads in `develop`. */
export const getPageSummary = memoizeWeak(
  ({ description }: Described) => description && toPlainText(description),
);

export function listReferencePages(api: Api, pathPrefix: string): ReferencePage[] {
  const untranslated = new Set(api.untranslated);
  const createPage = (
    kind: ReferencePage['kind'],
    title: string,
    { key, pagePath, slug = '', name }: { key: string; pagePath: string; slug?: string; name?: string },
    subject: Described,
  ): ReferencePage => ({
    kind,
    title,
    key,
    slug,
    name,
    file: api.file,
    line: 1,
    identity: api.locale ? key.replace(`~${api.locale}`, '') : key,
    versionKeys: [slug],
    isTranslated: api.locale !== undefined && !untranslated.has(key),
    path: pagePath === '/' ? pathPrefix || '/' : pathPrefix + pagePath,
    description: subject.description,
    summary: getPageSummary(subject),
  });
  return [
    createPage('spec', api.title, api, api),
    ...api.operations.map((operation) => ({
      ...createPage('operation', operation.title, operation, operation),
      operation,
      ...(operation.pagePath !== getDefaultOperationPath(api, operation) && {
        defaultPath: getDefaultOperationPath(api, operation),
      }),
      name: operation.operationId,
      file: operation.file,
      line: operation.line,
      versionKeys: api.apiVersion ? listOperationKeys(operation) : [],
      summary: getPageSummary(operation) || `${operation.method} ${operation.path}`,
      fields: () => getOperationSearchFields(operation, api),
    })),
    ...api.tags.map((tag) => createPage('tag', tag.label, tag, tag)),
    ...api.schemas.map((entry) => ({
      ...createPage('schema', entry.name, entry, entry.schema),
      fields: () => getSchemaSearchFields(entry, api),
    })),
  ];
}
