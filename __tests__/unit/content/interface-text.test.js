import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { VIEW_TEXT_KEYS } from '../../../src/openapi/shared/text-keys';
import { getBundledText } from '../../../src/content/interface-text';
import { API, loadVersionedSite } from '../../support/api-versions';
import { listInterfaceTexts } from '../../support/interface-text';
import { getLayoutDataByPath } from '../../support/site-in-memory';
import { ROOT } from '../../support/sites';

const read = (name) => readFileSync(join(ROOT, 'translations', name), 'utf8');
const { everywhere, reference } = parse(read('keys.yaml'));
const KEYS = [...everywhere, ...reference];
const listPlaceholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();

test('the list of keys is what the source uses', () => {
  const used = listInterfaceTexts();
  // These are labels in the site's model, which are translated with the writer's own.
  const labels = ['Docs', 'API Reference', 'Introduction', 'Models'];
  const outside = used
    .filter(({ file }) => !/^(components\/api|browser\/(request-builder|guide-runner))/.test(file))
    .map(({ text }) => text);
  expect(new Set(everywhere)).toEqual(new Set([...outside, ...labels]));
  expect(new Set(KEYS)).toEqual(new Set([...used.map(({ text }) => text), ...VIEW_TEXT_KEYS, ...labels]));
});

test.each(readdirSync(join(ROOT, 'translations')).filter((name) => name !== 'keys.yaml'))(
  '%s has every key with its gaps, and says who translated it',
  (name) => {
    const gaps = (texts) => Object.fromEntries(texts.map(([key, text]) => [key, listPlaceholders(text)]));
    expect(gaps(Object.entries(parse(read(name))))).toEqual(gaps(KEYS.map((key) => [key, key])));
    expect(read(name)).toMatch(/^# .*Model-translated/);
  },
);

test.each([
  ...['ar', 'de', 'es', 'fr', 'ja', 'ko', 'pt', 'pt-BR', 'zh', 'zh-CN', 'zh-Hans'].map((tag) => [tag, true]),
  ...['en', 'nl', 'zh-TW', 'zh-Hant'].map((tag) => [tag, false]),
])('%s has text: %s', (tag, has) => expect('Search' in getBundledText(tag)).toBe(has));

test("a page gets its own language, with the site's words first, and a guide none of the reference's", async () => {
  const site = await loadVersionedSite(
    { 'content/docs/a.md': '# A', 'content/i18n/fr/text.yaml': 'Search: Chercher\nFields: Attributs' },
    'i18n: { locales: [en, fr, de] }',
  );
  const { text } = getLayoutDataByPath(site, '/fr/docs/a').locale;
  expect([text.Search, text.Copy, text.Fields, text.Responses]).toEqual([
    'Chercher',
    'Copier',
    'Attributs',
    undefined,
  ]);
  expect(getLayoutDataByPath(site, `/fr${API}/list-books`).locale.text.Responses).toBe('Réponses');
  expect(JSON.stringify(getLayoutDataByPath(site, '/fr/docs/a'))).not.toContain('Kopieren');
  expect(getLayoutDataByPath(site, '/docs/a').locale.text).toEqual({});
});
