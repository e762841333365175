import snakeCase from 'lodash/snakeCase';
import { isJsonMediaType } from '../../http/media-type';
import { flattenSchema, type SchemasByName } from '../../json-schema/flatten';
import type { Credential, FormParameter, RequestForm } from '../../http/request-form';
import type { Api, Exchange, Parameter, Schema, SecurityScheme } from '../model/types';
import { getUnion } from '../../json-schema/variants';
import { inferSchemaType } from '../../json-schema/examples/generate';
import { getAuthoredRequest, listRequestMedia } from './authored-request';
import { createFormBody } from './form-body';
import { listEffectiveParameters, createParameterExamples } from './parameter-examples';

const MAX_OPTIONS = 100;

/** `undefined` for a scheme that puts nothing in the request, such as mutual TLS. */
export function toCredential({
  id,
  type,
  scheme = 'bearer',
  name,
  in: location,
}: SecurityScheme): Credential | undefined {
  if (type === 'apiKey')
    return { scheme: id, in: location ?? 'header', name: name ?? id, prefix: '', variable: 'API_KEY' };
  if (!['http', 'oauth2', 'openIdConnect'].includes(type)) return undefined;
  const authScheme = scheme
    .replace(/[^\w-]/g, '')
    .toLowerCase()
    .replace(/^./, (first) => first.toUpperCase());
  const variable = authScheme === 'Bearer' ? 'TOKEN' : 'CREDENTIALS';
  return { scheme: id, in: 'header', name: 'Authorization', prefix: `${authScheme} `, variable };
}

function listCredentials(api: Api, requirement: Exchange['security'][number]): Credential[] {
  const credentials = requirement.flatMap(({ scheme }) =>
    api.securitySchemes
      .filter(({ id }) => id === scheme)
      .flatMap((securityScheme) => toCredential(securityScheme) ?? []),
  );
  const toSchemeVariable = ({ scheme }: Credential): string =>
    snakeCase(scheme)
      .toUpperCase()
      .replace(/\W/g, '_')
      .replace(/^(?=\d|$)/, 'KEY_');
  return credentials.map((credential) =>
    credentials.some((other) => other !== credential && other.variable === credential.variable)
      ? { ...credential, variable: toSchemeVariable(credential) }
      : credential,
  );
}

/** The data that the builder needs to choose the input for a parameter or a field. */
export function getInputKind(
  schema: Schema,
  schemas: SchemasByName,
): Pick<FormParameter, 'type' | 'options'> {
  const flat = flattenSchema(schema, schemas);
  const variantTypes = getUnion(schema, schemas)?.variants.map((variant) =>
    inferSchemaType(flattenSchema(variant.schema, schemas)),
  );
  const type = inferSchemaType(flat) ?? variantTypes?.find((type) => type !== 'null');
  const options = type === 'boolean' ? [true, false] : flat.enum?.filter((option) => option !== null);
  return { type, options: options && options.length <= MAX_OPTIONS ? options : undefined };
}

function createFormParameter(parameter: Parameter, value: unknown, schemas: SchemasByName): FormParameter {
  const {
    name,
    in: location,
    style,
    explode,
    allowReserved,
    mediaType,
    required,
    schema,
    examples,
  } = parameter;
  const verbatim = examples.flatMap((example) =>
    example.value === undefined ? (example.serializedValue ?? []) : [],
  );
  return {
    name,
    in: location,
    style,
    explode,
    allowReserved,
    mediaType,
    value,
    encoding: parameter.encoding,
    required: required || undefined,
    verbatim: verbatim.length > 0 ? verbatim : undefined,
    ...getInputKind(schema, schemas),
  };
}

export function createRequestForm(api: Api, exchange: Exchange): RequestForm {
  const responseContent = exchange.responses.find(({ status }) => status.startsWith('2'))?.content ?? [];
  const parameters = listEffectiveParameters(api, exchange);
  const content = listRequestMedia(api, exchange);
  // The media type's example takes precedence over the author's curl sample.
  const authored = content[0]?.examples.length ? undefined : getAuthoredRequest(api, exchange);
  const { values, presets } = createParameterExamples(parameters, api, exchange, authored?.values);
  const security = exchange.security.map((requirement) => listCredentials(api, requirement));
  // A field with the name of a security scheme holds that scheme's secret, and shares its variable.
  const reservedNames = security
    .flat()
    .flatMap(({ scheme, variable }) =>
      snakeCase(scheme).toUpperCase() === variable && variable !== 'TOKEN' ? [] : variable,
    );
  return {
    method: exchange.method,
    path: exchange.path,
    servers: exchange.servers,
    security,
    parameters: parameters.map((parameter, index) =>
      createFormParameter(parameter, values[index], api.schemasByName),
    ),
    presets: presets.size > 0 ? [...presets.values()] : undefined,
    bodies: content.map((media) =>
      createFormBody(media, api, {
        presets: [...presets.keys()],
        authoredText: authored?.body?.media === media ? authored.body.text : undefined,
        reservedNames,
      }),
    ),
    // Only if the server can respond with several media types.
    accept:
      responseContent.length > 1
        ? (responseContent.find(({ type }) => isJsonMediaType(type)) ?? responseContent[0])?.type
        : undefined,
  };
}
