import { createOperationView, createSchemaView } from '../../../src/openapi/views';
import { buildIndex } from '../../../src/search/build-index';
import { listSearchPages } from '../../../src/search/records';
import { createEngine } from '../../../src/search/shared/engine';
import { toFilterExpression, createFacetFilters } from '../../../src/search/shared/scope';
import { loadSite } from '../../../src/site/load-site';
import { loadDocsInMemory } from '../../support/site-in-memory';
import { ROOT } from '../../support/sites';

let search;
beforeAll(async () => {
  const site = await loadDocsInMemory({
    'alerts.md':
      '# Monitoring\n\n## Alert setup\n\nSet up an alert. An alert can call a webhook, or watch backups and OCR.',
    'webhooks.md': '# Webhooks\n\nA webhook tells you of events. Each has an API key.',
    'ocr.md': '# OCR\n\nReads text in pictures.',
    'backups.md': '# Backups\n\nA backup is made each night.',
    'install.md': '# Install\n\nActivate it, subscribe, and encrypt. Calls are synchronous. Upload a file.',
  });
  const index = buildIndex(await listSearchPages(site));
  const engine = createEngine(async (name) => JSON.parse(index.get(name)));
  search = (query, isQuestion) => engine({ query, isQuestion, pageSize: 5 });
});

test.each([
  ['How do I set up a webhook?', '/docs/webhooks'],
  ['How do I set up OCR?', '/docs/ocr'],
  ['setting up backups', '/docs/backups'],
  ['How do I configure backups?', '/docs/backups'],
  ['setup', '/docs/alerts#alert-setup'],
])('"%s" is about %s', async (query, url) => {
  for (const isQuestion of [false, true]) expect((await search(query, isQuestion)).hits[0].url).toBe(url);
});

test.each(['How do I uninstall?', 'deactivate', 'unsubscribe', 'unencrypted', 'asynchronous', 'reinstall'])(
  '"%s" is not corrected to its opposite',
  async (query) => expect(await search(query)).toMatchObject({ total: 0, corrections: undefined }),
);

test.each([
  ['api kye', [['kye', 'key']]],
  ['isntall', [['isntall', 'install']]],
  ['install', undefined],
])('"%s" reports its corrections', async (query, corrections) =>
  expect(await search(query)).toMatchObject({ total: 1, corrections }),
);

test("Ask AI's filters are equivalent to the facet filters", () =>
  expect(toFilterExpression(createFacetFilters('en', ['default', 'docs-default-1.0']))).toBe(
    'language:"en" AND (docusaurus_tag:"default" OR docusaurus_tag:"docs-default-1.0")',
  ));

test("each field that a result can lead to is a row of the example's page", async () => {
  const { reference } = await loadSite(ROOT, { checkOnly: true });
  const [api] = reference.models;
  const missing = [];
  for (const { key, operation, fields } of reference.sections[0].pages.filter((page) => page.fields)) {
    const schema = api.schemas.find((item) => item.key === key);
    const view = JSON.stringify(
      await (operation ? createOperationView(api, operation) : createSchemaView(api, schema)),
    );
    missing.push(
      ...fields()
        .ids.filter((id) => !view.includes(`"id":"${id}"`))
        .map((id) => `${key} ${id}`),
    );
  }
  expect(missing).toEqual([]);
}, 120_000);
