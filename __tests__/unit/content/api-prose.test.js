import { assistantsOutput } from '../../../src/output/assistants';
import { listSearchPages } from '../../../src/search/records';
import { previewEdit } from '../../../src/site/preview-edit';
import { API, readOutputFiles, loadVersionedSite } from '../../support/api-versions';

const withProse = (prose, others = {}, settings = '') =>
  loadVersionedSite(
    {
      ...Object.fromEntries(Object.entries(prose).map(([name, text]) => [`content/api/${name}`, text])),
      ...others,
    },
    settings,
    { checkOnly: false },
  );

const listProsePaths = ({ routes }) =>
  [...routes.values()]
    .filter(({ section, page, canonical }) => section && page && !canonical)
    .map(({ path }) => path.replace(API, ''));

test.each([
  ['shelf/listBooks.mdx', ['/list-books', '/1.0/list-books']],
  ['shelf/list-books.md', ['/list-books', '/1.0/list-books']],
  ['shelf/burnBook.md', ['/1.0/burn-book']],
  ['shelf/1.0/listBooks.md', ['/1.0/list-books']],
  ['shelf/2.0/listBooks.md', ['/list-books']],
  ['shelf/index.md', ['', '/1.0']],
  ['shelf/tags/Loans.md', ['/tags/loans']],
  ['shelf/schemas/book.md', ['/schemas/book', '/1.0/schemas/book']],
  ['shelf/_notes.md', []],
])('%s is shown at %j', async (name, paths) => {
  const site = await withProse({ [name]: 'Words.' });
  expect([site.lines, listProsePaths(site)]).toEqual([[], paths]);
});

test("a version's own file and a translation each win", async () => {
  const { routes, lines } = await withProse(
    { 'shelf/listBooks.md': 'Shared.', 'shelf/1.0/listBooks.md': 'Old.', 'shelf/getBook.md': 'English.' },
    { 'content/i18n/fr/api/shelf/list-books.mdx': 'Traduit.' },
  );
  const paths = [`${API}/list-books`, `${API}/1.0/list-books`, `/fr${API}/list-books`, `/fr${API}/get-book`];
  expect([lines, paths.map((path) => routes.get(path).page.parsed.summary)]).toEqual([
    [],
    ['Shared.', 'Old.', 'Traduit.', 'English.'],
  ]);
});

test('links in prose stay in the version of the page, where that has the operation', async () => {
  const { routes, lines } = await withProse({ 'shelf/listBooks.md': '[a](api:getBook) [b](api:lendBook)' });
  const links = (path) =>
    JSON.stringify(routes.get(API + path).page.body.tree).match(/(?<=api-reference)[^"]+/g);
  expect([lines, links('/list-books'), links('/1.0/list-books')]).toEqual([
    [],
    ['/get-book', '/lend-book'],
    ['/1.0/get-book', '/lend-book'],
  ]);
});

test('links and examples are checked, once, in the newest version that shows the file', async () => {
  const text = `[a](/docs/nowhere) [b](#query.shelf) [c](#responses) [d](#paging)\n\n[e](#pagin)\n\n## Paging\n
\`\`\`http\nGET /books?shelf=1&size=2\n\`\`\`\n`;
  const guide = `[a](../api/shelf/listBooks.md) [b](${API}/list-books#query.shelf)`;
  const { lines, docs } = await withProse({ 'shelf/listBooks.md': text }, { 'content/docs/a.md': guide });
  expect(lines).toEqual([
    expect.stringMatching(/listBooks.md:1: .*"\/docs\/nowhere"/),
    expect.stringMatching(/listBooks.md:3: .*Did you mean "#paging"/),
    expect.stringMatching(/listBooks.md:8: .*"size"/),
  ]);
  expect(docs[0].body.tree[0][2][1].href).toBe(`${API}/list-books`);
});

test("prose is in search and in the page's Markdown export", async () => {
  const site = await withProse({
    'shelf/listBooks.md': 'Costs $& nothing. See [loans](api:lendBook).\n\n## Paging\n\nTwenty at a time.',
    'shelf/tags/books.md': 'Paper only.',
    'shelf/schemas/Book.md': 'Bound.',
    'shelf/index.md': 'Welcome.',
  });
  const records = (await listSearchPages(site)).flatMap((page) => page.records);
  expect(records.find(({ url }) => url === `${API}/list-books`).text).toMatch(/Gives every book[^]*Costs/);
  expect(records.find(({ url }) => url === `${API}/list-books#paging`).text).toBe('Twenty at a time.');
  const markdownExports = await readOutputFiles(assistantsOutput, site);
  expect(markdownExports[`${API}/list-books.md`]).toMatch(
    /Gives every book[^]*Costs \\?\$& nothing. See \[loans\]\(https:\/\/docs.example.com\/docs\/api-reference\/lend-book\)[^]*## Query parameters/,
  );
  expect(markdownExports[`${API}/tags/books.md`]).toMatch(
    /^# Books[^]*All about books[^]*Paper only[^]*\[List books\]/,
  );
  expect(markdownExports[`${API}/schemas/book.md`]).toMatch(/^# Book[^]*One book[^]*Bound[^]*Its title/);
  expect(markdownExports[`${API}.md`]).toMatch(/^# Shelf API[^]*Books on shelves[^]*Welcome[^]*\[Loans\]/);
});

test('prose with code of its own becomes a module', async () => {
  const { routes } = await withProse({
    'shelf/lendBook.mdx': 'export const days = 7 * 3;\n\nFor {days} days.',
  });
  expect(routes.get(`${API}/lend-book`).page.body.module).toContain('7 * 3');
});

test('an edit is previewed on the page of each version', async () => {
  const site = await withProse({ 'shelf/listBooks.md': '[a](#query.page)' });
  const pages = await previewEdit(site, 'content/api/shelf/listBooks.md');
  expect(pages.map(({ path }) => path)).toEqual([`${API}/list-books`, `${API}/1.0/list-books`]);
});

test.each([
  ['shelf/listBook.md', 'names no operation, tag or schema', 'Did you mean "shelf/listBooks"?'],
  ['shelf/tags/Bookz.md', 'names no operation, tag or schema', 'Did you mean "shelf/tags/'],
  ['shelf/1.0/lendBook.md', 'names no operation, tag or schema', 'Did you mean "shelf/'],
  ['shelf/Loans.md', 'names no operation, tag or schema', 'Did you mean "shelf/tags/Loans"?'],
  ['shelf/something-else-entirely.md', 'names no operation, tag or schema', 'Name it by an operationId'],
  ['listBooks.md', 'is not in the directory of an API', 'Did you mean "shelf/listBooks"?'],
  ['payments/refund.md', 'is not in the directory of an API', 'Move it to content/api/shelf/'],
])('%s is an error', async (name, reason, fix) => {
  const { lines } = await withProse({ [name]: 'Words.' }, { 'content/i18n/fr/text.yaml': '' });
  expect(lines).toEqual([expect.stringContaining(`content/api/${name}:1: error: `)]);
  expect(lines[0]).toContain(reason);
  expect(lines[0]).toContain(fix);
});

test.each([
  [{ 'shelf/listBooks.md': 'A.', 'shelf/list-books.md': 'B.' }, /error: .* are both prose for "listBooks"/],
  [{ 'shelf/listBooks.md': '---\ndescription: A.\ntitle: B\n---\nC.' }, /:3: warning: "title" has no effect/],
])('%j is reported', async (prose, line) =>
  expect((await withProse(prose)).lines).toEqual([expect.stringMatching(line)]),
);

test.each([
  ['# Listing\n\nText.', ['Listing']],
  ['Listing\n=======\n\nText.', ['Listing']],
  ['# List books\n\nText.', []],
])(
  'the leading heading of the prose %j is kept, unless it repeats the title',
  async (text, expectedHeadings) => {
    const site = await withProse({ 'shelf/listBooks.md': text });
    const { headings } = site.routes.get(`${API}/list-books`).page.parsed;
    expect(site.lines).toEqual([]);
    expect(headings).toMatchObject(expectedHeadings.map((heading) => ({ text: heading, level: 2 })));
  },
);
