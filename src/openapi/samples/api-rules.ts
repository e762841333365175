import { toTextWithCode } from '../../markdown/description';
import { computeDigest } from '../../support/digest';
import { selectSchemes } from '../model/listed-schemes';
import { listReferencedNames } from '../model/schemas';
import type { ResponseRule, ApiRules, BodyRule, FieldRule, OperationRules } from '../shared/builder-rules';
import { getParameterKey, isOpenObject } from '../shared/builder-rules';
import { omitAnnotations, removeAnnotations } from '../../json-schema/annotations';
import { flattenSchema, toSchemaRef, type SchemasByName } from '../../json-schema/flatten';
import { mapSubschemas } from '../../json-schema/subschemas';
import { getUnion } from '../../json-schema/variants';
import type { Api, ApiOperation, ApiResponse, MediaType, Schema } from '../model/types';
import { listRequestMedia } from './authored-request';
import { flattenWithVariants, toEditableSchema } from './form-fields';
import { getBodyKind } from './media-examples';
import { getInputKind } from './request-form';
import { getOAuthFlows } from './oauth-flows';

/** Whether readers can send the API's requests, to a server or to the sandbox. */
export const canSendRequests = ({ settings }: Api): boolean => settings.tryIt || settings.sandbox;

/** The name has no content digest, or any edit of a spec would change the data of all its pages. */
export const getApiRulesPath = (api: Api, operation?: ApiOperation): string =>
  operation?.isUnlisted
    ? `${operation.pagePath}/rules.json`
    : `/_refbook/api/${computeDigest(api.key.replace('api:', '')).slice(0, 8)}.json`;

/** Keeps what the builder shows beside an input: the description, the title of a variant, and a scalar example. */
function toInputSchema(schema: Schema): Schema {
  const { title, description, example = schema.examples?.[0] } = schema;
  const annotations = {
    title,
    description: typeof description === 'string' ? toTextWithCode(description) : undefined,
    example: typeof example === 'object' ? undefined : example,
  };
  const definedAnnotations = Object.entries(annotations).filter(([, value]) => value !== undefined);
  return {
    ...mapSubschemas(omitAnnotations(schema), toInputSchema),
    ...Object.fromEntries(definedAnnotations),
  };
}

function createBodyRule(media: MediaType, schemas: SchemasByName): BodyRule {
  if (!['form', 'multipart'].includes(getBodyKind(media, schemas)))
    return { schema: toInputSchema(media.schema ?? {}) };
  const schema = toEditableSchema(media, schemas);
  const flat = flattenSchema(schema, schemas);
  const properties = flattenWithVariants(schema, schemas).flatMap((variant) =>
    Object.entries(variant.properties ?? {}),
  );
  const fields = [...new Set(properties.map(([name]) => name))].flatMap((name): FieldRule[] => {
    const definitions = properties.filter(([key]) => key === name).map(([, property]) => property);
    const field = definitions.length > 1 ? { anyOf: definitions } : definitions[0]!;
    if (flattenSchema(definitions[0]!, schemas).readOnly) return [];
    const required = flat.required?.includes(name) || undefined;
    return [{ name, required, schema: toInputSchema(field), ...getInputKind(field, schemas) }];
  });
  const isOpen = isOpenObject({ ...flat, properties: Object.fromEntries(properties) });
  return { schema: removeAnnotations(schema), fields, isOpen };
}

function createResponseRule({ operations }: Api, { status, content, links = [] }: ApiResponse): ResponseRule {
  const linked = links.flatMap(({ operation, parameters }) => {
    const target = operations.find(({ key }) => key === operation);
    return target ? [{ to: target.slug, parameters }] : [];
  });
  return {
    status,
    content: content.map(({ type, schema }) => ({ type, schema: schema && removeAnnotations(schema) })),
    links: linked.length ? linked : undefined,
  };
}

function createOperationRules(api: Api, operation: ApiOperation): OperationRules {
  const { parameters, requestBody, responses, security } = operation;
  return {
    parameters: Object.fromEntries(
      parameters.map((parameter) => [
        getParameterKey(parameter),
        toInputSchema({
          ...parameter.schema,
          description: parameter.description ?? parameter.schema.description,
        }),
      ]),
    ),
    bodies: listRequestMedia(api, operation).map((media) => createBodyRule(media, api.schemasByName)),
    isBodyRequired: requestBody?.required || undefined,
    responses: canSendRequests(api) ? responses.map((response) => createResponseRule(api, response)) : [],
    // If two requirements use the same scheme, the first one's scopes are requested.
    scopes: Object.fromEntries(
      security
        .flat()
        .toReversed()
        .map(({ scheme, scopes }) => [scheme, scopes]),
    ),
  };
}

/** The names of the schemas that `roots` reference, directly or not. */
function collectReferencedNames(roots: Schema[], schemas: SchemasByName): Set<string> {
  const names = listReferencedNames({ allOf: roots });
  for (const name of names) {
    const schema = schemas[name] ?? {};
    listReferencedNames(schema, names);
    // A subtype references its base, and not the other way.
    if (!schema.discriminator) continue;
    for (const { branch } of getUnion({ $ref: toSchemaRef(name) }, schemas)?.variants ?? [])
      listReferencedNames(branch, names);
  }
  return names;
}

/** The request builder's validation and sign-in data. It includes only the schemas that it references. */
export function createApiRules(
  api: Api,
  operations = api.operations.filter(({ isUnlisted }) => !isUnlisted),
): ApiRules {
  const { schemasByName, settings } = api;
  const rules = operations
    .filter(({ isWebhook }) => !isWebhook)
    .map((operation) => [operation.slug, createOperationRules(api, operation)] as const);
  const requestSchemas = rules.flatMap(([, { parameters, bodies }]) => [
    ...Object.values(parameters),
    ...bodies.map(({ schema }) => schema),
  ]);
  const responseSchemas = rules.flatMap(([, { responses }]) =>
    responses.flatMap(({ content }) => content.map(({ schema = {} }) => schema)),
  );
  const requestNames = collectReferencedNames(requestSchemas, schemasByName);
  const referencedNames = requestNames.union(collectReferencedNames(responseSchemas, schemasByName));
  return {
    operations: Object.fromEntries(rules),
    schemas: Object.fromEntries(
      [...referencedNames].map((name) => [
        name,
        (requestNames.has(name) ? toInputSchema : removeAnnotations)(schemasByName[name] ?? {}),
      ]),
    ),
    flows: getOAuthFlows({ ...api, securitySchemes: selectSchemes(api, operations) }),
    client: settings.oauth,
  };
}
