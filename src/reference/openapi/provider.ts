import { stringifyExactJson } from '../../json-schema/exact-numbers';
import { describeMockApi } from '../../mock/describe-api';
import type { Api, ApiOperation } from '../../openapi/model/types';
import { canSendRequests, createApiRules, getApiRulesPath } from '../../openapi/samples/api-rules';
import { createOAuthCallbackFiles } from '../../openapi/samples/oauth-flows';
import { getMockApiPath } from '../../openapi/shared/builder-rules';
import { findOperation } from '../../openapi/validate/find-operation';
import type { ReferenceProvider } from '../provider';
import type { ReferenceFile } from '../types';
import { renderApiEmbed } from './embeds';
import { createNavigation } from './navigation';
import { listReferencePages } from './pages';
import { renderReleaseChanges } from './release-changes';
import { listOperationChanges } from './version-changes';

/** What the browser fetches to build and to send the requests of the listed operations, or of one that is unlisted. */
function listRequestFiles(api: Api, unlisted?: ApiOperation): ReferenceFile[] {
  const path = getApiRulesPath(api, unlisted);
  const operations = unlisted && [unlisted];
  const rules = { path, content: () => JSON.stringify(createApiRules(api, operations)) };
  // A guide matches its requests against the mock's description also when it sends them to a server.
  const needsMock = unlisted ? api.settings.sandbox : canSendRequests(api);
  if (!needsMock) return [rules];
  return [
    rules,
    { path: getMockApiPath(path), content: () => JSON.stringify(describeMockApi(api, operations)) },
  ];
}

const listApiFiles = (api: Api): ReferenceFile[] => [
  { path: api.downloadPath, content: () => `${stringifyExactJson(api.bundled, 2)}\n` },
  ...listRequestFiles(api),
  ...api.operations
    .filter(({ isUnlisted }) => isUnlisted && !api.locale)
    .flatMap((operation) => listRequestFiles(api, operation)),
];

export const createOpenApiProvider = (apis: Api[]): ReferenceProvider<Api> => ({
  models: apis,
  listPages: listReferencePages,
  createNavigation,
  listFiles: (models) => [...models.flatMap(listApiFiles), ...createOAuthCallbackFiles(apis)],
  findOperation(models, name, pathPrefix) {
    const operation = findOperation(models, name);
    if (!operation || operation instanceof Error) return operation;
    return { key: operation.key, path: pathPrefix + operation.pagePath, title: operation.title };
  },
  renderEmbed: renderApiEmbed,
  async renderMarkdown(api, page, toAbsoluteUrl, prose) {
    const { renderPageMarkdown } = await import('./markdown');
    return renderPageMarkdown({ page, api }, apis, toAbsoluteUrl, prose);
  },
  async listAnchors(api, { key }) {
    const { listPageAnchors } = await import('../../openapi/views/anchors');
    return listPageAnchors(api, key, apis);
  },
  listChanges: listOperationChanges,
  renderRelease: renderReleaseChanges,
});
