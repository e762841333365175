import type { AlgoliaSettings } from '../../site/layout/types';
import { unescapeHtml } from './html';
import { SEARCH_KINDS, type Highlighted, type SearchHit } from './types';

export const LEVELS = ['lvl0', 'lvl1', 'lvl2', 'lvl3', 'lvl4', 'lvl5', 'lvl6'] as const;
type Level = (typeof LEVELS)[number];

interface Highlights {
  content?: { value: string };
  hierarchy?: Partial<Record<Level, { value: string }>>;
}

/** A record of DocSearch's crawler, or of `refbook index push`, which adds `kind`, `method` and `endpoint`. */
export interface AlgoliaHit {
  url: string;
  hierarchy: Partial<Record<Level, string | null>>;
  content?: string | null;
  kind?: string;
  method?: string;
  endpoint?: string;
  _highlightResult?: Highlights;
  _snippetResult?: Highlights;
}

type UrlSettings = Pick<AlgoliaSettings, 'externalUrlRegex' | 'replaceSearchResultPathname'>;

/** Converts a crawled URL to a site path, unless it matches `externalUrlRegex`. */
export function toResultUrl(url: string, settings: UrlSettings, baseUrl: string): string {
  const { externalUrlRegex: external, replaceSearchResultPathname: replacement } = settings;
  if (external && /^https?:\/\//i.test(url) && new RegExp(external, 'i').test(url)) return url;
  const { pathname, search, hash } = new URL(url, 'https://site.invalid');
  const path = replacement ? pathname.replace(new RegExp(replacement.from, 'g'), replacement.to) : pathname;
  const inSite = `${path}/`.startsWith(baseUrl) ? path.slice(baseUrl.length) : path;
  return `/${inSite.replace(/^[/\\]+|\/$/g, '')}${search}${hash}`;
}

// The crawler keeps the zero-width space of a heading's anchor link.
const parseHighlights = (html: string): Highlighted =>
  html
    .replaceAll('\u200b', '')
    .split(/<\/?mark>/)
    .map(unescapeHtml);

export function toSearchHit(hit: AlgoliaHit, settings: UrlSettings, baseUrl: string): SearchHit {
  const [category, title, ...headings] = LEVELS.map((level) => {
    const html = hit._highlightResult?.hierarchy?.[level]?.value ?? hit.hierarchy[level];
    return html ? parseHighlights(html) : undefined;
  });
  return {
    url: toResultUrl(hit.url, settings, baseUrl),
    kind: SEARCH_KINDS.find((kind) => kind === hit.kind),
    trail: category && title ? [category.join('')] : [],
    title: title ?? category ?? [],
    heading: headings.findLast(Boolean),
    method: hit.method,
    endpoint: hit.endpoint === undefined ? undefined : [hit.endpoint],
    excerpt: parseHighlights(hit._snippetResult?.content?.value ?? hit.content ?? ''),
  };
}
