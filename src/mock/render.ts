import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../json-schema/json-value';
import { getOwnProperty } from '../support/shared/own-property';
import type { RequestContext } from './context';
import {
  fillTemplate,
  getItemSchema,
  getNestedSchema,
  getNestedValue,
  isValidResponseValue,
  setNestedValue,
} from './fill-template';
import { fillPageFields, type Page } from './list';
import { normalizeName } from './names';
import { getExampleValue } from './responses';
import type { MockAction, MockContent, StoredItem } from './types';

/** Fields that each resource has a value of its own for, so a parent's says nothing about its child's. */
const GENERIC_FIELD =
  /^(id|uuid|key|name|type|kind|object|status|state|url|href|self|links|(created|updated|modified).*)$/;

const omitGenericFields = (fields: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => !GENERIC_FIELD.test(normalizeName(name))));

/** `item` as `content` represents one, without the envelope. Returns `undefined` if no representation is valid. */
export function renderItem(
  item: StoredItem,
  content: MockContent,
  action: MockAction,
  { api, echoes }: RequestContext,
): unknown {
  const { keys, isArray } = action.responseEnvelope;
  const { idField, example } = api.collections[action.index]!;
  const schemas = api.schemasByName;
  const outerSchema = getNestedSchema(content.schema ?? {}, keys, schemas);
  const schema = isArray ? (getItemSchema(outerSchema, schemas) ?? {}) : outerSchema;
  const outerTemplate = getNestedValue(getExampleValue(content), keys);
  const template = isArray ? toJsonArray(outerTemplate)[0] : outerTemplate;
  const values = idField ? { [idField]: item.id, ...item.fields } : item.fields;
  const id = getOwnProperty(values, idField ?? '') ?? item.id;
  if (template !== undefined && !isJsonObject(template))
    return isArray ? [id, item.id].find((value) => isValidResponseValue(value, schema, schemas)) : template;
  const isComplete = action.kind === 'list' && item.origin === 'example';
  // A list's parameters are filters, and not values of its items.
  const itemEchoes = action.kind === 'list' ? {} : omitGenericFields(echoes);
  for (const base of [...(isComplete ? [{}] : []), template, example]) {
    const rendered = base && fillTemplate(base, values, schema, schemas, itemEchoes);
    if (rendered !== base) return rendered;
  }
  return template;
}

/** The body that represents `items`. It is the example, if they cannot be represented validly. */
export function renderItems(
  items: StoredItem[],
  page: Page | undefined,
  content: MockContent,
  action: MockAction,
  context: RequestContext,
): unknown {
  const { keys, isArray } = action.responseEnvelope;
  const { schema = {} } = content;
  const example = getExampleValue(content);
  const rendered = items
    .map((item) => renderItem(item, content, action, context))
    .filter((item) => item !== undefined);
  if (!isArray && keys.length === 0) return rendered[0] ?? example;
  const envelope = page ? fillPageFields(example, schema, page, context) : example;
  const body = setNestedValue(envelope, keys, isArray ? rendered : rendered[0]);
  const isValid =
    (isArray || rendered.length > 0) && isValidResponseValue(body, schema, context.api.schemasByName);
  return isValid ? body : example;
}

/** The example, with the values of the request, and of the item that it is under, where the names match. */
export function renderExample(content: MockContent, { api, body, echoes, parent }: RequestContext): unknown {
  const example = getExampleValue(content);
  if (!isJsonObject(example)) return example;
  const schemas = api.schemasByName;
  const { schema = {} } = content;
  const inherited = parent?.item.origin === 'created' ? omitGenericFields(parent.item.fields) : {};
  const values = { ...inherited, ...echoes, ...toJsonObject(body?.value) };
  const wrapped = ['data', 'result']
    .filter((name) => isJsonObject(example[name]) && !Object.hasOwn(values, name))
    .map((name) => [
      name,
      fillTemplate(example[name], {}, getNestedSchema(schema, [name], schemas), schemas, values),
    ]);
  return fillTemplate(example, Object.fromEntries(wrapped), schema, schemas, values);
}
