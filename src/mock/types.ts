import type { Credential } from '../http/request-form';
import type { JsonObject } from '../json-schema/json-value';
import type { Schema } from '../json-schema/types';
import type { MockHint } from '../openapi/model/mock-hint';
import type { ApiContract, OperationContract } from '../openapi/validate/contract';

export interface MockContent {
  type: string;
  schema?: Schema;
  isJson: boolean;
  /** The valid ones, as they are sent. There is at least one. */
  examples: { name: string; text: string }[];
}

export interface MockResponse {
  status: string;
  /** Those that are required, or that have an example. */
  headers: { name: string; required: boolean; value: string }[];
  content: MockContent[];
}

/** The items that share a path template. A singleton, such as `/users/{id}/settings`, is a collection of one. */
export interface MockCollection {
  /** The path of one item, with `{}` for each parameter. */
  path: string;
  /** The field that the last parameter of `path` identifies an item by. */
  idField?: string;
  /** What a new id must match, in the item and in a path. */
  idSchema: Schema;
  /** The API has an operation that adds an item, so an unknown id is 404. Otherwise any id exists until it is deleted. */
  isExhaustive: boolean;
  /** A deleted item keeps its fields, as it can be restored or listed. */
  keepsDeletedItems: boolean;
  /** Supplies the fields that a request does not. */
  example: JsonObject;
  /** The items that it starts with. */
  initialItems: { id: string; fields: JsonObject }[];
  /** The ids in the spec's other examples. They can be read, and are not listed. */
  exampleIds: string[];
}

/** A collection, as the path parameters of one operation address it. */
export interface CollectionReference {
  /** In `MockApi.collections`. */
  index: number;
  /** The parameters that select the collection among those of its path. */
  scopeParameters: string[];
  /** Unset for a singleton, and for an operation on the whole collection. */
  idParameter?: string;
}

/** Where a body has the item, or the items. */
export interface Envelope {
  keys: string[];
  isArray: boolean;
}

export interface MockAction extends CollectionReference {
  /** `removeValue` deletes one value from an array of its parent item. */
  kind: Exclude<MockHint['action'], 'none' | undefined> | 'removeValue';
  requestEnvelope: Envelope;
  responseEnvelope: Envelope;
  /** Fields that the action sets, whatever the request says. */
  set?: JsonObject;
  /** The query parameters that may filter a list. By default, all. */
  filters?: string[];
  /** The request's field that has a new item's id, if the client chooses it. */
  requestIdField?: string;
}

export interface MockOperation extends OperationContract {
  key: string;
  slug: string;
  /** Alternatives, each the credentials that are needed together. */
  security: Credential[][];
  responses: MockResponse[];
  /** The items that its path passes through, the outermost first. */
  parents: CollectionReference[];
  action?: MockAction;
}

/** Everything that the mock needs of an API. It survives `JSON.stringify`. */
export interface MockApi extends ApiContract {
  operations: MockOperation[];
  collections: MockCollection[];
}

export interface StoredItem {
  id: string;
  fields: JsonObject;
  /** `example` is an item of the spec as it stands, and `changed` is one that a request has updated. */
  origin: 'example' | 'changed' | 'created';
  isDeleted?: boolean;
  /** The fields that its deletion set. A list that filters by one of them has the item. */
  deletionFields?: string[];
}

/** What requests have changed, for one `MockApi`. It survives `JSON.stringify`. */
export interface MockState {
  /** By the path of the collection, and then by `/` and the id. */
  items: Record<string, Record<string, StoredItem>>;
  /** Counts the changes. Ids and timestamps derive from it. */
  sequence: number;
  /** Of all items, in characters of JSON. */
  size: number;
}
