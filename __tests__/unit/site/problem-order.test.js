import { trackMoves } from '../../../src/gatsby/develop/moved-pages';
import { loadSiteInMemory } from '../../support/site-in-memory';

const SPEC = `openapi: 3.1.0
info: { title: Shelf, version: '1' }
paths:
  /books: { $ref: ./books.yaml }
  /loans: { get: { description: 'See [books](api:listBooks).', responses: { '200': { description: Ok } } } }
`;
const SITE = {
  'content/site.yaml':
    'product: { name: Shelf, slug: shelf }\nfooter: { links: [{ label: API, to: /docs/api-reference/list-books }] }',
  'content/docs/a.mdx': `# {product.name}

[List](api:listBooks), [again](/docs/api-reference/list-books), \`GET /books\`

<ApiOperation id="listBooks" />

\`\`\`bash
curl "$API_URL/books"
\`\`\`
`,
  'openapi/api.yaml': SPEC,
  'openapi/books.yaml': "get: { operationId: listBooks, responses: { '200': { description: Ok } } }\n",
};
const filesWithProblems = async (files) =>
  (await loadSiteInMemory({ ...SITE, ...files })).problems.map(({ file }) => file);

test('the site has no problem while its spec is readable', async () =>
  expect((await loadSiteInMemory(SITE)).lines).toEqual([]));

test.each(['openapi/api.yaml', 'openapi/books.yaml', 'content/site.yaml'])(
  'broken YAML in %s is the only problem',
  async (file) => expect(await filesWithProblems({ [file]: `${SITE[file]}\n  : : [` })).toEqual([file]),
);

test('a problem that does not follow from a broken spec is still reported, after it', async () =>
  expect(
    await filesWithProblems({ 'openapi/books.yaml': ': : [', 'content/docs/b.md': '[x](/nowhere)' }),
  ).toEqual(['openapi/books.yaml', 'content/docs/b.md']));

test('a page that is gone is followed by its title or its file, in one step or several', () => {
  const movesTo = trackMoves();
  const step = (...pages) =>
    movesTo(new Map(pages.map(([path, file, title]) => [path, { path, file, title }])));
  const other = ['/z', 'z.md', 'Z'];
  expect(step(['/a', 'a.md', 'A'], other)).toEqual({});
  expect(step(other)).toEqual({ '/a': null });
  expect(step(['/b', 'b.md', 'A'], other)).toEqual({ '/a': '/b' });
  expect(step(['/c', 'b.md', 'C'], other)).toEqual({ '/a': '/c', '/b': '/c' });
  expect(step(['/a', 'a.md', 'New'], other)).toEqual({ '/b': null, '/c': null });
});

test.each([
  ['/docs/a', undefined],
  ['/docs/a#shelf', undefined],
  ['/llms.txt', undefined],
  ['//example.com/a', undefined],
  ['#operation/listBooks', undefined],
  ['/docs/b', /"\/docs\/b" in this description is broken. Did you mean "\/docs\/a"/],
  ['/docs/a#none', /no heading "#none"/],
  ['#operation/listBoks', /Did you mean "listBooks"/],
  ['#/components/schemas/None', /is broken/],
])('a description that links to %s', async (url, message) => {
  const { lines } = await loadSiteInMemory({
    ...SITE,
    'openapi/api.yaml': SPEC.replace('api:listBooks', url),
  });
  expect(lines).toEqual(message ? [expect.stringMatching(/^openapi\/api.yaml:5: warning/)] : []);
  if (message) expect(lines[0]).toMatch(message);
});
