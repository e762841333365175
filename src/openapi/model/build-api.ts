import { posix } from 'node:path';
import omitBy from 'lodash/omitBy.js';
import { computeDigest } from '../../support/digest';
import { createWarning, type Problem } from '../../support/problem';
import type { TransformedSpec } from '../transform';
import type { Api, ApiOperation, SecurityScheme, PageFactory } from './types';
import { toJsonObject, toJsonArray, toOptionalString, toSafeUrl } from '../../json-schema/json-value';
import type { ApiConfig } from './api-config';
import { buildExternalDocs } from './external-docs';
import { recordLocations } from './locations';
import { buildOperations } from './operations';
import { joinParagraphs, buildSecuritySchemes, buildServers } from './parts';
import { indexSchemaUsage } from './schema-usage';
import { toSchema } from './schemas';
import { assignNameSlugs } from '../../support/slugs';
import { buildTagGroups, buildTags } from './tags';

function buildInfo(
  raw: unknown,
  id: string,
): Pick<Api, 'title' | 'version' | 'description' | 'contact' | 'license' | 'termsOfService'> {
  const info = toJsonObject(raw);
  const contact = toJsonObject(info.contact);
  const license = toJsonObject(info.license);
  const identifier = toOptionalString(license.identifier);
  const licenseName = toOptionalString(license.name) ?? identifier;
  const listed = /^[\w.-]+$/.test(identifier ?? '')
    ? `https://spdx.org/licenses/${identifier}.html`
    : undefined;
  const named =
    listed || !identifier || identifier === licenseName ? licenseName : `${licenseName} (${identifier})`;
  const person = {
    name: toOptionalString(contact.name),
    url: toSafeUrl(contact.url),
    email: toOptionalString(contact.email),
  };
  return {
    title: toOptionalString(info.title) ?? id,
    version: toOptionalString(info.version) ?? '',
    description: joinParagraphs(info.summary, info.description),
    contact: Object.values(person).some(Boolean) ? person : undefined,
    license: named ? { name: named, url: toSafeUrl(license.url) ?? listed } : undefined,
    termsOfService: toOptionalString(info.termsOfService),
  };
}

/** Removes the OAuth scopes that only unlisted operations use, since the introduction lists the others. */
function omitUnlistedScopes(schemes: SecurityScheme[], operations: ApiOperation[]): SecurityScheme[] {
  const listScopes = (isUnlisted: boolean): Set<string> =>
    new Set(
      operations
        .filter((operation) => operation.isUnlisted === isUnlisted)
        .flatMap(({ security }) => security.flat())
        .flatMap(({ scheme, scopes }) => scopes.map((scope) => `${scheme} ${scope}`)),
    );
  const unlisted = listScopes(true).difference(listScopes(false));
  for (const { id, flows = {} } of schemes)
    for (const flow of Object.values(flows))
      flow.scopes = omitBy(flow.scopes, (_, scope) => unlisted.has(`${id} ${scope}`));
  return schemes;
}

/** `slugs` are those of the operations, in order, if another language of the spec has chosen them. */
export function buildApi(
  spec: TransformedSpec,
  config: ApiConfig,
  slugs?: string[],
): { api: Api; problems: Problem[] } {
  const { id, key, apiVersion, basePath, pagePath, product } = config;
  // The model reaches nodes and page data, so it holds nothing that may be a secret.
  const settings = { ...config.settings, spec: spec.file, headers: {}, versions: undefined, locales: {} };
  const root = spec.upgraded;
  const source = { root, url: spec.url };
  const createPageFactory =
    (kind: string, directory: string): PageFactory =>
    (slug) => ({ key: `${key}:${kind}:${slug}`, slug, pagePath: posix.join(basePath, directory, slug) });

  const problems: Problem[] = [];
  const operations = buildOperations(spec, createPageFactory('operation', ''), problems, slugs);
  const listedTags = toJsonArray(spec.download.tags).map((tag) => toJsonObject(tag).name);
  const isListedTag = (tag: unknown): boolean => listedTags.includes(toJsonObject(tag).name);
  const listed = operations.filter(({ isUnlisted }) => !isUnlisted);
  const tags = buildTags(
    { tags: toJsonArray(root.tags).filter(isListedTag) },
    listed,
    createPageFactory('tag', 'tags'),
    (tag, message) =>
      problems.push(createWarning(spec.locations.get(tag) ?? { file: spec.file, line: 1 }, message)),
  );
  const declared = toJsonObject(toJsonObject(root.components).schemas);
  const schemasByName = Object.fromEntries(
    Object.entries(declared).map(([name, schema]) => [name, toSchema(schema, declared)]),
  );
  const usage = indexSchemaUsage(listed, schemasByName);
  const ofUnlisted = indexSchemaUsage(
    operations.filter(({ isUnlisted }) => isUnlisted),
    schemasByName,
  );
  const hasPage = (name: string): boolean =>
    !spec.generatedNames.has(name) && (Boolean(usage.get(name)?.length) || !ofUnlisted.get(name)?.length);
  const named = Object.entries(schemasByName).filter(([name]) => hasPage(name));
  const schemaSlugs = assignNameSlugs(named.map(([name]) => name));

  const api: Api = {
    id,
    key,
    apiVersion,
    settings,
    basePath,
    pagePath,
    file: spec.file,
    ...buildInfo(spec.document.info, id),
    digest: computeDigest([spec.digest, id, apiVersion, basePath, pagePath, product, settings]),
    downloadPath: posix.join(basePath, 'openapi.json'),
    bundled: spec.download,
    externalDocs: buildExternalDocs(root),
    servers: buildServers(root.servers, source),
    securitySchemes: omitUnlistedScopes(buildSecuritySchemes(source), operations),
    operations,
    tags,
    tagGroups: buildTagGroups(root, tags),
    schemas: named.map(([name, schema], index) => ({
      ...createPageFactory('schema', 'schemas')(schemaSlugs[index] ?? ''),
      name,
      schema,
      usedBy: usage.get(name) ?? [],
    })),
    schemasByName,
    excludedParts: spec.excludedParts,
    releases: {},
  };
  recordLocations(api, spec.locations);
  return { api, problems };
}
