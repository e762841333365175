import { browseSite } from '../../support/browser';

const site = browseSite('algolia', { baseUrl: '/manual/' });
const HOSTS = /^https:\/\/testapp[\w-]*\.(algolia\.net|algolianet\.com)\//i;
const headers = { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': '*' };

const createHit = (url, lvl1, content) => ({
  objectID: url,
  url,
  type: 'content',
  content,
  hierarchy: { lvl0: 'Manual', lvl1, lvl2: null },
  _snippetResult: {
    content: { value: content.replace('upgrade', '<mark>upgrade</mark>'), matchLevel: 'full' },
  },
});
const HITS = [
  createHit(
    'https://crawled.example.com/old-manual/docs/install/#upgrade',
    'Install &amp; run',
    'Stop before you upgrade.',
  ),
  createHit('https://forum.example.org/t/1', '<img src=x> Forum', 'My upgrade &lt;failed&gt;.'),
];

/** The user-interface message stream that DocSearch's chat transport reads. */
const ASSISTANT_STREAM = [
  { type: 'start', messageId: 'answer' },
  { type: 'text-start', id: 'text' },
  { type: 'text-delta', id: 'text', delta: 'Stop the **service** first.' },
  { type: 'text-end', id: 'text' },
  { type: 'finish' },
]
  .map((part) => `data: ${JSON.stringify(part)}\n\n`)
  .join('');

/** Opens a page whose requests to Algolia are mocked, and recorded in `page.calls`. */
function openPage(path, prepare) {
  async function before(page) {
    page.calls = [];
    await page.route(HOSTS, (route) => {
      if (page.isDown) return route.abort();
      const request = route.request();
      const body = JSON.parse(request.postData());
      page.calls.push({ url: request.url(), headers: request.headers(), body });
      if (request.url().includes('/completions')) {
        return route.fulfill({ headers, contentType: 'text/event-stream', body: ASSISTANT_STREAM });
      }
      const results = body.requests.map(({ query, indexName }) =>
        query.includes('upgrade')
          ? { index: indexName, hits: HITS, nbHits: 23, facets: { kind: { guide: 20, blog: 3 } } }
          : { index: indexName, hits: [], nbHits: 0 },
      );
      return route.fulfill({ headers, json: { results } });
    });
    await prepare?.(page);
  }
  return site.open(path, { before });
}

async function runSearch(page, query) {
  await page.getByRole('button', { name: 'Look up' }).click();
  await page.getByRole('dialog').getByPlaceholder('Look up a topic').fill(query);
}

const getFilters = (version) => [
  'language:en',
  ['docusaurus_tag:default', `docusaurus_tag:docs-default-${version}`],
];
const getMeta = (page, name) => page.locator(`meta[name="docsearch:${name}"]`).getAttribute('content');

test("pages carry a preconnect and the crawler's tags, without scripts", async () => {
  const page = await site.open('/docs/next/install', { javaScriptEnabled: false });
  expect(await page.locator('link[rel=preconnect]').getAttribute('href')).toBe(
    'https://TESTAPP-dsn.algolia.net',
  );
  expect(
    await Promise.all(['language', 'version', 'docusaurus_tag'].map((name) => getMeta(page, name))),
  ).toEqual(['en', 'current', 'docs-default-current']);
});

test("the modal searches the page's version, rewrites URLs and credits Algolia", async () => {
  const page = await openPage('/docs/next/install');
  await runSearch(page, 'upgrade');
  const links = page.getByRole('option').locator('a');
  await links.first().waitFor();

  expect(page.calls[0].url).toMatch(/\/1\/indexes\/\*\/queries\?.*x-algolia-api-key=public-key/);
  expect(page.calls[0].body.requests).toMatchObject([
    { indexName: 'docs', query: 'upgrade', facetFilters: getFilters('current') },
  ]);
  expect(await links.evaluateAll((all) => all.map((link) => link.getAttribute('href')))).toEqual([
    '/manual/docs/install#upgrade',
    'https://forum.example.org/t/1',
  ]);
  expect(await links.allTextContents()).toEqual([
    expect.stringContaining('Install & run'),
    expect.stringMatching(/<img src=x> Forum.*My upgrade <failed>/),
  ]);
  expect(await page.getByRole('link', { name: /Powered by Algolia/ }).isVisible()).toBe(true);
  expect(await page.getByRole('link', { name: 'See all 23 results' }).getAttribute('href')).toBe(
    '/manual/find?q=upgrade&version=current',
  );

  await page.keyboard.press('Enter');
  await page.waitForURL(`${site.url}/docs/install#upgrade`);
  expect(page.errors).toEqual([]);
});

test('the modal shows an Algolia error, recovers, and truncates a long query', async () => {
  const page = await openPage('/docs/install');
  page.isDown = true;
  await runSearch(page, 'upgrade');
  await page.getByRole('alert').getByText('Unable to fetch results').waitFor();
  page.isDown = false;
  await page.getByRole('searchbox').fill('文'.repeat(10_000));
  await page.getByRole('status').getByText('Nothing matches').waitFor();
  expect(Buffer.byteLength(page.calls.at(-1).body.requests[0].query)).toBeLessThanOrEqual(512);
  await page.getByRole('searchbox').fill('upgrade');
  await page.getByRole('option').first().waitFor();
});

test('the search page paginates and filters through Algolia', async () => {
  const page = await openPage('/find?q=upgrade&kind=guide&page=2');
  await page.getByText('Page 2 of 3').waitFor();
  expect(page.calls[0].body.requests[0]).toMatchObject({
    page: 1,
    facetFilters: [...getFilters('1.0'), 'kind:guide'],
  });
  await page.getByRole('link', { name: 'Blog 3' }).waitFor();

  await page.getByRole('main').getByRole('combobox', { name: 'Version' }).selectOption('current');
  await page.getByText('Page 1 of 3').waitFor();
  expect(page.calls.at(-1).body.requests[1].facetFilters).toEqual(getFilters('current'));
});

test('the question mode asks the assistant', async () => {
  const page = await openPage('/docs/install');
  await runSearch(page, 'How do I upgrade?');
  await page.getByRole('button', { name: 'Ask AI' }).click();
  await page.getByPlaceholder('Ask a question').press('Enter');
  await page.getByText('Stop the service first.').waitFor();

  const call = page.calls.find(({ url }) => url.includes('/agents/test-assistant/completions'));
  expect(call.headers['x-algolia-api-key']).toBe('public-key');
  expect(call.body).toMatchObject({
    messages: [{ role: 'user', parts: [{ text: 'How do I upgrade?' }] }],
    algolia: {
      searchParameters: {
        docs: {
          filters: 'language:"en" AND (docusaurus_tag:"default" OR docusaurus_tag:"docs-default-1.0")',
        },
      },
    },
  });
  await page.getByRole('button', { name: 'Back to keyword search' }).click();
  await page.getByPlaceholder('Look up a topic').waitFor();
  expect(page.errors).toEqual([]);
});

test('with no assistant, the question mode quotes the hosted records', async () => {
  const withoutAssistant = (page) =>
    page.route('**/page-data.json*', async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replace('test-assistant', '') });
    });
  const page = await openPage('/docs/install', withoutAssistant);
  await runSearch(page, 'How do I upgrade?');
  await page.getByRole('button', { name: 'Ask a question' }).click();
  expect(await page.locator('blockquote').first().textContent()).toBe('Stop before you upgrade.');
  expect(page.calls.at(-1).body.requests[0].removeWordsIfNoResults).toBe('allOptional');
});
