import { jsonpatch, type JSONValue } from 'json-p3';
import { stringifyScalar } from '../json-schema/exact-numbers';
import { flattenSchema } from '../json-schema/flatten';
import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../json-schema/json-value';
import type { Schema } from '../json-schema/types';
import { getOwnProperty } from '../support/shared/own-property';
import { createNotFoundError, type RequestContext } from './context';
import { MockError } from './errors';
import { getItemSchema, getNestedSchema, getNestedValue, listProperties } from './fill-template';
import { selectPage, type Page } from './list';
import { renderItem } from './render';
import { selectContent, selectSuccess } from './responses';
import { createTimestamps, generateId } from './server-fields';
import type { ItemStore } from './store';
import type { MockAction, StoredItem } from './types';

export interface ActionResult {
  /** What the response represents. */
  items: StoredItem[];
  page?: Page;
  isCreated?: boolean;
}

type ActionHandler = (store: ItemStore, action: MockAction, context: RequestContext) => ActionResult;

/** The properties of one item in the request body. */
function listRequestProperties(
  { requestEnvelope }: MockAction,
  { api, body }: RequestContext,
): [string, Schema][] {
  const schemas = api.schemasByName;
  const schema = getNestedSchema(body?.media?.schema ?? {}, requestEnvelope.keys, schemas);
  const itemSchema = requestEnvelope.isArray ? (getItemSchema(schema, schemas) ?? {}) : schema;
  return Object.entries(listProperties(itemSchema, schemas)).map(([name, property]) => [
    name,
    flattenSchema(property, schemas),
  ]);
}

/** The fields of each item in the request body, without those that only the server sets. */
function listRequestItems(action: MockAction, context: RequestContext): JsonObject[] {
  // Some APIs take one item without the envelope too.
  const value = getNestedValue(context.body?.value, action.requestEnvelope.keys) ?? context.body?.value;
  const readOnlyNames = listRequestProperties(action, context).flatMap(([name, { readOnly }]) =>
    readOnly ? name : [],
  );
  const { idField = '' } = context.api.collections[action.index]!;
  return (action.requestEnvelope.isArray ? toJsonArray(value) : [toJsonObject(value)]).map((item) =>
    isJsonObject(item)
      ? Object.fromEntries(Object.entries(item).filter(([name]) => !readOnlyNames.includes(name)))
      : { [idField]: item },
  );
}

function findExisting(store: ItemStore, acceptsDeleted = false): StoredItem {
  const item = store.find(store.pathId);
  const isKept = acceptsDeleted && item?.deletionFields !== undefined;
  if (!item || (item.isDeleted && !isKept)) throw createNotFoundError(store);
  return item;
}

function createItem(
  store: ItemStore,
  id: unknown,
  input: JsonObject,
  action: MockAction,
  context: RequestContext,
): StoredItem {
  const { idField, example } = store.collection;
  const defaults = listRequestProperties(action, context).flatMap(([name, schema]) =>
    schema.default === undefined ? [] : [[name, schema.default] as const],
  );
  const fields = {
    ...createTimestamps(example, context.state.sequence, true),
    ...Object.fromEntries(defaults),
    ...input,
    ...action.set,
    ...(idField && { [idField]: id }),
  };
  const item: StoredItem = { id: stringifyScalar(id), fields, origin: 'created' };
  // The response's fields are stored, so that every later representation agrees with it.
  const content = selectContent(selectSuccess(context.operation, '201'));
  const rendered = content && renderItem(item, content, action, context);
  return { ...item, fields: { ...example, ...fields, ...toJsonObject(rendered) } };
}

/** RFC 7396. */
function applyMergePatch(target: unknown, patch: unknown): unknown {
  if (!isJsonObject(patch)) return patch;
  const base = toJsonObject(target);
  const patched = Object.entries(patch).map(([name, value]) => [
    name,
    applyMergePatch(getOwnProperty(base, name), value),
  ]);
  return { ...base, ...Object.fromEntries(patched) };
}

/** `isExact` is false for an item of the spec, which may lack what the spec's example of a JSON Patch expects. */
function applyChanges(
  fields: JsonObject,
  input: JsonObject,
  { body }: RequestContext,
  isExact: boolean,
): JsonObject {
  if (body?.mediaType === 'application/merge-patch+json') return toJsonObject(applyMergePatch(fields, input));
  if (body?.mediaType !== 'application/json-patch+json') return { ...fields, ...input };
  const operations = toJsonArray(body.value).map(toJsonObject);
  if (operations.some(({ path, from }) => /(^|\/)(__proto__|constructor)(\/|$)/.test(`${path}/${from}`)))
    throw new MockError(400, 'A path in the JSON Patch must not contain "__proto__" or "constructor".');
  try {
    return toJsonObject(
      jsonpatch.apply(operations as jsonpatch.OpObject[], structuredClone(fields) as JSONValue),
    );
  } catch (error) {
    if (!(error instanceof jsonpatch.JSONPatchError)) throw error;
    if (!isExact) return fields;
    throw new MockError(400, `The JSON Patch cannot be applied: ${error.message}.`);
  }
}

function updateItem(
  store: ItemStore,
  item: StoredItem,
  input: JsonObject,
  action: MockAction,
  context: RequestContext,
): StoredItem {
  const { idField, example } = store.collection;
  const fields = {
    ...applyChanges(
      item.origin === 'example' ? { ...example, ...item.fields } : item.fields,
      input,
      context,
      item.origin === 'created',
    ),
    ...createTimestamps(example, context.state.sequence, false),
    ...action.set,
    ...(idField && { [idField]: getOwnProperty(item.fields, idField) ?? item.id }),
  };
  return { id: item.id, fields, origin: item.origin === 'created' ? 'created' : 'changed' };
}

/** `create` and `upsert` differ only for an id that exists. */
const writeItems: ActionHandler = (store, action, context) => {
  const { api, operation, state } = context;
  const isSingleton = !store.collection.path.includes('{}', store.collection.path.lastIndexOf('/'));
  const declaresConflict = operation.responses.some(({ status }) => status === '409');
  let isCreated = false;
  const items = listRequestItems(action, context).map((input) => {
    const requestId = getOwnProperty(input, action.requestIdField ?? '');
    const isUsable = ['string', 'number'].includes(typeof requestId) && requestId !== '';
    const chosenId = action.idParameter || isSingleton ? store.pathId : isUsable ? requestId : undefined;
    const id = chosenId ?? generateId(store, api.schemasByName, () => ++state.sequence);
    if (chosenId !== undefined) state.sequence++;
    const known = store.find(stringifyScalar(id));
    const existing = chosenId === undefined || known?.isDeleted ? undefined : known;
    if (existing && action.kind === 'upsert') return updateItem(store, existing, input, action, context);
    // An item of the spec is replaced, or the spec's own example of this request would fail.
    if (existing?.origin === 'created' && declaresConflict)
      throw new MockError(409, `There is already an item at ${store.getItemPath(existing.id)}.`);
    isCreated = true;
    const item = createItem(store, id, input, action, context);
    return existing
      ? ({ ...item, origin: existing.origin === 'created' ? 'created' : 'changed' } satisfies StoredItem)
      : item;
  });
  store.save([...new Map(items.map((item) => [item.id, item])).values()]);
  if (operation.method === 'PUT' && action.requestEnvelope.isArray) {
    const keptIds = new Set(items.map(({ id }) => id));
    for (const item of store.list()) if (!keptIds.has(item.id)) store.remove(item);
  }
  return { items, isCreated };
};

const changeItem: ActionHandler = (store, action, context) => {
  const item = findExisting(store, action.kind === 'restore');
  context.state.sequence++;
  const updated = updateItem(store, item, listRequestItems(action, context)[0] ?? {}, action, context);
  store.save([updated]);
  return { items: [updated] };
};

const deleteItem: ActionHandler = (store, action, { operation }) => {
  // A purge has a path of its own under the item's, and also applies to an item in the trash.
  const isPurge =
    !action.set && action.idParameter !== undefined && !/\}(\.\w+)?\/?(#.*)?$/.test(operation.path);
  const item = findExisting(store, isPurge);
  const isKept = store.collection.keepsDeletedItems && !isPurge;
  const fields = { ...item.fields, ...action.set };
  store.remove(
    { ...item, deletionFields: isKept ? Object.keys(action.set ?? {}) : undefined },
    isKept ? fields : undefined,
  );
  return { items: [{ ...item, fields }] };
};

const removeValue: ActionHandler = (store, _action, { parent }) => {
  if (!parent) return { items: [] };
  const { item } = parent;
  const fields = Object.entries(item.fields).map(([name, value]) => [
    name,
    Array.isArray(value) ? value.filter((member) => stringifyScalar(member) !== store.pathId) : value,
  ]);
  if (item.origin !== 'example' || fields.length > 0)
    parent.store.save([{ ...item, fields: Object.fromEntries(fields) }]);
  return { items: [] };
};

export const ACTION_HANDLERS: Record<MockAction['kind'], ActionHandler> = {
  create: writeItems,
  upsert: writeItems,
  read: (store) => ({ items: [findExisting(store)] }),
  list(store, _action, context) {
    const page = selectPage(store, context);
    return { items: page.items, page };
  },
  update: changeItem,
  restore: changeItem,
  delete: deleteItem,
  removeValue,
};
