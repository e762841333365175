import type { Settings } from '../config/settings';
import { computeDigest } from '../support/digest';
import type { SearchPage, SearchRecord } from './records';
import { escapeHtml } from './shared/html';
import { tokenize } from './shared/tokenize';

/** In bytes of JSON: the limit of Algolia's smallest plan. */
export const MAX_RECORD_BYTES = 10_000;

/** Each name is truncated to this many bytes, so that a record always has space for text. */
const MAX_NAME_BYTES = 700;

export type AlgoliaRecord = Record<string, unknown> & { objectID: string };

const countBytes = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** Escapes `text` and splits it into chunks of at most `limit` bytes, between words where possible. */
function splitText(text: string, limit: number): string[] {
  const countTextBytes = (html: string): number => countBytes(html) - 2;
  const units = text
    .split(/(?<=\s)/)
    .flatMap((word) => (countTextBytes(escapeHtml(word)) > limit ? [...word] : [word]))
    .map(escapeHtml);
  const chunks: string[] = [];
  let remainingBytes = 0;
  for (const unit of units) {
    if (countTextBytes(unit) > remainingBytes) {
      chunks.push('');
      remainingBytes = limit;
    }
    chunks[chunks.length - 1] += unit;
    remainingBytes -= countTextBytes(unit);
  }
  return chunks;
}

const truncateName = (text: string | undefined): string | null =>
  splitText(text ?? '', MAX_NAME_BYTES)[0] ?? null;

/** Algolia does not split `addDocumentTags` by itself. */
const expandAlias = (alias = ''): string =>
  [
    alias,
    ...tokenize(alias).flatMap(({ parts, whole }) => (whole ? parts.map(({ term }) => term) : [])),
  ].join(' ');

function toAlgoliaRecords(
  record: SearchRecord,
  position: number,
  page: SearchPage,
  site: string,
): AlgoliaRecord[] {
  const { url, trail, title, heading, method, endpoint, alias, keywords, text, details } = record;
  const [path = '', anchor] = url.split(/#(.*)/s);
  const pageUrl = site + encodeURI(path);
  const shared = {
    objectID: computeDigest(url),
    url: anchor === undefined ? pageUrl : `${pageUrl}#${[...anchor].slice(0, 400).join('')}`,
    url_without_anchor: pageUrl,
    type: heading === undefined ? 'lvl1' : 'lvl2',
    hierarchy: {
      lvl0: truncateName(trail.at(-1)) ?? 'Documentation',
      lvl1: truncateName(title),
      lvl2: truncateName(heading),
    },
    keywords: truncateName([expandAlias(alias), keywords].join(' ').trim()),
    method,
    endpoint: endpoint?.slice(0, 200),
    kind: page.kind,
    language: page.locale,
    version: page.version,
    docusaurus_tag: page.tags.length === 1 ? page.tags[0] : page.tags,
    weight: { pageRank: Math.round(page.weight * 100), level: heading === undefined ? 90 : 80, position },
  };
  const whole = { ...shared, content: escapeHtml(text) || null, details: escapeHtml(details) };
  if (countBytes(whole) <= MAX_RECORD_BYTES) return [whole];

  const remainingBytes =
    MAX_RECORD_BYTES -
    countBytes({ ...shared, content: null, details: '', objectID: `${shared.objectID}-99999` });
  const parts = [
    ...splitText(text, remainingBytes).map((content) => ({ content })),
    ...splitText(details, remainingBytes).map((code) => ({ content: null, details: code })),
  ];
  return parts.map((part, number) => ({ ...shared, ...part, objectID: `${shared.objectID}-${number}` }));
}

/** Returns the site's records in the format of DocSearch's crawler. A long section becomes several with one URL. */
export function createAlgoliaRecords(pages: SearchPage[], { url = '', baseUrl }: Settings): AlgoliaRecord[] {
  const site = url + encodeURI(baseUrl).replace(/\/$/, '');
  return pages.flatMap((page) =>
    page.records.flatMap((record, position) => toAlgoliaRecords(record, position, page, site)),
  );
}
