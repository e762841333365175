import { getListedSchemes } from '../../src/openapi/model/listed-schemes';
import { listChildTags } from '../../src/openapi/model/tags';
import { toSchemaRef } from '../../src/json-schema/flatten';
import type { Api, ApiOperation, ApiSchema, ApiTag } from '../../src/openapi/model/types';
import {
  getFirstSentence,
  createOperationView,
  createSchemaView,
  createSpecView,
  createTagView,
} from '../../src/openapi/views';
import { toGraphqlField, listSchemaFields, describeSchemaType } from '../../src/openapi/views/field-lists';
import type { Cache } from '../../src/support/cache';
import type { NodeData } from './sync-nodes';

type Fields = NodeData['fields'];
type PageIdentity = { key: string; pagePath: string; slug?: string };

const listKeys = (pages: { key: string }[]): string[] => pages.map(({ key }) => key);

const getSpecFields = (api: Api): Fields => ({
  apiId: api.id,
  apiVersion: api.apiVersion?.name,
  apiVersionLabel: api.apiVersion?.label,
  locale: api.locale,
  isDefault: !api.apiVersion?.standing && !api.locale,
  file: api.file,
  title: api.title,
  label: api.settings.label ?? api.title,
  version: api.version,
  description: api.description,
  basePath: api.basePath,
  downloadPath: api.downloadPath,
  servers: api.servers.map(({ url, name, description }) => ({ url, name, description })),
  securitySchemes: getListedSchemes(api).map(({ id, type, description }) => ({
    name: id,
    type,
    description,
  })),
  operations: listKeys(api.operations),
  tags: listKeys(api.tags),
  topTags: listKeys(listChildTags(api)),
  tagGroups: api.tagGroups.map(({ name, tags }) => ({ name, tags: listKeys(tags) })),
  schemas: listKeys(api.schemas),
});

function getTagFields(tag: ApiTag, api: Api): Fields {
  const { name, label, description } = tag;
  return {
    name,
    label,
    description,
    kind: tag.kind,
    parentTag: api.tags.find((other) => other.name === tag.parent)?.key,
    tags: listKeys(listChildTags(api, tag)),
    lead: getFirstSentence(description),
    operations: listKeys(tag.operations),
  };
}

function getOperationFields(operation: ApiOperation, api: Api): Fields {
  const { method, path, operationId, title, summary, description, since, deprecated, isWebhook } = operation;
  return {
    method,
    path,
    operationId,
    title,
    summary,
    description,
    since,
    deprecated,
    isWebhook,
    file: operation.file,
    line: operation.line,
    lead: getFirstSentence(description),
    codeSamples: operation.codeSamples,
    tags: operation.tags.map((name) => api.tags.find((tag) => tag.name === name)?.key),
    parameters: operation.parameters.map((parameter) => ({
      ...toGraphqlField(api, parameter),
      in: parameter.in,
    })),
    security: operation.security.map((needed) => ({
      schemes: needed.map(({ scheme }) => scheme),
      scopes: needed.flatMap(({ scopes }) => scopes),
    })),
  };
}

function getSchemaFields(page: ApiSchema, api: Api): Fields {
  const { name, schema, usedBy } = page;
  const fields = listSchemaFields(api, { $ref: toSchemaRef(name) });
  return {
    name,
    usedBy,
    description: schema.description,
    type: describeSchemaType(schema, api),
    properties: fields.map(({ member, variants, requiringVariants }) => ({
      ...toGraphqlField(api, member),
      variants,
      requiringVariants,
    })),
  };
}

/** A node whose fields are computed on request. The view is separate, since it costs far more than the other fields. */
export interface LazyApiNode {
  id: string;
  type: string;
  getFields(): Fields;
  /** JSON text, because Gatsby walks every object of a node on each read. */
  getView(): Promise<string>;
}

export function listLazyApiNodes(apis: Api[], cache: Cache): LazyApiNode[] {
  // A description may link to an operation of another spec.
  const digests = apis.map((api) => api.digest);
  return apis.flatMap((api) => {
    const createNode = (
      type: string,
      { key, pagePath, slug }: PageIdentity,
      getFields: () => Fields,
      createView: () => Promise<unknown>,
    ): LazyApiNode => ({
      id: key,
      type,
      getFields: () => ({ ...getFields(), pagePath, ...(slug && { slug, spec: api.key }) }),
      getView: () =>
        cache.getOrCompute(['api-view', digests, key], async () => JSON.stringify(await createView())),
    });
    return [
      createNode(
        'ApiSpec',
        api,
        () => getSpecFields(api),
        () => createSpecView(api, apis),
      ),
      ...api.tags.map((tag) =>
        createNode(
          'ApiTag',
          tag,
          () => getTagFields(tag, api),
          () => createTagView(api, tag, apis),
        ),
      ),
      ...api.operations.map((operation) =>
        createNode(
          'ApiOperation',
          operation,
          () => getOperationFields(operation, api),
          () => createOperationView(api, operation, apis),
        ),
      ),
      ...api.schemas.map((schema) =>
        createNode(
          'ApiSchema',
          schema,
          () => getSchemaFields(schema, api),
          () => createSchemaView(api, schema, apis),
        ),
      ),
    ];
  });
}

/** The nodes of a site's specs. None holds a schema tree, but for the bounded one in its `view`. */
export async function createApiNodes(apis: Api[], cache: Cache): Promise<NodeData[]> {
  const nodes: NodeData[] = [];
  const digests = apis.map((api) => api.digest);
  for (const { id, type, getFields, getView } of listLazyApiNodes(apis, cache)) {
    const fields = await cache.getOrCompute(['api-fields', digests, id], getFields);
    nodes.push({ id, type, fields: { ...fields, view: await getView() } });
  }
  return nodes;
}
