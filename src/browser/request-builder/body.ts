import { tryParseJson } from '../../http/body';
import type { BodyRule } from '../../openapi/shared/builder-rules';
import { stringifyExactJson } from '../../json-schema/exact-numbers';
import { isJsonObject, type JsonObject } from '../../json-schema/json-value';
import { createDefaultInput } from '../../http/build-request';
import { isJsonMediaType } from '../../http/media-type';
import type { FieldEncoding, FormBody } from '../../http/request-form';
import { isStyled, stringifyValue } from '../../http/serialize';
import { coerceToSchema } from '../../openapi/validate/coerce';
import { getOwnProperty } from '../../support/shared/own-property';
import { parseInputField, type InputField } from './input-field';
import { getSelectedExample } from './store';
import type { BodyState, BuilderModel } from './types';
import { listValueTypes } from './value-variants';

export interface BodyField extends InputField {
  /** Set for a field that is sent as JSON, in which `1` and `"1"` differ. */
  isJson?: boolean;
  /** Set for a file field. It is empty while `value` is only the example's file name. */
  files?: File[];
}

export interface BodyInput {
  index: number;
  form: FormBody;
  rule: BodyRule;
  /** In the format of `RequestInput`. Unset if the request has no body. */
  text?: string;
  /** Unset for a body that is edited as one text. A binary body has one unnamed field. */
  fields?: BodyField[];
}

const getContainerType = (value: unknown): string | undefined =>
  Array.isArray(value) ? 'array' : isJsonObject(value) ? 'object' : undefined;

/** Where a request can be sent, an optional file is omitted until the reader chooses one. */
function createFileField(
  { samples }: BuilderModel,
  field: Omit<BodyField, 'text' | 'value'>,
  bodyState: BodyState,
  example: unknown,
): BodyField {
  const files = getOwnProperty(bodyState.files, field.name);
  const exampleNames = field.required || !samples.tryIt ? [example ?? []].flat().map(stringifyValue) : [];
  const names = files?.map(({ name }) => name) ?? exampleNames;
  const value = field.type === 'array' && names.length ? names : names[0];
  return { ...field, text: names.join(', '), value, files: files ?? [] };
}

function createTextField(
  { api, t }: BuilderModel,
  field: Omit<BodyField, 'text' | 'value'>,
  encoding: FieldEncoding,
  rawText: string | undefined,
  example: unknown,
): BodyField {
  const types = listValueTypes(field.schema, api.schemas);
  const parsed = parseInputField({ type: field.type, types }, rawText, example, t);
  const isJson = isJsonMediaType(encoding.contentType?.split(',')[0]) && !isStyled(encoding);
  // Text such as `1,2` has no types of its own, so the schema determines them. `["1"]` is sent as it is typed.
  const needsCoercion = isJson && rawText && typeof tryParseJson(rawText) !== 'object';
  const value = needsCoercion ? coerceToSchema(parsed.value, field.schema, api.schemas) : parsed.value;
  return { ...field, ...parsed, value, isJson };
}

/** A form's example may be a URL-encoded string instead of an object. */
function parseExampleFields(text: string): JsonObject {
  const parsed = tryParseJson(text);
  if (isJsonObject(parsed) || !/^[^\s=]+=/.test(text)) return isJsonObject(parsed) ? parsed : {};
  const pairs = new URLSearchParams(text);
  return Object.fromEntries(
    [...pairs].map(([name, value]) => [name, pairs.getAll(name).length > 1 ? pairs.getAll(name) : value]),
  );
}

function listBodyFields(
  model: BuilderModel,
  { form, rule }: BodyInput,
  bodyState: BodyState,
  text: string,
): BodyField[] {
  const example = parseExampleFields(text);
  const declared = new Map(rule.fields?.map((field) => [field.name, field]));
  // The schema's order is kept, since some servers need a file to come last.
  const names = new Set([
    ...declared.keys(),
    ...Object.keys(example),
    ...Object.keys(bodyState.fields ?? {}),
  ]);
  return [...names].map((name) => {
    const exampleValue = getOwnProperty(example, name);
    const fieldRule = declared.get(name);
    const field = { schema: {}, ...fieldRule, name, type: fieldRule?.type ?? getContainerType(exampleValue) };
    const encoding = getOwnProperty(form.fields, name) ?? {};
    if (form.kind === 'multipart' && encoding.isFile)
      return createFileField(model, field, bodyState, exampleValue);
    return createTextField(model, field, encoding, getOwnProperty(bodyState.fields, name), exampleValue);
  });
}

export function getBodyInput(model: BuilderModel): BodyInput | undefined {
  const example = createDefaultInput(model.samples.form, ...getSelectedExample(model.formState)).body;
  if (!example) return undefined;
  const { index } = example;
  const bodyState = model.formState.bodies[index] ?? {};
  const form = model.samples.form.bodies[index]!;
  const body = { index, form, rule: model.rules.bodies[index] ?? { schema: {} } };
  if (form.kind === 'binary') {
    const file = createFileField(
      model,
      { name: '', schema: {}, required: model.rules.isBodyRequired },
      bodyState,
      example.text,
    );
    return { ...body, text: file.text || undefined, fields: [file] };
  }
  if (form.kind !== 'form' && form.kind !== 'multipart')
    return { ...body, text: bodyState.text === '' ? undefined : (bodyState.text ?? example.text) };
  const fields = listBodyFields(model, body, bodyState, example.text);
  const presentFields = fields
    .filter(({ value }) => value !== undefined)
    .map(({ name, value }) => [name, value]);
  return {
    ...body,
    fields,
    text: presentFields.length ? stringifyExactJson(Object.fromEntries(presentFields), 2) : undefined,
  };
}
