import { tryParseJson } from '../../http/body';
import { stringifyExactJson } from '../../json-schema/exact-numbers';
import type { SchemasByName } from '../../json-schema/flatten';
import type { Schema } from '../../json-schema/types';
import { validateValue } from '../../json-schema/validate';
import { coerceToSchema } from '../../openapi/validate/coerce';
import { getOwnProperty } from '../../support/shared/own-property';
import type { BodyInput, BodyField } from './body';
import { insertSecrets, isSecretVariable } from './body-secrets';
import { getJsonSyntaxError } from './input-field';
import { listRequiredFields } from './json-fields';
import { listJsonMembers } from './json-text';
import type { FieldError, BuilderModel } from './types';

export interface BodyError extends FieldError {
  /** Unset for an error of the whole body. */
  field?: string;
  /** The path to the invalid value. Unset for a syntax error or a missing body. */
  keys?: string[];
}

function listSchemaErrors(
  model: BuilderModel,
  { form, rule, fields = [] }: BodyInput,
  json: string,
): BodyError[] {
  const { api, t } = model;
  const value = tryParseJson(insertSecrets(model, form, json));
  const isEmptySecret = ({ keys }: { keys: string[] }): boolean =>
    isSecretVariable(
      keys.reduce((parent, key) => getOwnProperty(Object(parent), key), value),
      form,
    );
  const errors = validateValue(value, rule.schema, api.schemas, 'request', isEmptySecret).map(
    ({ keys, path, message }) => ({
      keys,
      message: `${path || t('The body')} ${message}`,
      field: fields.find(({ name }) => [`${name}.`, `${name}[`].some((start) => `${path}.`.startsWith(start)))
        ?.name,
    }),
  );
  return [...new Map(errors.map((error) => [error.message, error])).values()];
}

function listFormErrors(model: BuilderModel, body: BodyInput, fields: BodyField[]): BodyError[] {
  const syntaxErrors = fields.flatMap(({ name, error }) => (error ? [{ ...error, field: name }] : []));
  const values = fields
    .filter(({ value }) => value !== undefined)
    .map(({ name, value, schema, isJson }) => [
      name,
      isJson ? value : coerceToSchema(value, schema, model.api.schemas),
    ]);
  const schemaErrors = listSchemaErrors(model, body, stringifyExactJson(Object.fromEntries(values)));
  return [
    ...syntaxErrors,
    ...schemaErrors.filter(({ field }) => !syntaxErrors.some((error) => error.field === field)),
  ];
}

/** Returns `undefined` for a body that is not validated, such as XML or a file. */
export function listBodyErrors(model: BuilderModel, body: BodyInput): BodyError[] | undefined {
  const { form, text, fields } = body;
  if (text === undefined)
    return model.rules.isBodyRequired ? [{ message: model.t('The body is required.') }] : undefined;
  if (form.kind === 'json') {
    const error = getJsonSyntaxError(text, model.t);
    return error ? [error] : listSchemaErrors(model, body, text);
  }
  return fields && form.kind !== 'binary' ? listFormErrors(model, body, fields) : undefined;
}

/** The errors in the member `key` of a value, with `keys` relative to that member. */
export const selectChildErrors = (errors: BodyError[], key: string): BodyError[] =>
  errors.flatMap((error) => (error.keys?.[0] === key ? [{ ...error, keys: error.keys.slice(1) }] : []));

/** The errors that no row under a value shows. `containerJson` is unset if the value has no rows. */
export function listFieldErrors(
  errors: BodyError[],
  containerJson: string | undefined,
  flat: Schema,
  schemas: SchemasByName,
): BodyError[] {
  if (containerJson === undefined || errors.length === 0) return errors;
  const rowKeys = [
    ...listJsonMembers(containerJson).map(({ name }, index) => name ?? `${index}`),
    ...(containerJson.startsWith('{') ? listRequiredFields(flat, schemas).map(({ name }) => name) : []),
  ];
  return errors.filter(({ keys }) => !keys?.length || !rowKeys.includes(keys[0]!));
}
