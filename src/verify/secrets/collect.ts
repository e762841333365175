import { decodeBytes } from '../../http/bytes';
import { getHeader, listHeaderValues } from '../../http/headers';
import { decodeBodyText } from '../../http/media-type';
import type { HttpHeader, HttpRequest, HttpResponse } from '../../http/types';
import { parseUrlParts } from '../../http/url';
import { flattenSchema, getRefName } from '../../json-schema/flatten';
import { mapSubschemas } from '../../json-schema/subschemas';
import type { Api, Schema } from '../../openapi/model/types';
import type { OperationMatch } from '../../openapi/validate/match-operation';
import { splitPath } from '../../openapi/validate/match-path';
import { formatRequest } from '../transcript';
import type { SecretMasker } from './masker';
import { isSecretName } from '../shared/secret-names';

/** The names that the specs declare secret: API keys, and the `writeOnly` or `format: password` values of `matches`. */
export function listDeclaredSecretNames(apis: Api[], matches: OperationMatch[]): Set<string> {
  const names = new Set(
    apis.flatMap(({ securitySchemes }) => securitySchemes.flatMap(({ name }) => name ?? [])),
  );
  const visited = new Set<Schema>();
  for (const { api, operation } of matches) {
    const isSecret = (schema: Schema): boolean => {
      const { writeOnly, format, items, anyOf = [], oneOf = [] } = flattenSchema(schema, api.schemasByName);
      const variants = [...(items ? [items] : []), ...anyOf, ...oneOf].map((variant) =>
        flattenSchema(variant, api.schemasByName),
      );
      return [{ writeOnly, format }, ...variants].some(
        (flat) => flat.writeOnly || flat.format === 'password',
      );
    };
    const parameters = [...operation.parameters, ...operation.responses.flatMap(({ headers }) => headers)];
    const content = [operation.requestBody, ...operation.responses].flatMap(
      (message) => message?.content ?? [],
    );
    const pending = [...parameters, ...content].map(({ schema = {} }): Schema => schema);
    for (const { name, schema } of parameters) if (isSecret(schema)) names.add(name);
    for (let schema = pending.pop(); schema; schema = pending.pop()) {
      if (visited.has(schema)) continue;
      visited.add(schema);
      if (schema.$ref) pending.push(api.schemasByName[getRefName(schema.$ref)] ?? {});
      for (const target of Object.values(schema.discriminator?.mapping ?? {})) pending.push({ $ref: target });
      for (const [name, property] of Object.entries(schema.properties ?? {}))
        if (isSecret(property))
          names.add(name).add((property.xml as { name?: string } | undefined)?.name ?? name);
      mapSubschemas(schema, (subschema) => {
        pending.push(subschema as Schema);
        return subschema;
      });
    }
  }
  return names;
}

function collectCredentials(fields: HttpHeader[], declaredNames: Set<string>, secrets: SecretMasker): void {
  const lowerCaseNames = new Set(Array.from(declaredNames, (name) => name.toLowerCase()));
  for (const [name, value] of fields) {
    if (/^set-cookie$/i.test(name)) secrets.addCredential(value.replace(/;.*/s, ''));
    else if (
      lowerCaseNames.has(name.toLowerCase()) ||
      (isSecretName(name) && !/^(key|access-control-.*)$/i.test(name))
    )
      secrets.addCredential(value);
  }
}

/** Records the secrets that `request` contains, wherever they came from. */
export function collectRequestSecrets(
  request: HttpRequest,
  match: OperationMatch | undefined,
  declaredNames: Set<string>,
  secrets: SecretMasker,
): void {
  const template = splitPath(match?.operation.path ?? '');
  const pathFields = template.flatMap((segment, index): HttpHeader[] =>
    segment.startsWith('{') && declaredNames.has(segment.slice(1, -1))
      ? [[segment.slice(1, -1), match!.segments[index] ?? '']]
      : [],
  );
  collectCredentials(
    [...request.headers, ...new URLSearchParams(parseUrlParts(request.url).query), ...pathFields],
    declaredNames,
    secrets,
  );
  secrets.addFields(formatRequest(request), declaredNames);
}

export function collectResponseSecrets(
  { headers, body }: HttpResponse,
  declaredNames: Set<string>,
  secrets: SecretMasker,
): void {
  collectCredentials(headers, declaredNames, secrets);
  // The shell gets the bytes as they are, and validation messages quote the decoded text.
  const bodyTexts = new Set([decodeBytes(body), decodeBodyText(body, getHeader(headers, 'Content-Type'))]);
  for (const text of [...listHeaderValues(headers, 'Location'), ...bodyTexts])
    secrets.addFields(text, declaredNames);
}
