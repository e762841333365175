import { summarizeExcludedParts } from '../openapi/model/excluded-parts';
import type { OperationSummary } from '../reference/types';
import { groupGuidesByOperation } from '../content/docs/guides-by-operation';
import type { SiteContent } from '../content/model';
import { isNotFound, type PageKind } from '../content/page-kinds';
import { escapeTerminalLine } from '../support/terminal';

type Call = Pick<OperationSummary, 'method' | 'path' | 'operationId'>;

export interface ReportedPage {
  path: string;
  kind: PageKind | 'redirect';
  title: string;
}

/** Every page and redirect of the site, sorted by path. */
export function listPages({ routes, redirects }: SiteContent): ReportedPage[] {
  const pages: ReportedPage[] = [
    ...[...routes.values()]
      .filter((route) => !isNotFound(route))
      .map(({ path, kind, title, file }) => ({ path, kind, title: title || file })),
    ...redirects.map(({ from, to }) => ({
      path: from,
      kind: 'redirect' as const,
      title: routes.get(to)?.title ?? to,
    })),
  ];
  return pages.sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** Lines to print that are information, not problems. */
export const listNotes = ({ reference, unreadApis, hiddenSpecs }: SiteContent): string[] =>
  unreadApis.length > 0
    ? ['Pages are checked against the API once its spec can be read.']
    : [
        ...hiddenSpecs.map((file) => `${file}: hid the whole spec.`),
        ...reference.everyModel.flatMap(summarizeExcludedParts),
      ].map(escapeTerminalLine);

/** How many operations there are, and those that no current guide uses. */
export function getCoverage({ reference, docs, locales }: SiteContent): { total: number; uncovered: Call[] } {
  const guides = groupGuidesByOperation(docs, locales[0]?.name, 'current');
  const all = reference.sections.flatMap(({ pages }) => pages.flatMap(({ operation }) => operation ?? []));
  const uncovered = all
    .filter(({ key }) => !guides.has(key))
    .map(({ method, path, operationId }) => ({ method, path, operationId }));
  return { total: all.length, uncovered };
}
