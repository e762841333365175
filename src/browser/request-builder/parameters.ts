import { getParameterKey } from '../../openapi/shared/builder-rules';
import { createDefaultInput } from '../../http/build-request';
import { isJsonMediaType } from '../../http/media-type';
import type { FormParameter } from '../../http/request-form';
import { serializePath } from '../../http/serialize';
import { validateValue } from '../../json-schema/validate';
import { coerceToSchema } from '../../openapi/validate/coerce';
import { listRequiredCredentials } from './connection';
import { parseInputField, type InputField } from './input-field';
import { getSelectedExample } from './store';
import type { FieldError, BuilderModel } from './types';
import { listValueTypes } from './value-variants';

type ParameterField = Omit<FormParameter, 'value'> & InputField;

export function listParameterFields(model: BuilderModel): ParameterField[] {
  const { api, rules, samples, formState, t } = model;
  const { values } = createDefaultInput(samples.form, ...getSelectedExample(formState));
  return samples.form.parameters.map((parameter, index) => {
    const key = getParameterKey(parameter);
    const schema = rules.parameters[key] ?? {};
    const { type, mediaType } = parameter;
    const types = listValueTypes(schema, api.schemas);
    const kind = { type, types, isJsonOnly: isJsonMediaType(mediaType) && type !== 'string' };
    return {
      ...parameter,
      schema,
      ...parseInputField(kind, formState.parameterTexts[key], values[index], t),
    };
  });
}

/** A spec may also declare its API key as a parameter. The credential then takes precedence. */
export const isCredentialParameter = (model: BuilderModel, { in: location, name }: ParameterField): boolean =>
  listRequiredCredentials(model).some(
    (credential) => credential.in === location && credential.name.toLowerCase() === name.toLowerCase(),
  );

export function listParameterErrors(model: BuilderModel, field: ParameterField): FieldError[] {
  const { api, t } = model;
  const { name, schema, value, error } = field;
  if (isCredentialParameter(model, field)) return [];
  if (error) return [error];
  if (field.in === 'path') {
    const segment = value === undefined ? '' : serializePath(field, value);
    if (!segment) return [{ message: t('Fill in {name}.', { name }), isBlocking: true }];
    if (/^\.\.?$/.test(segment)) {
      const message = t('{name} cannot be "{segment}", which would lead to another address.', {
        name,
        segment,
      });
      return [{ message, isBlocking: true }];
    }
  }
  if (value === undefined) return field.required ? [{ message: t('{name} is required', { name }) }] : [];
  const receivedValue = isJsonMediaType(field.mediaType) ? value : coerceToSchema(value, schema, api.schemas);
  return validateValue(receivedValue, schema, api.schemas, 'request').map(({ path, message }) => ({
    message: `${name}${/^[^[]/.test(path) ? '.' : ''}${path} ${message}`,
  }));
}
