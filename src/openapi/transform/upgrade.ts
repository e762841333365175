import { getOwnProperty } from '../../support/shared/own-property';
import { SpecError } from '../load/limits';
import {
  toJsonObject,
  toJsonArray,
  isJsonObject,
  listNonExtensionEntries,
  type JsonObject,
} from '../../json-schema/json-value';
import { recordUpgradeSources } from './upgrade-provenance';

/** The converter keeps a parameter's extensions, but loses much of `collectionFormat`. */
const FORMAT = 'x-collectionFormat';

const STYLES: Record<string, string> = { ssv: 'spaceDelimited', tsv: 'tabDelimited', pipes: 'pipeDelimited' };

const listMappingValues = (mapping: unknown): JsonObject[] =>
  Object.values(toJsonObject(mapping)).filter(isJsonObject);

const listPathsAndOperations = ({ paths }: JsonObject): JsonObject[] =>
  listNonExtensionEntries(paths).flatMap(([, item]) => [toJsonObject(item), ...listMappingValues(item)]);

/** Every parameter and response header, given where the shared ones are. */
function listParameters(root: JsonObject, shared: JsonObject): JsonObject[] {
  const parents = listPathsAndOperations(root);
  return [
    ...listMappingValues(shared.parameters),
    ...parents.flatMap(({ parameters }) => toJsonArray(parameters).filter(isJsonObject)),
    ...[shared, ...parents]
      .flatMap(({ responses }) => listMappingValues(responses))
      .flatMap((response) => listMappingValues(response.headers)),
  ];
}

function annotateParameter(parameter: JsonObject): void {
  if (parameter.type === 'array') parameter[FORMAT] = parameter.collectionFormat ?? 'csv';
  if (parameter.in === 'body' && 'x-example' in parameter)
    parameter['x-examples'] ??= { default: { value: parameter['x-example'] } };
}

function takeStyle(annotated: JsonObject): JsonObject {
  const format = annotated[FORMAT];
  delete annotated[FORMAT];
  if (typeof format !== 'string') return {};
  const style = getOwnProperty(STYLES, format);
  return { ...(style && { style }), explode: format === 'multi' };
}

/** The keys of `x-examples` are media types or names. */
function restoreBody(body: JsonObject): void {
  const given = Object.entries(toJsonObject(body['x-examples']));
  for (const [type, raw] of Object.entries(toJsonObject(body.content))) {
    const media = toJsonObject(raw);
    const examples = given.flatMap(([key, value]) => {
      if (key === type) return [['default', { value }]];
      return /^[\w*]+\/[\w*.+-]+(;.*)?$/.test(key) ? [] : [[key, value]];
    });
    if (examples.length > 0) media.examples = Object.fromEntries(examples);
    const lists = Object.entries(toJsonObject(toJsonObject(media.schema).properties)).flatMap(
      ([name, field]) => (FORMAT in toJsonObject(field) ? [[name, takeStyle(toJsonObject(field))]] : []),
    );
    if (lists.length > 0) media.encoding = Object.fromEntries(lists);
  }
}

function restore(root: JsonObject): JsonObject {
  const components = toJsonObject(root.components);
  for (const parameter of listParameters(root, components)) Object.assign(parameter, takeStyle(parameter));
  const bodies = listPathsAndOperations(root).map(({ requestBody }) => toJsonObject(requestBody));
  for (const body of [...bodies, ...listMappingValues(components.requestBodies)]) restoreBody(body);
  return root;
}

/** Swagger 2.0 as OpenAPI 3. Throws a `SpecError`. */
export async function upgradeSwagger(swagger: JsonObject): Promise<JsonObject> {
  const { convertObj } = await import('swagger2openapi');
  const source = { produces: ['application/json'], ...structuredClone(swagger) };
  listParameters(source, source).forEach(annotateParameter);
  // Without `text` it first writes the whole spec out as YAML.
  const options = { patch: true, warnOnly: true, anchors: true, refSiblings: 'preserve', text: '-' };
  try {
    const { openapi } = await convertObj(source as never, options);
    // It deletes the nulls in lists, and JSON puts them back in the holes.
    return recordUpgradeSources(swagger, restore(JSON.parse(JSON.stringify(openapi)) as JsonObject));
  } catch (error) {
    throw new SpecError(
      `It is not valid Swagger 2.0 (${(error as Error).message}). Fix it, or convert it to OpenAPI 3.`,
    );
  }
}
