import { createWarning, type Problem } from '../../support/problem';
import { formatSuggestion } from '../../support/suggest';
import { toJsonObject, toOptionalString, toSafeUrl, type JsonObject } from '../../json-schema/json-value';
import { parseJsonPointer } from '../../json-schema/json-pointer';
import type { ApiOperation, ApiResponse, Exchange, ResponseLink } from './types';
import { resolveComponent, buildServers, type ModelContext } from './parts';

export const buildLinks = ({ links }: JsonObject, source: ModelContext): ResponseLink[] =>
  Object.entries(toJsonObject(links)).map(([name, raw]) => {
    const link = resolveComponent(raw, source);
    return {
      name,
      description: toOptionalString(link.description),
      operationId: toOptionalString(link.operationId),
      operationRef: toOptionalString(link.operationRef),
      parameters: toJsonObject(link.parameters),
      requestBody: link.requestBody,
      server: buildServers(link.server, source)[0],
    };
  });

const listResponses = ({ responses, callbacks }: Exchange): ApiResponse[] => [
  ...responses,
  ...callbacks.flatMap(listResponses),
];

function findLinkTarget(
  { operationId, operationRef = '' }: ResponseLink,
  all: ApiOperation[],
): ApiOperation | undefined {
  if (operationId) return all.find((operation) => operation.operationId === operationId);
  const [, path, ...rest] = parseJsonPointer(operationRef.replace(/^[^#]*/, ''));
  return all.find((operation) => operation.path === path && operation.method === rest.at(-1)?.toUpperCase());
}

/** Gives each link the key of its operation. One that leads nowhere is reported and omitted. */
export function connectLinks(operations: ApiOperation[], problems: Problem[]): void {
  for (const operation of operations) {
    for (const response of listResponses(operation)) {
      response.links = response.links.filter((link) => {
        const { name, operationId, operationRef } = link;
        const isElsewhere = /^https?:/i.test(toSafeUrl(operationRef) ?? '');
        const target = isElsewhere ? undefined : findLinkTarget(link, operations);
        if (target?.isUnlisted && !operation.isUnlisted) return false;
        link.operation = target?.key;
        if (link.operation ?? isElsewhere) return true;
        const ids = operations.flatMap((candidate) => candidate.operationId ?? []);
        const fix = formatSuggestion(operationId ?? '', ids) || ' Give it the operationId of one.';
        const message = `The link "${name}" names "${operationId ?? operationRef ?? ''}", which is not an operation of this API, and is omitted.`;
        problems.push(createWarning(operation, message + fix));
        return false;
      });
    }
  }
}
