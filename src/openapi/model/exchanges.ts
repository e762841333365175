import { parsePathExpression } from '../../http/path-template';
import { formatSuggestion } from '../../support/suggest';
import { recordSource } from '../load/provenance';
import { listOperations, type RawOperation } from '../load/operations';
import { PARAMETER_LOCATIONS } from '../load/violations';
import type { ApiResponse, Exchange, Parameter } from './types';
import {
  toJsonObject,
  toBoolean,
  toJsonArray,
  toOptionalString,
  toStringArray,
  listNonExtensionEntries,
  type JsonObject,
} from '../../json-schema/json-value';
import { buildCodeSamples } from './code-samples';
import { buildExternalDocs } from './external-docs';
import { buildLinks } from './links';
import {
  buildContent,
  buildHeaders,
  joinParagraphs,
  buildParameter,
  resolveComponent,
  buildServers,
} from './parts';
import type { ModelContext } from './parts';

/** A callback may have callbacks, or be its own. */
const MAX_CALLBACK_DEPTH = 2;

function buildParameters(
  { path, pathItem, operation, isOutgoing }: RawOperation,
  source: ModelContext,
  warn: Warn,
): Parameter[] {
  const found = new Map<string, Parameter>();
  for (const raw of [...toJsonArray(pathItem.parameters), ...toJsonArray(operation.parameters)]) {
    const fields = resolveComponent(raw, source);
    const name = toOptionalString(fields.name);
    const location = fields.in as Parameter['in'];
    if (!name || !PARAMETER_LOCATIONS.includes(location)) continue;
    found.set(
      `${location} ${location === 'header' ? name.toLowerCase() : name}`,
      buildParameter(fields, name, location, source),
    );
  }
  if (isOutgoing) return [...found.values()];
  const inPath = [...path.matchAll(/\{([^{}]+)\}/g)].map(([, name = '']) => name);
  for (const expression of inPath) {
    const { name } = parsePathExpression(expression);
    if (found.has(`path ${expression}`) || found.has(`path ${name}`)) continue;
    warn(`${path} has {${expression}}, but no such path parameter is declared. Add it to "parameters".`);
    found.set(`path ${name}`, buildParameter({ type: 'string' }, name, 'path', source));
  }
  return [...found.values()].filter(({ name, in: location }) => {
    if (
      location !== 'path' ||
      inPath.some((used) => used === name || parsePathExpression(used).name === name)
    )
      return true;
    warn(
      `The path parameter "${name}" is not in ${path}, and is omitted.${formatSuggestion(name, inPath) || ' Remove it.'}`,
    );
    return false;
  });
}

/** The descriptions of the media types of a body. Each names its media type if there are several. */
function listMediaDescriptions({ content }: JsonObject): string[] {
  const entries = Object.entries(toJsonObject(content));
  return entries.flatMap(([type, media]) =>
    toStringArray(toJsonObject(media).description).map((text) =>
      entries.length > 1 ? `\`${type}\`: ${text}` : text,
    ),
  );
}

const buildResponses = (responses: unknown, source: ModelContext): ApiResponse[] =>
  listNonExtensionEntries(responses)
    .map(([status, raw]) => {
      const response = resolveComponent(raw, source);
      return recordSource(response, {
        status: status.replace(/^(\d)xx$/, '$1XX'),
        description: joinParagraphs(
          response.summary,
          response.description,
          raw,
          ...listMediaDescriptions(response),
        ),
        headers: buildHeaders(response, source),
        content: buildContent(response.content, source),
        links: buildLinks(response, source),
      });
    })
    .sort((a, b) => (a.status < b.status ? -1 : 1));

function buildSecurity(
  { operation, isOutgoing }: RawOperation,
  { root }: ModelContext,
  warn: Warn,
): Exchange['security'] {
  const declared = Object.keys(toJsonObject(toJsonObject(root.components).securitySchemes));
  const alternatives = toJsonArray(operation.security ?? (isOutgoing ? [] : root.security)).map(
    (alternative) =>
      Object.entries(toJsonObject(alternative)).map(([scheme, scopes]) => ({
        scheme,
        scopes: toStringArray(scopes),
      })),
  );
  for (const { scheme } of alternatives.flat()) {
    if (declared.includes(scheme)) continue;
    warn(
      `The security scheme "${scheme}" is not declared.${formatSuggestion(scheme, declared) || ' Add it to "securitySchemes".'}`,
    );
  }
  return alternatives.some((schemes) => schemes.length > 0) ? alternatives : [];
}

type Warn = (message: string) => void;

export function buildExchange(raw: RawOperation, source: ModelContext, warn: Warn, depth = 0): Exchange {
  const { method, path, operation, pathItem, isOutgoing } = raw;
  const operationId = toOptionalString(operation.operationId);
  const summary = toOptionalString(operation.summary)?.trim().replace(/\s+/g, ' ');
  const pathSummary = toOptionalString(pathItem.summary)?.trim() === summary ? undefined : pathItem.summary;
  const body = operation.requestBody ? resolveComponent(operation.requestBody, source) : undefined;
  const servers = [operation.servers, pathItem.servers, isOutgoing ? [] : source.root.servers];
  const callbacks = Object.entries(depth < MAX_CALLBACK_DEPTH ? toJsonObject(operation.callbacks) : {});
  return {
    method,
    path,
    operationId,
    // A title is plain text wherever it is shown.
    title: summary?.replace(/`([^`]+)`/g, '$1') ?? operationId ?? `${method} ${path}`,
    summary,
    description: joinParagraphs(operation.description, pathSummary, pathItem.description),
    externalDocs: buildExternalDocs(operation),
    deprecated: toBoolean(operation.deprecated),
    since: toOptionalString(operation['x-since']),
    servers: buildServers(
      servers.find((list) => toJsonArray(list).length > 0),
      source,
    ),
    security: buildSecurity(raw, source, warn),
    parameters: buildParameters(raw, source, warn),
    requestBody: body && {
      description: joinParagraphs(body.description, ...listMediaDescriptions(body)),
      required: toBoolean(body.required),
      content: buildContent(body.content, source),
    },
    responses: buildResponses(operation.responses, source),
    callbacks: callbacks.flatMap(([name, callback]) =>
      listOperations(listNonExtensionEntries(resolveComponent(callback, source)), true).map((inner) => ({
        ...buildExchange(inner, source, warn, depth + 1),
        name,
      })),
    ),
    codeSamples: buildCodeSamples(operation, warn),
  };
}
