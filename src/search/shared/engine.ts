import { createExcerpt, highlightTerms, createQuotation, type Terms } from './excerpt';
import { expandQuery, type ExpandedQuery, type TermExpansion } from './expand-query';
import { openIndex, type IndexReader, type ReadFile } from './index-reader';
import { matchEndpoints, parseEndpoint } from './match-endpoints';
import { rankRecords } from './rank';
import { tokenize } from './tokenize';
import type { Passage, SearchEngine, SearchHit, SearchRequest, SearchResults } from './types';

/** The same limit as DocSearch's input and Algolia. */
const MAX_QUERY_LENGTH = 512;

/** Ranks an operation whose path matches above any full-text match. */
const ENDPOINT_BONUS = 100;

/** `sourceIp`, `source_ip` and `source ip` are all `sourceip`. */
const joinTerms = (text: string): string =>
  tokenize(text, { isQuery: true })
    .flatMap(({ parts }) => parts.map(({ term }) => term))
    .join('');

/** Finds the id of the field that `query` names, unless the title also has that name. */
function findFieldId({ fields = [], title }: Passage, query: string): string | undefined {
  const names = [query, ...query.split(/\s+/).filter((word) => tokenize(word)[0]?.whole)].map(joinTerms);
  const candidates = names.filter((name) => !joinTerms(title).includes(name));
  return fields.find((id) => candidates.includes(joinTerms(id.slice(id.lastIndexOf('.') + 1))));
}

/** Maps each typo to its first correction that the `best` record contains, or else to its nearest. */
function listCorrections({ expansions }: ExpandedQuery, best = -1): SearchResults['corrections'] {
  const isInBest = ({ postings }: TermExpansion): boolean => {
    for (let position = 0, record = 0; position < postings.length; position += 2)
      if ((record += postings[position] ?? 0) === best) return true;
    return false;
  };
  const corrected = expansions.filter(({ typed }) => typed);
  const corrections = new Map<string, string>();
  for (const { typed = '', term } of [...corrected.filter(isInBest), ...corrected])
    if (!corrections.has(typed)) corrections.set(typed, term);
  return corrections.size > 0 ? [...corrections] : undefined;
}

function toHit(passage: Passage, query: string, terms: Terms, isQuestion: boolean): SearchHit {
  const { url, kind, trail, method, title, heading, endpoint, text } = passage;
  const field = isQuestion ? undefined : findFieldId(passage, query);
  return {
    url: field ? `${url}#${field}` : url,
    kind,
    trail,
    method,
    title: highlightTerms(title, terms),
    heading: heading === undefined ? undefined : highlightTerms(heading, terms),
    endpoint: endpoint === undefined ? undefined : highlightTerms(endpoint, terms),
    excerpt: isQuestion ? createQuotation(text, terms) : createExcerpt(passage, terms),
  };
}

async function searchIndex(index: IndexReader, request: SearchRequest): Promise<SearchResults> {
  const { isQuestion = false, kind, page = 0, pageSize } = request;
  const text = request.query.slice(0, MAX_QUERY_LENGTH);
  const endpoint = parseEndpoint(text);
  const [query, endpoints] = await Promise.all([
    expandQuery(index, endpoint?.words ?? text),
    endpoint ? index.getEndpoints().then((all) => matchEndpoints(endpoint, all)) : [],
  ]);
  const scores = rankRecords(query, index.records, isQuestion);
  for (const [record, score] of endpoints)
    scores.set(record, (scores.get(record) ?? 0) + ENDPOINT_BONUS * score);

  const counts: SearchResults['counts'] = {};
  const ranked = [...scores].filter(([record]) => {
    const recordKind = index.records[record]?.kind ?? 'guide';
    counts[recordKind] = (counts[recordKind] ?? 0) + 1;
    return !kind || kind === recordKind;
  });
  ranked.sort((a, b) => b[1] - a[1] || a[0] - b[0]);

  // A section with only code cannot be quoted, so a question reads extra passages.
  const pageRecords = ranked.slice(page * pageSize, (page + (isQuestion ? 2 : 1)) * pageSize);
  const passages = await Promise.all(pageRecords.map(([record]) => index.getPassage(record)));
  const terms: Terms = new Map();
  for (const { term, slots } of query.expansions) terms.set(term, [...(terms.get(term) ?? []), ...slots]);
  const hits = passages
    .filter((passage) => !isQuestion || passage.text)
    .slice(0, pageSize)
    .map((passage) => toHit(passage, text, terms, isQuestion));
  return { hits, total: ranked.length, counts, corrections: listCorrections(query, ranked[0]?.[0]) };
}

/** A query that extends or shortens the previous one is the same search. */
const isSameSearch = (first: string, second: string): boolean =>
  first.startsWith(second) || second.startsWith(first);

/** The built-in engine, over the files of one index. */
export function createEngine(corrections: ReadFile): SearchEngine {
  let index: Promise<IndexReader> | undefined;
  let lastQuery = '';
  const runSearch: SearchEngine = async (request) => {
    try {
      const reader = await (index ??= openIndex(corrections));
      const results = await searchIndex(reader, request);
      // The first search downloads little. A reader who starts a second is likely to make more.
      if (request.mayPrefetch && !isSameSearch(lastQuery, request.query)) reader.prefetchAll();
      lastQuery = request.query;
      return results;
    } catch (error) {
      index = undefined;
      throw error;
    }
  };
  // After a deployment the files of an open index are gone, so it is reopened from the new manifest.
  return (request) => (index ? runSearch(request).catch(() => runSearch(request)) : runSearch(request));
}
