import { createWarning } from '../../support/problem';
import type { Location, Problem } from '../../support/problem';
import { recordSource } from '../load/provenance';
import type { TransformedSpec } from '../transform';
import type { ApiOperation, PageFactory } from './types';
import { toJsonObject, toStringArray, listNonExtensionEntries } from '../../json-schema/json-value';
import { getOwnProperty } from '../../support/shared/own-property';
import { formatOperationName, listOperations, type RawOperation } from '../load/operations';
import { buildExchange } from './exchanges';
import { connectLinks } from './links';
import { buildMockHint, MOCK_EXTENSION } from './mock-hint';
import { toSlug, assignUniqueSlugs } from '../../support/slugs';

function locateOperation({ path, method, operation }: RawOperation, spec: TransformedSpec): Location {
  // The upgrade from Swagger 2.0 makes new objects, so the original is found by its path.
  const original = toJsonObject(getOwnProperty(toJsonObject(spec.document.paths), path))[
    method.toLowerCase()
  ];
  return (
    spec.locations.get(operation) ??
    spec.locations.get(toJsonObject(original)) ?? { file: spec.file, line: 1 }
  );
}

function getDefaultTag({ isOutgoing }: RawOperation, hasTags: boolean): string {
  if (isOutgoing) return 'Webhooks';
  return hasTags ? 'Other' : 'Operations';
}

export function buildOperations(
  spec: TransformedSpec,
  createPage: PageFactory,
  problems: Problem[],
  fixedSlugs?: string[],
): ApiOperation[] {
  const source = { root: spec.upgraded, url: spec.url };
  const { paths, webhooks, 'x-webhooks': legacyWebhooks } = spec.upgraded;
  const all = [
    ...listOperations(listNonExtensionEntries(paths), false),
    ...listOperations(Object.entries({ ...toJsonObject(legacyWebhooks), ...toJsonObject(webhooks) }), true),
  ];
  const hasTags = all.some(({ operation }) => toStringArray(operation.tags).length > 0);
  const pathTemplates = all.map(({ path }) => path);
  const withoutSlugs = all.map((raw) => {
    const at = locateOperation(raw, spec);
    const tags = [...new Set(toStringArray(raw.operation.tags))];
    const warn = (message: string): void => void problems.push(createWarning(at, message));
    const exchange = buildExchange(raw, source, warn);
    const isUnlisted = spec.unlistedNames.has(formatOperationName(raw));
    return {
      ...exchange,
      ...at,
      path: raw.isOutgoing ? exchange.path : exchange.path.replace(/^\/?/, '/'),
      isWebhook: raw.isOutgoing,
      isUnlisted,
      mockHint: buildMockHint(raw.operation[MOCK_EXTENSION], pathTemplates, warn),
      tags: isUnlisted ? [] : tags.length > 0 ? tags : [getDefaultTag(raw, hasTags)],
    };
  });
  const slugRequests = withoutSlugs.map(({ operationId, summary, method, path, isWebhook }, index) => ({
    preferredSlug: toSlug(operationId ?? '') || toSlug(summary ?? '') || toSlug(`${method} ${path}`),
    identity: `${isWebhook ? 'webhook' : 'path'} ${all[index]?.path} ${method}`,
  }));
  const slugs = fixedSlugs ?? assignUniqueSlugs(slugRequests);
  const bySlug = new Map(withoutSlugs.map((operation, index) => [slugs[index], operation]));
  const operations = withoutSlugs.map((operation, index) => {
    const slug = slugs[index] ?? '';
    const preferredSlug = slugRequests[index]?.preferredSlug;
    const owner = slug === preferredSlug ? undefined : bySlug.get(preferredSlug);
    if (owner) {
      const both = `${operation.method} ${operation.path} and ${owner.method} ${owner.path}`;
      const message = `${both} both have the slug "${preferredSlug}", so this one's page is "${slug}". Give each an operationId of its own.`;
      problems.push(createWarning(operation, message));
    }
    return recordSource(all[index]?.operation, { ...operation, ...createPage(slug) });
  });
  connectLinks(operations, problems);
  return operations;
}
