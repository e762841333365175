import { parseUrlParts } from '../http/url';
import { stringifyScalar } from '../json-schema/exact-numbers';
import { flattenSchema } from '../json-schema/flatten';
import { isJsonObject, toJsonArray, toJsonObject, type JsonObject } from '../json-schema/json-value';
import type { Schema } from '../json-schema/types';
import { getOwnProperty } from '../support/shared/own-property';
import { getSchemaDefault, type RequestContext } from './context';
import { fillTemplate, getNestedSchema, isValidResponseValue, listProperties } from './fill-template';
import { normalizeName } from './names';
import type { ItemStore } from './store';
import type { StoredItem } from './types';

// These are matched against normalized names.
const LIMIT = /^(limit|perpage|pagesize|pagelimit|maxresults|maxitems|top|size|count|first)$/;
const OFFSET = /^(offset|skip|start|startat|startindex|pageoffset)$/;
const PAGE = /^(page|pagenumber|pageno|currentpage)$/;
const CURSOR =
  /^(next|cursor|marker|after|startingafter|startcursor|(next)?pagetoken|(next|continuation|skip)token|pagecursor|pageafter)$/;
const NEXT_CURSOR =
  /^(next(page)?(cursor|marker|token|url|link)?|continuationtoken|endcursor|odatanextlink|cursor)$/;
const PREVIOUS_CURSOR = /^prev(ious)?(page)?(cursor|marker|token|url|link)?$/;
const TOTAL = /^(total(count|items|results|size|elements|records)?|count|odatacount)$/;
const HAS_MORE = /^(has(more|next)(page|items|results)?|more)$/;
const METADATA_OBJECT = /^(meta(data)?|pagination|paging|pageinfo|links|page|data|result|responsemetadata)$/;
const ANY_VALUE = /^(all|any|\*)$/i;

export interface Page {
  items: StoredItem[];
  total: number;
  offset: number;
  limit?: number;
  /** The query parameter that requests the next page, unless this page is the last. */
  next?: { name: string; value: string | number };
}

/** A query parameter with the name of a field filters by it. Its default does too, if it is an enum of that field's values. */
function matchesFilters(item: StoredItem, { api, operation, parameters }: RequestContext): boolean {
  let isSelected = false;
  for (const parameter of operation.parameters) {
    const field = getOwnProperty(item.fields, parameter.name);
    const isPagination = [LIMIT, OFFSET, PAGE, CURSOR].some((pattern) =>
      pattern.test(normalizeName(parameter.name)),
    );
    if (parameter.in !== 'query' || field === undefined || typeof field === 'object' || isPagination)
      continue;
    if (operation.action?.filters?.includes(parameter.name) === false) continue;
    const flat = flattenSchema(parameter.schema, api.schemasByName);
    if (flat.enum && !flat.enum.includes(field)) continue;
    const expected = toJsonArray(parameters.get(parameter) ?? (flat.enum && flat.default)).map(
      stringifyScalar,
    );
    if (expected.length === 0 || expected.some((value) => ANY_VALUE.test(value))) continue;
    if (!expected.includes(stringifyScalar(field))) return false;
    isSelected ||= parameters.has(parameter) && (item.deletionFields ?? []).includes(parameter.name);
  }
  return !item.isDeleted || isSelected;
}

export function selectPage(store: ItemStore, context: RequestContext): Page {
  const { api, operation, parameters } = context;
  const findParameter = (pattern: RegExp): { name: string; value: unknown; default: unknown } | undefined => {
    const parameter = operation.parameters.find(
      ({ name, in: location }) => location === 'query' && pattern.test(normalizeName(name)),
    );
    return (
      parameter && {
        name: parameter.name,
        value: parameters.get(parameter),
        default: getSchemaDefault(parameter, api),
      }
    );
  };
  const toCount = (value: unknown): number | undefined =>
    Number(value) >= 0 ? Math.floor(Number(value)) : undefined;
  const all = store.list().filter((item) => matchesFilters(item, context));
  const limitParameter = findParameter(LIMIT);
  const limit = toCount(limitParameter?.value) || toCount(limitParameter?.default) || undefined;
  const cursor = findParameter(CURSOR);
  const offsetParameter = findParameter(OFFSET);
  const page = findParameter(PAGE);
  const firstPage = page?.default === 0 ? 0 : 1;
  const pageIndex = Math.max(0, (toCount(page?.value) ?? firstPage) - firstPage);

  // A cursor is the id of the previous page's last item, which may have been deleted since.
  const order = store.list().map(({ id }) => id);
  const earlierIds = new Set(
    order.slice(0, cursor?.value === undefined ? 0 : order.indexOf(stringifyScalar(cursor.value)) + 1),
  );
  const offset =
    all.filter(({ id }) => earlierIds.has(id)).length +
    (toCount(offsetParameter?.value) ?? pageIndex * (limit ?? all.length));
  const items = all.slice(offset, limit && offset + limit);
  const end = offset + items.length;
  const [next] = [
    cursor && { name: cursor.name, value: items.at(-1)?.id ?? '' },
    offsetParameter && { name: offsetParameter.name, value: end },
    page && { name: page.name, value: firstPage + pageIndex + 1 },
  ].filter((candidate) => candidate && end < all.length);
  return { items, total: all.length, offset, limit, next };
}

function createNextUrl({ name, value }: NonNullable<Page['next']>, url: string): string {
  const { scheme, host, path, query } = parseUrlParts(url);
  const search = new URLSearchParams(query);
  search.set(name, String(value));
  return `${scheme}${host}${path}?${search}`;
}

/** The envelope `template` with the counts and cursors of `page`. */
export function fillPageFields(
  template: unknown,
  schema: Schema,
  page: Page,
  context: RequestContext,
  depth = 0,
): unknown {
  if (!isJsonObject(template)) return template;
  const schemas = context.api.schemasByName;
  const values: JsonObject = {};
  const clearedNames: string[] = [];
  for (const name of new Set([...Object.keys(template), ...Object.keys(listProperties(schema, schemas))])) {
    const example = getOwnProperty(template, name);
    const normalized = normalizeName(name);
    const fieldSchema = getNestedSchema(schema, [name], schemas);
    if (Array.isArray(example)) continue;
    if (isJsonObject(example)) {
      if (depth === 0 && METADATA_OBJECT.test(normalized))
        values[name] = fillPageFields(example, fieldSchema, page, context, 1);
    } else if (TOTAL.test(normalized)) values[name] = page.total;
    else if (HAS_MORE.test(normalized)) values[name] = page.offset + page.items.length < page.total;
    else if (LIMIT.test(normalized)) values[name] = page.limit;
    else if (OFFSET.test(normalized)) values[name] = page.offset;
    else if (PAGE.test(normalized)) values[name] = Math.floor(page.offset / (page.limit ?? Infinity)) + 1;
    else if (/^(totalpages|pagecount)$/.test(normalized))
      values[name] = Math.ceil(page.total / (page.limit ?? (page.total || 1)));
    else if (NEXT_CURSOR.test(normalized) && page.next) {
      const isUrl =
        /url|link/.test(normalized) ||
        /^(https?:)?\//.test(String(example)) ||
        /^ur[il]/.test(flattenSchema(fieldSchema, schemas).format ?? '');
      values[name] = isUrl ? createNextUrl(page.next, context.request.url) : page.next.value;
    } else if (NEXT_CURSOR.test(normalized) || PREVIOUS_CURSOR.test(normalized)) {
      if (isValidResponseValue(null, fieldSchema, schemas)) values[name] = null;
      else if (flattenSchema(schema, schemas).required?.includes(name)) values[name] = '';
      else clearedNames.push(name);
    }
  }
  const filled = toJsonObject(fillTemplate(template, values, schema, schemas));
  return Object.fromEntries(Object.entries(filled).filter(([name]) => !clearedNames.includes(name)));
}
