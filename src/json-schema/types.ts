/**
 * JSON Schema in OpenAPI 3.1's dialect, whatever the spec's version: `nullable` is folded into `type`, and
 * exclusive bounds are numbers. A `$ref` is always `#/components/schemas/<name>` and resolves in a `SchemasByName`.
 * There are no object cycles, so a schema can always be serialised.
 */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  example?: unknown;
  examples?: unknown[];
  deprecated?: boolean;
  readOnly?: boolean;
  writeOnly?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  prefixItems?: Schema[];
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
  not?: Schema;
  /** The values of `mapping` are references in the same form as `$ref`. */
  discriminator?: { propertyName: string; mapping?: Record<string, string>; defaultMapping?: string };
  externalDocs?: ExternalDocs;
  /** Descriptions of the `enum` values, keyed by value, merged from the vendor extensions that specs use. */
  'x-enumDescriptions'?: Record<string, string>;
  [keyword: string]: unknown;
}

export interface ExternalDocs {
  url: string;
  description?: string;
}
