import { toJsonObject, toOptionalString, toSafeUrl, type JsonObject } from '../../json-schema/json-value';
import type { ExternalDocs } from './types';

export function buildExternalDocs({ externalDocs }: JsonObject): ExternalDocs | undefined {
  const url = toSafeUrl(toJsonObject(externalDocs).url);
  return url ? { url, description: toOptionalString(toJsonObject(externalDocs).description) } : undefined;
}
