import { toPlainText, renderDescription } from '../../markdown/description';
import type { Tree } from '../../markdown/shared/tree';
import type { Api, ExternalDocs } from '../model/types';
import { getApiIndex, resolveApiLink } from './api-index';
import type { Field, LinkView } from './types';

/** The state that the parts of one page share while its view is created. */
export interface PageContext {
  api: Api;
  path: string;
  describe(markdown: string | undefined, topHeading?: number): Tree | undefined;
  /** Returns an id that is unique in the page. */
  claimId(requestedId: string): string;
  /** The number of rows in its trees so far. */
  rowCount: number;
  /** The first occurrence of each schema, keyed by its JSON. */
  renderedSchemas: Map<string, { field: Field; label: string }>;
}

/** Returns `url` if it is safe in a link. A relative URL has no base here. */
export const toLinkUrl = (url: unknown): string | undefined =>
  typeof url === 'string' && /^(https?:\/\/|mailto:|\/(?![/\\]))/i.test(url) ? url : undefined;

export function toExternalDocsLink(docs: ExternalDocs | undefined): LinkView | undefined {
  const href = toLinkUrl(docs?.url);
  return href ? { href, label: toPlainText(docs?.description ?? '') || href } : undefined;
}

/** The id of the first element that requests `requestedId`. */
export const toElementId = (requestedId: string): string =>
  requestedId.replace(/[^\p{L}\p{N}_.-]+/gu, '-').replace(/(?<=\.)-|-+$/g, '');

export function createPageContext(api: Api, path: string, describe: PageContext['describe']): PageContext {
  const usedIds = new Set<string>();
  const counts = new Map<string, number>();
  const claimId = (requestedId: string): string => {
    const base = toElementId(requestedId);
    let id = base;
    while (usedIds.has(id)) id = `${base}-${counts.set(base, (counts.get(base) ?? 1) + 1).get(base)}`;
    usedIds.add(id);
    return id;
  };
  return { api, path, describe, claimId, rowCount: 0, renderedSchemas: new Map() };
}

/**
 * Creates a view in one synchronous pass. Its descriptions start empty and are filled before it is returned. Their
 * links may point into `others`, the site's other APIs.
 */
export async function createView<View>(
  api: Api,
  others: Api[],
  path: string,
  create: (page: PageContext) => View,
): Promise<View> {
  const { descriptions } = getApiIndex(api);
  const pendingDescriptions: Promise<unknown>[] = [];
  const view = create(
    createPageContext(api, path, (markdown, topHeading = 4) => {
      if (typeof markdown !== 'string' || !markdown.trim()) return undefined;
      const key = topHeading + markdown;
      const resolveLink = (url: string): string | undefined => resolveApiLink(api, url, others);
      if (!descriptions.has(key))
        descriptions.set(key, renderDescription(markdown, { resolveLink, topHeading }));
      const tree: Tree = [];
      pendingDescriptions.push(
        descriptions.get(key)!.then((nodes) => nodes.forEach((node) => tree.push(node))),
      );
      return tree;
    }),
  );
  await Promise.all(pendingDescriptions);
  return view;
}
