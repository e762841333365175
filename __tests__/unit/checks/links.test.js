import { renderTestPage } from '../../support/markdown';

const files = Object.fromEntries(
  [
    'file 1.md',
    'Setup.md',
    '_part.md',
    'guides/index.md',
    'guides/été & 文 (1)+.mdx',
    '{product}-api.md',
    'report 1.pdf',
  ]
    .map((name) => [`content/docs/${name}`, name])
    .concat([
      ['static/files/a.zip', ''],
      ['static/demo/index.html', ''],
    ]),
);
const firstLink = (tree) => tree.flat(Infinity).find((part) => part?.href !== undefined);

test.each([
  ['[x](<./file 1.md>)', '/docs/file 1'],
  ['[x](./file%201.md?a=b#here)', '/docs/file 1?a=b#here'],
  ['[x][one]\n\n[one]: file%201.md', '/docs/file 1'],
  ['[x](<guides/été & 文 (1)+.mdx>)', '/docs/guides/été & 文 (1)+'],
  ['[x](<guides/e\u0301te\u0301 & 文 (1)+.mdx>)', '/docs/guides/été & 文 (1)+'],
  ['[x](/Setup.md)', '/docs/Setup'],
  ['[x](@site/docs/Setup.md)', '/docs/Setup'],
  ['[x](Setup)', '/docs/Setup'],
  ['[x](../docs/guides/)', '/docs/guides'],
  ['[x](/docs/{product}-api)', '/docs/acme-api'],
  ['[x](./{product}-api.md)', '/docs/acme-api'],
  ['[x](./acme-api.md)', '/docs/acme-api'],
  ['[x](https://example.com/{product})', 'https://example.com/acme'],
  ['[x](#été)\n\n## Été', '#%C3%A9t%C3%A9'],
  ['[x](api:AddDocument#responses)', '/api/add-document#responses'],
  ['<Link to="Setup.md">x</Link>', '/docs/Setup'],
  ['<Card title="x" href="./Setup" />', '/docs/Setup'],
])('%j leads to the page %s', async (source, href) => {
  const page = await renderTestPage(source, { files });
  expect([firstLink(page.tree).href, firstLink(page.tree).file, page.problems]).toEqual([
    href,
    undefined,
    [],
  ]);
});

test.each([
  ['/files/a.zip', '/files/a.zip'],
  ['@site/static/files/a.zip', '/files/a.zip'],
  ['/demo/', '/demo/'],
  ['/blog/rss.xml', '/blog/rss.xml'],
  ['pathname:///elsewhere', '/elsewhere'],
])('%s leads to the file %s', async (url, href) => {
  const page = await renderTestPage(`[x](${url})`, { files });
  expect([firstLink(page.tree), page.problems, page.assets]).toEqual([{ href, file: true }, [], []]);
});

test('a file beside the page is published', async () => {
  const { tree, assets } = await renderTestPage('[x](./report%201.pdf#page=2)', { files });
  expect(assets).toEqual([
    {
      path: expect.stringMatching(/^\/_refbook\/assets\/\w+\/report-1.pdf$/),
      copyOf: expect.stringContaining('report 1.pdf'),
    },
  ]);
  expect(firstLink(tree)).toEqual({ href: `${assets[0].path}#page=2`, file: true });
});

test.each([
  ['a directory page resolves from inside', '[x](../Setup)', { file: 'content/docs/guides/index.md' }],
  ['a file is found from the docs root', '[x](Setup.md)', { file: 'content/docs/deep/er/page.md' }],
  [
    'a translation falls back',
    '[x](../Setup.md)',
    { file: 'content/i18n/fr/docs/a/b.md', place: { roots: ['content/i18n/fr/docs', 'content/docs'] } },
  ],
  ['the base URL may be written', '[x](/base/docs/Setup)', { settings: { baseUrl: '/base/' } }],
])('%s', async (_, source, { file, ...options }) => {
  const page = await renderTestPage(source, {
    ...options,
    file,
    files: { ...files, ...(file && { [file]: source }) },
  });
  expect([firstLink(page.tree).href, page.problems]).toEqual(['/docs/Setup', []]);
});

test.each([
  ['[x](./setup.md)', 'warning: The link "./setup.md" names no Markdown file. Did you mean "./Setup.md"?'],
  [
    '[x](./index.md)',
    'warning: The link "./index.md" names no Markdown file. Did you mean "./guides/index.md"?',
  ],
  [
    '[x](./_part.md)',
    'warning: The link "./_part.md" names a file that is not a page, such as a draft or a partial. Link to a page.',
  ],
  [
    '[x](setup)',
    'error: The link "setup" leads to /docs/setup, which is not a page or a file of this site. Did you mean "/docs/Setup"?',
  ],
  [
    '<a href="/files/A.zip">x</a>',
    'error: The link "/files/A.zip" is not a page or a file of this site. Did you mean "/files/a.zip"?',
  ],
  ['[x](Setup.md#Here)', 'warning: There is no heading "#Here" on /docs/Setup. Did you mean "#here"?'],
  [
    '[x](#gone)',
    'warning: There is no heading "#gone" on this page. Link to one that exists, or give one this id.',
  ],
  ['[x](api:AddDoc)', 'error: No operation is "AddDoc".'],
  ['`POST /document`', 'warning: No operation is "POST /document".'],
  ['<ApiOperation id="Gone" />', 'error: Nothing to embed.'],
])('%j is a problem', async (source, message) => {
  expect((await renderTestPage(`One.\n\n${source}`, { files })).problems).toEqual([
    `content/docs/page.md:3: ${message}`,
  ]);
});

test('each check has the level that the site sets', async () => {
  const checks = { brokenLinks: 'warn', brokenMarkdownLinks: 'error', brokenAnchors: 'ignore' };
  const { problems } = await renderTestPage('[a](/a)\n[b](b.md)\n[c](#c)', { settings: { checks } });
  expect(problems).toEqual([expect.stringContaining(':1: warning'), expect.stringContaining(':2: error')]);
});

test.each([
  [
    '`POST /documents`',
    '<p><a href="/api/add-document" title="Add a document"><code>POST /documents</code></a></p>',
    ['add'],
  ],
  ['[`POST /documents`](#)', '<p><a href="#"><code>POST /documents</code></a></p>', ['add']],
  ['`GET /other`', '<p><code>GET /other</code></p>', []],
  ['<ApiOperation id="AddDocument" />', '<p>ApiOperation</p>', ['add']],
  ['<DocCardList />', '<CardList cards=[{"title":"One","href":"/docs/one"}]/>', []],
])('%j is filled in from the site', async (source, html, operations) => {
  expect(await renderTestPage(source)).toMatchObject({ html, operations, problems: [] });
});
