import { tryParseJson } from '../../http/body';
import type { BodyKind } from '../../http/request-form';
import { isExactNumber, stringifyExactJson } from '../../json-schema/exact-numbers';
import { isSecretName, toSnakeCase } from '../../json-schema/examples/field-names';
import type { SchemasByName } from '../../json-schema/flatten';
import { isJsonObject } from '../../json-schema/json-value';
import { getOwnProperty } from '../../support/shared/own-property';
import type { Schema } from '../model/types';
import { flattenWithVariants } from './form-fields';

export interface SecretOptions {
  kind: BodyKind;
  schema: Schema;
  schemas: SchemasByName;
  /** The variables that hold other secrets of the request. */
  reservedNames: string[];
}

const toVariableName = (keys: string[]): string =>
  (toSnakeCase(keys.join('_')).toUpperCase() || 'SECRET').replace(/^(?=\d)/, 'KEY_');

/** Replaces each secret in the JSON `text` of a body with `$NAME`, and lists those names. */
export function insertSecretVariables(
  text: string,
  { kind, schema, schemas, reservedNames }: SecretOptions,
): { text: string; variables: string[] } {
  const variables = new Set<string>();

  function isSecret(value: string, name: string, definitions: Schema[]): boolean {
    // A value that the schema prescribes, such as a sandbox's password, works for every reader.
    if (definitions.some((flat) => flat.enum ?? flat.const ?? flat.default === value)) return false;
    return isSecretName(name) || definitions.some(({ format }) => format === 'password');
  }

  function addVariable(keys: string[]): string {
    const candidates = [keys.slice(-1), keys, ['body', ...keys]].map(toVariableName);
    const name =
      candidates.find((candidate) => !variables.has(candidate) && !reservedNames.includes(candidate)) ??
      `${candidates[0]}_${variables.size + 1}`;
    variables.add(name);
    return `$${name}`;
  }

  function visit(value: unknown, valueSchemas: Schema[], keys: string[]): unknown {
    const definitions = valueSchemas.flatMap((valueSchema) => flattenWithVariants(valueSchema, schemas));
    if (typeof value === 'string' && keys.length > 0 && !isExactNumber(value))
      return isSecret(value, keys.at(-1)!, definitions) ? addVariable(keys) : value;
    // An object in a form is serialized into one field, in which a sample cannot escape a variable.
    if (kind !== 'json' && keys.length > 0) return value;
    if (Array.isArray(value)) {
      const itemSchemas = definitions.flatMap(({ items }): Schema[] => (items ? [items] : []));
      return value.map((item) => visit(item, itemSchemas, keys));
    }
    if (!isJsonObject(value)) return value;
    const entries = Object.entries(value).map(([name, field]) => {
      const fieldSchemas = definitions
        .map(({ properties }) => getOwnProperty(properties, name))
        .filter((fieldSchema) => fieldSchema !== undefined);
      return [name, visit(field, [...new Set(fieldSchemas)], [...keys, name])];
    });
    return Object.fromEntries(entries);
  }

  const replaced = kind === 'text' ? undefined : visit(tryParseJson(text), [schema], []);
  return { text: variables.size > 0 ? stringifyExactJson(replaced, 2) : text, variables: [...variables] };
}
