import type { HttpRequest } from '../http/types';
import { flattenSchema } from '../json-schema/flatten';
import { isJsonObject, type JsonObject } from '../json-schema/json-value';
import type { Parameter } from '../openapi/model/types';
import type { OperationMatch } from '../openapi/validate/match-operation';
import {
  parseBodyValue,
  parseParameterValues,
  parsePathValues,
  type BodyValue,
} from '../openapi/validate/request-values';
import { selectResponse } from '../openapi/validate/select-response';
import { MockError } from './errors';
import { ItemStore } from './store';
import type { CollectionReference, MockApi, MockOperation, MockState, StoredItem } from './types';

/** A valid request, with what it addresses in the state. */
export interface RequestContext {
  api: MockApi;
  operation: MockOperation;
  state: MockState;
  request: HttpRequest;
  parameters: Map<Parameter, unknown>;
  body?: BodyValue;
  /** The path and query parameters by name, for the fields of a response that have those names. */
  echoes: JsonObject;
  /** The nearest item that the path passes through. */
  parent?: { store: ItemStore; item: StoredItem };
  openStore(reference: CollectionReference): ItemStore;
}

/** Query parameters that change the form of a response, and are not data. */
const CONTROL_PARAMETER = /^(fields|format|sort|order|include|expand)$/i;

export const createNotFoundError = (store: ItemStore): MockError =>
  new MockError(404, `There is no item at ${store.getItemPath(store.pathId)}.`);

export const getSchemaDefault = ({ schema }: Pick<Parameter, 'schema'>, api: MockApi): unknown =>
  flattenSchema(schema, api.schemasByName).default;

/** Throws a 404 error if an item that the path passes through does not exist. */
export function createRequestContext(
  request: HttpRequest,
  match: OperationMatch<MockApi>,
  state: MockState,
): RequestContext {
  const { api, operation } = match;
  const pathValues = parsePathValues(match);
  const parameters = parseParameterValues(request, match);
  let hasExamples = true;
  const openStore = (reference: CollectionReference): ItemStore =>
    new ItemStore(api, state, reference, pathValues, hasExamples);

  let parent: RequestContext['parent'];
  for (const reference of operation.parents) {
    const store = openStore(reference);
    const item = store.find(store.pathId);
    // Where the spec declares no 404, only a deleted parent justifies one.
    if (item ? item.isDeleted : selectResponse(operation.responses, '404')) throw createNotFoundError(store);
    hasExamples &&= item?.origin !== 'created';
    parent = item && { store, item };
  }
  const echoed = [...parameters].filter(
    ([{ name, in: location }, value]) =>
      location === 'path' || (location === 'query' && !isJsonObject(value) && !CONTROL_PARAMETER.test(name)),
  );
  const echoes = Object.fromEntries(echoed.map(([{ name }, value]) => [name, value]));
  return {
    api,
    operation,
    state,
    request,
    parameters,
    body: parseBodyValue(request, match),
    echoes,
    parent,
    openStore,
  };
}
