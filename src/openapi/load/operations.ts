import { listNonExtensionEntries, toJsonObject, type JsonObject } from '../../json-schema/json-value';
import { METHODS } from './kinds';

/** An operation as the spec has it. */
export interface RawOperation {
  method: string;
  path: string;
  operation: JsonObject;
  pathItem: JsonObject;
  /** The API sends it, so the API's own servers and credentials do not apply. */
  isOutgoing: boolean;
}

type OperationName = Pick<RawOperation, 'method' | 'path' | 'isOutgoing'>;

/** The root keys that hold path items. */
export const OPERATION_SECTIONS = ['paths', 'webhooks', 'x-webhooks'];

/** `GET /pets/{petId}`, or `webhook POST petAdded`. It is unique in one document. */
export const formatOperationName = ({ method, path, isOutgoing }: OperationName): string =>
  `${isOutgoing ? 'webhook ' : ''}${method} ${path}`;

export function listOperations(pathItems: [string, unknown][], isOutgoing: boolean): RawOperation[] {
  return pathItems.flatMap(([path, item]) => {
    const pathItem = toJsonObject(item);
    const standard = Object.entries(pathItem)
      .filter(([key]) => METHODS.includes(key))
      .map(([key, operation]) => [key.toUpperCase(), operation] as const);
    // A method is case-sensitive, and a key of `additionalOperations` is the method as it is sent.
    return [...standard, ...Object.entries(toJsonObject(pathItem.additionalOperations))].map(
      ([method, operation]) => ({
        method,
        path,
        operation: toJsonObject(operation),
        pathItem,
        isOutgoing,
      }),
    );
  });
}

/** The operations and webhooks of a bundled document. Callbacks are not included. */
export const listDocumentOperations = (document: JsonObject): RawOperation[] =>
  OPERATION_SECTIONS.flatMap((key) =>
    key === 'paths'
      ? listOperations(listNonExtensionEntries(document.paths), false)
      : listOperations(Object.entries(toJsonObject(document[key])), true),
  );
