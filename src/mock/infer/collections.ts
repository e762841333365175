import once from 'lodash/once.js';
import { tryParseJson } from '../../http/body';
import { stringifyScalar } from '../../json-schema/exact-numbers';
import { flattenSchema, getDeclaredTypes, type SchemasByName } from '../../json-schema/flatten';
import { parseJsonPointer } from '../../json-schema/json-pointer';
import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../../json-schema/json-value';
import type { Schema } from '../../json-schema/types';
import type { Api, ApiOperation, Parameter } from '../../openapi/model/types';
import { removeAnnotations } from '../../json-schema/annotations';
import { createRequestForm } from '../../openapi/samples/request-form';
import { getOwnProperty } from '../../support/shared/own-property';
import { getNestedValue, listProperties } from '../fill-template';
import { findName, normalizeName } from '../names';
import type { CollectionReference, Envelope, MockAction, MockCollection } from '../types';
import {
  findArrayEnvelope,
  findItemEnvelope,
  getRequestSchema,
  getResponseMedia,
  getResponseSchema,
  getSuccess,
  NO_ENVELOPE,
  parseEnvelope,
  toStem,
  unwrapSchema,
} from './bodies';
import { listValidExamples } from './examples';
import { inferResources, listPathParameters, normalizePath, type Resource } from './resources';

/** The roles whose responses represent an item, the most complete first. */
const REPRESENTING_ROLES: MockAction['kind'][] = ['read', 'list', 'create', 'upsert', 'update'];

const countParameters = (path: string): number => path.split('{}').length - 1;

const isUnder = (operation: ApiOperation, path: string): boolean =>
  `${normalizePath(operation.path)}/`.startsWith(`${path}/`);

/** The parameter of `operation` that identifies an item of `resource`, if its path passes through one. */
function findIdParameter(operation: ApiOperation, { path, isSingleton }: Resource): Parameter | undefined {
  if (isSingleton || !isUnder(operation, path)) return undefined;
  const name = listPathParameters(operation.path)[countParameters(path) - 1];
  return operation.parameters.find(
    (parameter) => parameter.in === 'path' && parameter.name.replace(/[+*]$/, '') === name,
  );
}

/** Path parameters correspond by position. An operation elsewhere, which the extension assigns, ends with the id. */
function createReference(
  operation: ApiOperation,
  resource: Resource,
  index: number,
  hasId: boolean,
): CollectionReference {
  const names = listPathParameters(operation.path);
  const scopeCount = countParameters(resource.path) - Number(!resource.isSingleton);
  const idParameter = isUnder(operation, resource.path) ? names[scopeCount] : names.at(-1);
  return {
    index,
    scopeParameters: names.slice(0, scopeCount),
    idParameter: hasId && !resource.isSingleton ? idParameter : undefined,
  };
}

/** The keys of the id in the response of `operation`, if one of its links passes that to an operation on an item. */
function findLinkedIdKeys(operation: ApiOperation, resource: Resource): string[] | undefined {
  for (const link of getSuccess(operation)?.links ?? []) {
    const target = [...resource.roles.keys()].find(({ key }) => key === link.operation);
    const name = target && findIdParameter(target, resource)?.name;
    const expression = name && (link.parameters[name] ?? link.parameters[`path.${name}`]);
    if (typeof expression === 'string' && expression.startsWith('$response.body#/'))
      return parseJsonPointer(expression);
  }
  return undefined;
}

function inferResponseEnvelope(
  operation: ApiOperation,
  resource: Resource,
  schemas: SchemasByName,
): Envelope {
  const schema = getResponseSchema(operation, schemas);
  const hint = operation.mockHint?.envelope;
  if (hint !== undefined) return parseEnvelope(hint, schema, schemas);
  const role = resource.roles.get(operation);
  const linkedKeys = role === 'create' ? findLinkedIdKeys(operation, resource) : undefined;
  if (linkedKeys && !linkedKeys.some((key) => /^\d+$/.test(key)))
    return { keys: linkedKeys.slice(0, -1), isArray: false };
  if (resource.isSingleton) return findItemEnvelope(schema, resource.stem, schemas);
  const array = findArrayEnvelope(schema, resource.stem, schemas);
  const isNamedArray =
    array &&
    (array.keys.length === 0 || [resource.stem, 'entry', 'data'].includes(toStem(array.keys.at(-1)!)));
  return array && (role === 'list' || isNamedArray)
    ? array
    : findItemEnvelope(schema, resource.stem, schemas);
}

function inferRequestEnvelope(
  operation: ApiOperation,
  resource: Resource,
  itemFields: string[],
  schemas: SchemasByName,
): Envelope {
  const schema = getRequestSchema(operation, schemas);
  const hint = operation.mockHint?.requestEnvelope;
  if (hint !== undefined) return parseEnvelope(hint, schema, schemas);
  const array = isUnder(operation, resource.path)
    ? undefined
    : findArrayEnvelope(schema, resource.stem, schemas);
  const [name] = array?.keys ?? [];
  const isBulk =
    array &&
    (name === undefined ||
      (!itemFields.includes(name) && /^(data|items|records)$/.test(name)) ||
      toStem(name) === resource.stem);
  return isBulk && !itemFields.includes(name ?? '')
    ? array
    : findItemEnvelope(schema, resource.stem, schemas, itemFields);
}

/** The field of an item that the path parameter `parameter` has the value of. */
function inferIdField(
  names: string[],
  stem: string,
  parameter: Parameter | undefined,
  schemas: SchemasByName,
): string | undefined {
  const parameterName = normalizeName(parameter?.name ?? 'id');
  const isInteger = getDeclaredTypes(flattenSchema(parameter?.schema ?? {}, schemas)).includes('integer');
  const findExact = (expected: string): string | undefined =>
    names.find((name) => normalizeName(name) === expected);
  const suffix = names
    .filter(
      (name) =>
        /(id|key|name|number|slug|code|sha|path)$/i.test(name) && parameterName.endsWith(normalizeName(name)),
    )
    .toSorted((a, b) => b.length - a.length)[0];
  const natural = (
    isInteger ? [/^(number|index)$/] : [/^(slug|key)$/, /^(login|username|name)$/, /^(code|title)$/]
  ).map((pattern) => findName(names, pattern));
  const surrogate = [
    findExact('id'),
    findName(names, /^(uu|gu|u|g)id$/),
    names.find((name) => /.id$/i.test(name) && stem.endsWith(normalizeName(name).slice(0, -2))),
  ];
  const isSurrogate = parameterName.endsWith('id') || (isInteger && !/index|number/.test(parameterName));
  const candidates = [
    findExact(parameterName),
    suffix,
    ...(isSurrogate ? [...surrogate, ...natural] : [...surrogate.slice(2), ...natural, ...surrogate]),
  ];
  return candidates.find(Boolean) ?? names.findLast((name) => normalizeName(name).endsWith(parameterName));
}

/** The items in the first example of the response of `operation`. */
function listExampleItems(
  operation: ApiOperation,
  { keys, isArray }: Envelope,
  schemas: SchemasByName,
): unknown[] {
  const media = getResponseMedia(operation);
  const value = media && getNestedValue(tryParseJson(listValidExamples(media, schemas)[0]!.text), keys);
  return isArray ? toJsonArray(value) : value === undefined ? [] : [value];
}

/** The values that the request samples of `operation` give a path parameter. */
function listParameterExamples(api: Api, operation: ApiOperation, { name }: Parameter): unknown[] {
  const { parameters, presets = [] } = createRequestForm(api, operation);
  const index = parameters.findIndex((parameter) => parameter.in === 'path' && parameter.name === name);
  return [parameters[index]?.value, ...presets.map(({ values }) => values[index])];
}

const toId = (value: unknown): string | undefined =>
  ['string', 'number'].includes(typeof value) ? stringifyScalar(value) : undefined;

function describeResource(
  api: Api,
  operations: ApiOperation[],
  resource: Resource,
  index: number,
): { collection: MockCollection; actions: Map<ApiOperation, MockAction> } {
  const schemas = api.schemasByName;
  const { roles, stem } = resource;
  const members = [...roles.keys()];
  const envelopes = new Map(
    members.map((operation) => [operation, inferResponseEnvelope(operation, resource, schemas)]),
  );
  const representing = REPRESENTING_ROLES.flatMap((role) =>
    members.filter((operation) => roles.get(operation) === role),
  );
  const itemProperties = representing.flatMap((operation) =>
    Object.entries(
      listProperties(
        unwrapSchema(getResponseSchema(operation, schemas), envelopes.get(operation)!, schemas),
        schemas,
      ),
    ),
  );
  const itemFields = itemProperties.map(([name]) => name);
  const idParameter = members.map((operation) => findIdParameter(operation, resource)).find(Boolean);
  const creators = members.filter((operation) => roles.get(operation) === 'create');
  const inferredIdField =
    creators.map((operation) => findLinkedIdKeys(operation, resource)?.at(-1)).find(Boolean) ??
    inferIdField(itemFields, stem, idParameter, schemas) ??
    (itemFields.length === 0 ? idParameter?.name : undefined);
  const idField = resource.isSingleton
    ? undefined
    : (members.map(({ mockHint }) => mockHint?.idField).find(Boolean) ?? inferredIdField);

  const actions = new Map<ApiOperation, MockAction>();
  for (const [operation, kind] of roles) {
    const isWrite = ['create', 'upsert', 'update', 'restore'].includes(kind);
    const requestEnvelope = isWrite
      ? inferRequestEnvelope(operation, resource, itemFields, schemas)
      : NO_ENVELOPE;
    const requestFields = isWrite
      ? Object.keys(
          listProperties(
            unwrapSchema(getRequestSchema(operation, schemas), requestEnvelope, schemas),
            schemas,
          ),
        )
      : [];
    const idNames = [idField, idParameter?.name, `${stem}${idField}`, `new${stem}${idField}`].map((name) =>
      normalizeName(name ?? ''),
    );
    const requestIdField = idNames
      .map((idName) => requestFields.find((name) => normalizeName(name) === idName))
      .find(Boolean);
    const isOnItem =
      kind === 'create' || kind === 'upsert'
        ? normalizePath(operation.path) === resource.path
        : kind !== 'list';
    actions.set(operation, {
      ...createReference(operation, resource, index, isOnItem),
      kind,
      requestEnvelope,
      responseEnvelope: envelopes.get(operation)!,
      requestIdField: requestFields.length > 0 ? requestIdField : idField,
      set: operation.mockHint?.set,
      filters: operation.mockHint?.filters,
    });
  }
  // Where clients choose the ids, "set" adds an item too.
  const isClientKeyed = creators.some(
    (operation) => actions.get(operation)!.requestIdField && idField !== 'id',
  );
  for (const [{ method, operationId = '', summary = '', mockHint }, action] of actions)
    if (
      isClientKeyed &&
      method === 'PUT' &&
      action.kind === 'update' &&
      !mockHint?.action &&
      [operationId, summary].some((title) => /^set/i.test(title))
    )
      action.kind = 'upsert';

  const listItems = (operation: ApiOperation): unknown[] =>
    listExampleItems(operation, envelopes.get(operation)!, schemas);
  const getExample = once((): JsonObject =>
    Object.fromEntries(
      representing.toReversed().flatMap((operation) => Object.entries(toJsonObject(listItems(operation)[0]))),
    ),
  );
  const getInitialItems = once((): MockCollection['initialItems'] => {
    const list = members.find((operation) => roles.get(operation) === 'list');
    return (list ? listItems(list) : []).map((item, position) => ({
      id: toId(isJsonObject(item) ? getOwnProperty(item, idField ?? '') : item) ?? `example-${position + 1}`,
      fields: toJsonObject(item),
    }));
  });
  const getExampleIds = once((): string[] => {
    const idName = idParameter?.name ?? '';
    const values = operations.flatMap((operation) => {
      const parameter = findIdParameter(operation, resource);
      if (parameter) return listParameterExamples(api, operation, parameter);
      // An id that another operation returns, or takes by default, must not lead to a 404.
      if (idName === 'id') return [];
      const defaults = operation.parameters.flatMap(({ name, schema }) =>
        name === idName ? [flattenSchema(schema, schemas).default] : [],
      );
      const returnsId = Object.hasOwn(listProperties(getResponseSchema(operation, schemas), schemas), idName);
      return [
        ...defaults,
        ...(returnsId ? listExampleItems(operation, { keys: [idName], isArray: false }, schemas) : []),
      ];
    });
    return [
      ...new Set(
        [...values, getOwnProperty(getExample(), idField ?? '')].flatMap((value) => toId(value) ?? []),
      ),
    ];
  });
  const idSchemas = [itemProperties.find(([name]) => name === idField)?.[1], idParameter?.schema].filter(
    (schema) => schema !== undefined,
  );
  const idTypes = new Set(
    idSchemas.flatMap((schema) =>
      getDeclaredTypes(flattenSchema(schema, schemas)).filter((type) => type !== 'null'),
    ),
  );
  const integerText: Schema = { type: ['string', 'integer'], pattern: '^\\d+$' };
  const collection: MockCollection = {
    path: resource.path,
    idField,
    idSchema: idTypes.size > 1 ? integerText : removeAnnotations({ allOf: idSchemas }),
    isExhaustive: resource.hasCreator,
    keepsDeletedItems: [...actions.values()].some(
      ({ kind, set }) => kind === 'restore' || (kind === 'delete' && set),
    ),
    get example() {
      return getExample();
    },
    get initialItems() {
      return getInitialItems();
    },
    get exampleIds() {
      return getExampleIds();
    },
  };
  return { collection, actions };
}

export interface InferredCollections {
  collections: MockCollection[];
  actions: Map<ApiOperation, MockAction>;
  listParents(operation: ApiOperation): CollectionReference[];
}

export function inferCollections(api: Api, operations: ApiOperation[]): InferredCollections {
  const resources = inferResources(operations, api.schemasByName);
  const described = resources.map((resource, index) => describeResource(api, operations, resource, index));
  const actions = new Map(described.flatMap((entry) => [...entry.actions]));
  const outermostFirst = [...resources.entries()]
    .filter(([, { isSingleton }]) => !isSingleton)
    .sort(([, a], [, b]) => a.path.length - b.path.length);
  return {
    collections: described.map(({ collection }) => collection),
    actions,
    listParents(operation) {
      const action = actions.get(operation);
      const path = normalizePath(operation.path);
      return outermostFirst
        .filter(
          ([index, resource]) =>
            path.startsWith(`${resource.path}/`) && !(action?.index === index && action.idParameter),
        )
        .map(([index, resource]) => createReference(operation, resource, index, true));
    },
  };
}
