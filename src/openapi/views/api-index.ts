import type { Tree } from '../../markdown/shared/tree';
import { memoizeWeak } from '../../support/memoize';
import { safeDecodeUriComponent } from '../../support/shared/url';
import type { Api, ApiOperation, ApiSchema } from '../model/types';
import { findOperation } from '../validate/find-operation';

interface ApiIndex {
  operationsByKey: Map<string, ApiOperation>;
  schemas: Map<string | undefined, ApiSchema>;
  descriptions: Map<string, Promise<Tree>>;
}

export const getApiIndex = memoizeWeak((api: Api): ApiIndex => ({
  operationsByKey: new Map(api.operations.map((operation) => [operation.key, operation])),
  schemas: new Map(api.schemas.map((schema) => [schema.name, schema])),
  descriptions: new Map(),
}));

/** The page that `api:AddDocument` leads to, or one of the anchors that specs written for Redoc have. */
export function resolveApiLink(api: Api, url: string, others: Api[] = []): string | undefined {
  const [, id, hash = ''] = /^(?:api:|#(?:tag\/[^/]+\/)?operation\/)([^#]+)(#.*)?$/.exec(url) ?? [];
  const operation = id && findOperation([...new Set([api, ...others])], safeDecodeUriComponent(id));
  if (operation && !(operation instanceof Error)) return operation.pagePath + hash;
  const [, schema] = /^#(?:\/components\/schemas|\/definitions|schema)\/(.+)/.exec(url) ?? [];
  if (schema) return getApiIndex(api).schemas.get(schema)?.pagePath;
  const [, tag] = /^#tag\/([^/]+)$/.exec(url) ?? [];
  return tag && api.tags.find(({ name }) => name.replaceAll(' ', '-') === tag)?.pagePath;
}
