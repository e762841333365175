import * as fc from 'fast-check';
import { listVerbForms, listNumberForms } from '../../../src/search/shared/english';
import { createExcerpt, highlightTerms, createQuotation } from '../../../src/search/shared/excerpt';
import { findCorrections } from '../../../src/search/shared/typos';
import { tokenize } from '../../../src/search/shared/tokenize';

const listTerms = (text, options) =>
  tokenize(text, options).flatMap(({ parts, whole }) =>
    [...parts, ...(whole ? [whole] : [])].map(({ term }) => term),
  );

const createTerms = (terms) => new Map(terms.map((term, slot) => [term, [slot]]));

test.each([
  ['Add a tag.', 'add a tag'],
  ['addDocumentTags', 'add document tags adddocumenttags'],
  ['open_policy_agent', 'open policy agent openpolicyagent'],
  ['getHTTPUrlsV2', 'get http urls v2 gethttpurlsv2'],
  ['RATE_LIMITED', 'rate limited ratelimited'],
  ['APIs on S3', 'apis on s3'],
  ["the site's --dry-run", 'the site dry run dryrun'],
  ['v1.18.0 and 2.0.', '1.18.0 and 2.0'],
  ['Straße, Élan, E\u0301lan, ＡＰＩ', 'strasse elan elan api'],
  ['文書管理', '文書 書管 管理 理'],
  ['API認証、データ', 'api 認証 証 デー ータ タ'],
  ['문서 검색', '문서 서 검색 색'],
  ['<"\\(*', ''],
])('%s is tokenized as: %s', (text, terms) => {
  expect(listTerms(text).join(' ')).toBe(terms);
});

test.each([
  ['policy', 'policies'],
  ['index', 'indices'],
  ['index', 'indexes'],
  ['status', 'statuses'],
  ['key', 'keys'],
  ['id', 'ids'],
])('%s and %s find each other', (item, many) => {
  expect(listNumberForms(item)).toContain(many);
  expect(listNumberForms(many)).toContain(item);
});

test('locales is not the plural of local', () => {
  expect(listNumberForms('locales')).not.toContain('local');
});

test.each([
  ['deleting', 'delete'],
  ['deleted', 'deleting'],
  ['tagged', 'tags'],
  ['encrypt', 'encryption'],
])('%s finds %s', (typed, form) => {
  expect(listVerbForms(typed)).toContain(form);
});

test.each([
  ['bakup', ['backup']],
  ['bakcup', ['backup']],
  ['autentciation', ['authentication']],
  ['athent', ['authentication']],
  ['zebra', []],
])('%s is corrected to %j', (typed, words) => {
  expect(findCorrections(typed, ['authentication', 'backup', 'bucket'])).toEqual(words);
});

test.each([
  ['Le Café noir', ['cafe'], ['Le ', 'Café', ' noir']],
  ['set documentId', ['id'], ['set document', 'Id', '']],
  ['文書管理です', ['文書', '書管'], ['', '文書管', '理です']],
])('highlights in %s', (text, terms, marked) => {
  expect(highlightTerms(text, createTerms(terms))).toEqual(marked);
});

test('highlighting never changes the text', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(highlightTerms(text, createTerms(listTerms(text))).join('')).toBe(text);
    }),
    { seed: 1 },
  );
});

test('an excerpt is truncated around the match', () => {
  const text = `${'before '.repeat(50)}needle ${'after '.repeat(50)}`;
  expect(
    createExcerpt({ title: '', text: `Other line\n${text}`, details: '' }, createTerms(['needle'])).join('|'),
  ).toMatch(/^…(before )+\|needle\|( after)+…$/);
});

test.each([
  [['tag'], 'Adds one.'],
  [['tag', 'site'], 'tagKey, siteId'],
])('for %j the excerpt is %s', (terms, expected) => {
  const passage = { title: 'Add a tag', text: 'Adds one.', details: 'tagKey, siteId' };
  expect(createExcerpt(passage, createTerms(terms)).join('')).toBe(expected);
});

test('a quotation is whole sentences of the text', () => {
  const text = `Unrelated.\nKeys expire. Rotate a key monthly. ${'More is said about it here. '.repeat(30)}`;
  const quote = createQuotation(text, createTerms(['rotate'])).join('');
  expect(quote).toMatch(/^Keys expire\. Rotate .*here\.$/);
  expect(text).toContain(quote);
});
