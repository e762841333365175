import { stripParameterNames } from '../../http/url';
import type { SchemasByName } from '../../json-schema/flatten';
import { getSchemaName } from '../../json-schema/variants';
import type { ApiOperation } from '../../openapi/model/types';
import { listProperties } from '../fill-template';
import { normalizeName } from '../names';
import type { MockAction } from '../types';
import {
  findArrayEnvelope,
  findItemEnvelope,
  getRequestSchema,
  getResponseMedia,
  getResponseSchema,
  getSuccess,
  toStem,
  unwrapSchema,
} from './bodies';

/** A collection, with the operations that act on it. */
export interface Resource {
  /** The normalized path of one item. */
  path: string;
  /** What its items are called, as `toStem` writes it. */
  stem: string;
  isSingleton: boolean;
  /** An operation at its own paths adds items. */
  hasCreator: boolean;
  roles: Map<ApiOperation, MockAction['kind']>;
}

/** `/pets/{id}.json#rename` is `/pets/{}`. */
export const normalizePath = (path: string): string =>
  stripParameterNames(path)
    .replace(/[?#].*/s, '')
    .replace(/\.json$|(?<=.)\/$/, '');

export const listPathParameters = (path: string): string[] =>
  [...path.matchAll(/\{([^}]*?)[+*]?\}/g)].map(([, name]) => name!);

const getParentPath = (path: string): string => path.slice(0, path.lastIndexOf('/'));

const getStem = (path: string): string =>
  toStem(path.split('/').findLast((segment) => segment && segment !== '{}') ?? '');

const createResource = (path: string, isSingleton = false): Resource => ({
  path,
  stem: getStem(path),
  isSingleton,
  hasCreator: false,
  roles: new Map(),
});

/** The lower-case words by which an operation says what it does. */
const listTitles = ({ operationId = '', summary = '' }: ApiOperation): string[] =>
  [operationId, summary].map(normalizeName);

const isRestore = (operation: ApiOperation): boolean =>
  [...listTitles(operation), normalizeName(normalizePath(operation.path).split('/').at(-1)!)].some((title) =>
    /^(restore|undelete|untrash|recover)/.test(title),
  );

const isList = (operation: ApiOperation, schemas: SchemasByName): boolean =>
  operation.method === 'GET' &&
  findArrayEnvelope(
    getResponseSchema(operation, schemas),
    getStem(normalizePath(operation.path)),
    schemas,
  ) !== undefined;

/** The role of an operation at the path of one item. */
function getItemRole(
  operation: ApiOperation,
  hasCreator: boolean,
  isSingleton: boolean,
): MockAction['kind'] | undefined {
  const { method, responses } = operation;
  if (method === 'GET' || method === 'HEAD') return 'read';
  if (method === 'DELETE') return 'delete';
  if (method === 'PATCH') return 'update';
  if (method !== 'PUT' && method !== 'POST') return undefined;
  if (isRestore(operation) && !isSingleton) return 'restore';
  const titles = listTitles(operation);
  const declaresCreation = responses.some(({ status }) => status === '201');
  const isUpdate = titles.some((title) => /^(update|edit)/.test(title));
  if (method === 'POST' && !isSingleton && !hasCreator && !isUpdate) return 'create';
  const isUpsert =
    isSingleton ||
    declaresCreation ||
    titles.some((title) => /upsert|createor|orcreate/.test(title)) ||
    (!hasCreator &&
      !isUpdate &&
      (!getResponseMedia(operation) || titles.some((title) => /^(set|put|add|create)/.test(title))));
  return isUpsert ? 'upsert' : 'update';
}

function getCollectionRole(
  operation: ApiOperation,
  { stem }: Resource,
  schemas: SchemasByName,
): MockAction['kind'] | undefined {
  const { method } = operation;
  if (method === 'GET') return isList(operation, schemas) ? 'list' : undefined;
  if (method === 'POST')
    return listTitles(operation).some((title) => /^(search|query|list|find)/.test(title))
      ? undefined
      : 'create';
  const isBulk =
    /^(PUT|PATCH)$/.test(method) && findArrayEnvelope(getRequestSchema(operation, schemas), stem, schemas);
  return isBulk ? 'upsert' : undefined;
}

/** Finds the collections by their paths alone: `/pets` with `/pets/{id}`, either by itself, and singletons. */
function groupByPath(operations: ApiOperation[], schemas: SchemasByName): Resource[] {
  const operationsByPath = Map.groupBy(operations, ({ path }) => normalizePath(path));
  const hasMethod = (path: string, pattern: RegExp): boolean =>
    (operationsByPath.get(path) ?? []).some(({ method }) => pattern.test(method));
  const hasList = (path: string): boolean =>
    (operationsByPath.get(path) ?? []).some((operation) => isList(operation, schemas));
  // In `/entities/{type}` and `/entities/{type}/{id}`, the first ends with a parameter and is not an item.
  const isItemPath = (path: string): boolean =>
    path.endsWith('/{}') &&
    (hasMethod(path, /DELETE|PUT|PATCH/) ||
      (hasMethod(path, /GET/) && !(hasList(path) && !hasMethod(getParentPath(path), /POST/))));

  const itemPaths = new Set([...operationsByPath.keys()].filter(isItemPath));
  const resources = [...itemPaths].map((path) => createResource(path));
  for (const path of operationsByPath.keys()) {
    if (itemPaths.has(path) || itemPaths.has(`${path}/{}`) || !hasMethod(path, /GET/)) continue;
    if (hasList(path) && hasMethod(path, /POST/)) resources.push(createResource(`${path}/{}`));
    else if (hasMethod(path, /PUT|PATCH|DELETE/) && !path.endsWith('}'))
      resources.push(createResource(path, true));
  }
  for (const resource of resources) {
    const { path, isSingleton, roles } = resource;
    const collectionPath = getParentPath(path) || '/';
    const itemOperations = operationsByPath.get(path) ?? [];
    const isValueOfParent =
      itemPaths.has(collectionPath) && itemOperations.every(({ method }) => method === 'DELETE');
    const collectionOperations =
      isSingleton || itemPaths.has(collectionPath) ? [] : (operationsByPath.get(collectionPath) ?? []);
    for (const operation of collectionOperations) {
      const role = getCollectionRole(operation, resource, schemas);
      if (role) roles.set(operation, role);
    }
    const hasCreator = [...roles.values()].includes('create');
    for (const operation of itemOperations) {
      const role =
        isValueOfParent && !isSingleton ? 'removeValue' : getItemRole(operation, hasCreator, isSingleton);
      if (role) roles.set(operation, role);
    }
    resource.hasCreator =
      !isSingleton && [...roles.values()].some((role) => role === 'create' || role === 'upsert');
  }
  return resources;
}

function getResponseItemName(
  operation: ApiOperation,
  { stem }: Resource,
  schemas: SchemasByName,
): string | undefined {
  const schema = getResponseSchema(operation, schemas);
  return getSchemaName(unwrapSchema(schema, findItemEnvelope(schema, stem, schemas), schemas));
}

/** The role of an operation that is at neither path of `resource`, from its links, its schemas and its name. */
function getRelatedRole(
  operation: ApiOperation,
  resource: Resource,
  itemName: string | undefined,
  schemas: SchemasByName,
): MockAction['kind'] | undefined {
  const path = normalizePath(operation.path);
  const { method } = operation;
  const success = getSuccess(operation);
  const returnsItem = (): boolean =>
    itemName !== undefined && getResponseItemName(operation, resource, schemas) === itemName;
  if (getParentPath(path) === resource.path && !path.endsWith('}')) {
    if (method === 'DELETE' && /\/(purge|permanent(ly)?|force)$/.test(path)) return 'delete';
    if (/^(POST|PUT)$/.test(method) && isRestore(operation) && returnsItem()) return 'restore';
    if (/^(POST|PUT|PATCH)$/.test(method) && success?.status !== '201' && returnsItem()) return 'update';
  }
  const isTopLevel = resource.path.indexOf('{}') === resource.path.length - 2;
  const collectionPath = getParentPath(resource.path);
  if (method !== 'POST' || !(isTopLevel || path.startsWith(`${collectionPath}/`))) return undefined;
  const itemOperations = [...resource.roles.keys()].filter(
    (candidate) => normalizePath(candidate.path) === resource.path,
  );
  const idName = listPathParameters(itemOperations[0]?.path ?? '').at(-1) ?? '';
  const isLinked = success?.links.some(
    (link) =>
      itemOperations.some(({ key }) => key === link.operation) &&
      String(link.parameters[idName] ?? link.parameters[`path.${idName}`]).startsWith('$response.body'),
  );
  if (isLinked && (success?.status === '201' || !resource.hasCreator)) return 'create';
  if (success?.status !== '201') return undefined;
  const returnsId =
    getParentPath(path) === collectionPath &&
    Object.hasOwn(listProperties(getResponseSchema(operation, schemas), schemas), idName);
  return returnsId || returnsItem() ? 'create' : undefined;
}

function applyHint(operation: ApiOperation, resources: Resource[]): void {
  const { action, collection } = operation.mockHint ?? {};
  if (!action && !collection) return;
  const inferred = resources.find(({ roles }) => roles.has(operation));
  const role = action ?? inferred?.roles.get(operation) ?? getItemRole(operation, false, false);
  inferred?.roles.delete(operation);
  if (!role || role === 'none') return;
  const operationPath = normalizePath(operation.path);
  const enclosing = resources
    .filter(({ path }) => operationPath.startsWith(`${path}/`))
    .toSorted((a, b) => b.path.length - a.path.length)[0];
  const isOnCollection = role === 'create' || role === 'list';
  const defaultPath = isOnCollection ? `${operationPath}/{}` : (enclosing?.path ?? operationPath);
  const path = collection ? normalizePath(collection) : (inferred?.path ?? defaultPath);
  let resource = resources.find((candidate) => candidate.path === path);
  if (!resource) resources.push((resource = createResource(path, !path.endsWith('}'))));
  resource.roles.set(operation, role);
  resource.hasCreator ||= role === 'create';
}

/** The collections of an API. An operation has a role in at most one. */
export function inferResources(operations: ApiOperation[], schemas: SchemasByName): Resource[] {
  // A parameter with a pattern, as in `/{name=fleets/*}`, is a whole resource name and not an id.
  const resources = groupByPath(
    operations.filter(({ path }) => !/\{[^{}]*=/.test(path)),
    schemas,
  );
  const unassigned = new Set(
    operations.filter(
      (operation) => operation.method !== 'GET' && !resources.some(({ roles }) => roles.has(operation)),
    ),
  );
  for (const resource of resources.filter(({ isSingleton }) => !isSingleton)) {
    const reader = [...resource.roles].find(([, role]) => role === 'read')?.[0];
    const itemName = reader && getResponseItemName(reader, resource, schemas);
    for (const operation of unassigned) {
      const role = getRelatedRole(operation, resource, itemName, schemas);
      if (!role) continue;
      resource.roles.set(operation, role);
      unassigned.delete(operation);
    }
  }
  for (const operation of operations) applyHint(operation, resources);
  return resources.filter(({ roles }) => roles.size > 0);
}
