import { getOwnProperty } from '../../support/shared/own-property';
import { recordSource } from '../load/provenance';
import { toJsonObject, toJsonArray, isJsonObject, type JsonObject } from '../../json-schema/json-value';

/** The Swagger 2.0 equivalent of a key of OpenAPI 3. */
function getSwaggerEquivalent(swagger: JsonObject, key: string): unknown {
  const { definitions, securityDefinitions, parameters, responses } = swagger;
  if (key === 'components')
    return { schemas: definitions, securitySchemes: securityDefinitions, parameters, responses };
  if (key === 'requestBody')
    return toJsonArray(parameters).find((parameter) => toJsonObject(parameter).in === 'body');
  // A parameter is its own schema.
  return getOwnProperty(swagger, key) ?? (key === 'schema' ? swagger : undefined);
}

function trace(source: unknown, derived: unknown): void {
  if (Array.isArray(derived)) {
    const getParameterKey = (item: unknown): string => `${toJsonObject(item).in} ${toJsonObject(item).name}`;
    for (const [at, item] of derived.entries())
      trace(
        toJsonObject(item).in
          ? toJsonArray(source).find((parameter) => getParameterKey(parameter) === getParameterKey(item))
          : toJsonArray(source)[at],
        item,
      );
  }
  if (!isJsonObject(source) || !isJsonObject(derived)) return;
  recordSource(source, derived);
  for (const [key, inner] of Object.entries(derived)) {
    if (key !== 'content' || 'content' in source) trace(getSwaggerEquivalent(source, key), inner);
    else for (const media of Object.values(toJsonObject(inner))) trace(source, media);
  }
}

/** Records what each part of an upgraded spec was derived from, as the converter keeps no object. */
export function recordUpgradeSources(swagger: JsonObject, upgraded: JsonObject): JsonObject {
  trace(swagger, upgraded);
  return upgraded;
}
