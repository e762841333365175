import { getText } from '../../../src/markdown/shared/tree';
import { treeToMarkdown } from '../../../src/markdown/to-markdown';
import { renderTestMdxPage, renderTestPage } from '../../support/markdown';
import { loadDocsInMemory, createFrontMatter, SMALL_SPEC } from '../../support/site-in-memory';

const fence = (info, code = '') => `\`\`\`${info}\n${code}${code && '\n'}\`\`\`\n`;
const labels = ({ html }) => [...html.matchAll(/ label="(.*?)"/g)].map(([, label]) => label);
const maths = { settings: { markdown: { math: true } } };

describe('maths', () => {
  test.each([
    '$\\frac{b \\cdot 2^{n}}{2}$',
    'It costs $5, or $10 with tax.',
    '$a_1 * b^2 * \\{c\\}$ and $$\\sum_{i} x$$',
    '$$\n\\alpha_{1} \\\\ {x}\n$$',
  ])('is left as typed when it is off: %s', async (source) => {
    for (const read of [renderTestPage, renderTestMdxPage]) {
      const { tree, problems } = await read(source);
      expect([getText(tree), problems]).toEqual([source, []]);
    }
  });

  test('is rendered in the build, and stays data', async () => {
    const page = await renderTestMdxPage(
      `Let $x^{2}$ cost $5 or $10.\n\n$$\n\\frac{a}{2}\n$$\n\n${fence('math', 'y')}`,
      maths,
    );
    expect(page.html.match(/<math/g)).toHaveLength(3);
    expect(page.html).toMatch(
      /^<Head><link rel="stylesheet" href="\/_refbook\/math\/math.css"\/>.*<msup>.* cost \$5 or \$10\..*<mfrac>/s,
    );
    expect([page.module, page.problems]).toEqual([undefined, []]);
    expect(treeToMarkdown(page.tree, String)).toBe(
      'Let $x^{2}$ cost $5 or $10.\n\n$$\n\\frac{a}{2}\n$$\n\n$$\ny\n$$\n',
    );
    expect((await renderTestPage('No formula, for $5.', maths)).html).toBe('<p>No formula, for $5.</p>');
  });

  test('a wrong formula is an error at its line', async () => {
    expect((await renderTestPage('A\n\n$\\nope{x}$', maths)).problems).toEqual([
      expect.stringMatching(/:3: error: This formula is not valid TeX: .*\\nope/),
    ]);
  });
});

describe('code from a file', () => {
  const code =
    'import os\n\ndef send():\n    # region send\n    a = 1\n    # [START inner]\n    b = 2\n    # [END inner]\n    # endregion\n';
  const files = {
    'content/samples/a.py': code,
    'content/samples/b.py': Buffer.from(`\ufeff${code.replaceAll('\n', '\r\n')}`, 'utf16le'),
    '.env': 'A=1',
  };

  test.each([
    ['python file=../samples/a.py', code.trimEnd()],
    ['python file="../samples/b.py"', code.trimEnd()],
    ['file=@site/content/samples/a.py lines=1,3', 'import os\ndef send():'],
    ['py file=<rootDir>/samples/a.py#L5', 'a = 1'],
    ['py file=../samples/b.py region=send', 'a = 1\nb = 2'],
    ['py file=../samples/a.py region=inner', 'b = 2'],
  ])('%s', async (info, expected) => {
    const { tree, problems } = await renderTestPage(fence(info), { files });
    expect([getText(tree), problems]).toEqual([expected, []]);
  });

  test.each([
    ['file=../samples/c.py', 'names no file. Did you mean "../samples/'],
    ['file=../samples/a.py region=sedn', 'has no region "sedn". Did you mean "send"?'],
    ['file=../samples/a.py lines=8-12', 'has no lines 8-12. Choose from 1 to 9'],
    ['file=../../.env', '.env'],
  ])('%s is an error', async (info, message) => {
    const { problems, html } = await renderTestPage(`A\n\n${fence(`py ${info}`)}`, { files });
    expect(problems).toEqual([expect.stringMatching(/^content\/docs\/page.md:3: error: /)]);
    expect([problems[0].includes(message), html.includes('A=1')]).toEqual([true, false]);
  });

  test('is checked at its own lines, and watched', async () => {
    const site = await loadDocsInMemory(
      { 'a.md': fence('sh file=./a.sh lines=2-') },
      { 'content/docs/a.sh': '#!/bin/sh\necho\ncurl "$API_URL/bookz"\n', 'openapi/api.yaml': SMALL_SPEC },
    );
    expect(site.lines).toEqual([expect.stringMatching(/^content\/docs\/a.sh:3: .*\/books/)]);
    expect(site.sources).toContain('/site/content/docs/a.sh');
  });
});

describe('tabs of code', () => {
  test.each([
    [
      `${fence('js tab', 'a')}\n${fence('py tab="Python 3"', 'b')}\n${fence('js tab title="b.js"', 'c')}`,
      ['js', 'Python 3', 'b.js'],
    ],
    [`<CodeGroup>\n\n${fence('js Node SDK', 'a')}\n${fence('js', 'b')}\n</CodeGroup>`, ['Node SDK', 'js']],
    [`:::code-group\n${fence('js [a.js]', 'a')}${fence('js [b.js] {1}', 'b')}:::`, ['a.js', 'b.js']],
    [`1. Run:\n\n   \`\`\`sh npm2yarn\n   npm i a\n   \`\`\``, ['npm', 'Yarn', 'pnpm', 'Bun']],
  ])('%#', async (source, expected) => {
    const page = await renderTestPage(source);
    expect([labels(page), page.problems, page.module]).toEqual([expected, [], undefined]);
  });

  test('npm2yarn converts each command, and no other line', async () => {
    const { html } = await renderTestPage(fence('bash npm2yarn', 'cd app\nnpm install --save-dev a\nnpx b'));
    expect(html).toContain('>cd app\nyarn add --dev a\nyarn dlx b<');
  });

  test('samples shows a request in each language, and it is checked once', async () => {
    const curl = `curl -s "$API_URL/books?a=1" -H "Authorization: Bearer $TOKEN" --json '{"n": 1}'`;
    const page = await renderTestPage(fence('bash samples', curl));
    expect([labels(page).slice(0, 3), page.codeBlocks.length, page.problems]).toEqual([
      ['curl', 'JavaScript', 'Python'],
      1,
      [],
    ]);
    const python = getText([page.tree[0][4]]);
    for (const part of ['environ["API_URL"]', '/books?a=1', 'environ["TOKEN"]', 'application/json', '"POST"'])
      expect(python).toContain(part);
  });

  test.each([
    ['curl a.test/1; curl a.test/2', 'this has 2'],
    ['curl -u "a:$PASSWORD" a.test/1', '-u with a variable'],
    ['curl --digest -u a:b a.test/1', "curl's option --digest"],
  ])('samples says what it cannot translate: %s', async (curl, reason) => {
    const page = await renderTestPage(fence('bash samples', curl));
    expect([labels(page), page.problems]).toEqual([[], [expect.stringContaining(reason)]]);
  });
});

test.each([
  ['> [!WARNING]\n> Mind it.', '<Admonition type="warning"><p>Mind it.</p></Admonition>'],
  ['> [!note]  \n> A\n>\n> B', /^<Admonition type="note"><p>\n?A<\/p><p>B/],
  ['> [!TIP] Keep it\n> A', '<Admonition type="tip" title="Keep it"><p>A</p></Admonition>'],
  ['> [!MAYBE]\n> A', /^<blockquote>/],
  ['## Feed them {/* #feed */}', '<h2 id="feed">Feed them</h2>'],
  ['## Feed them <!-- #feed -->', '<h2 id="feed">Feed them</h2>'],
  ['## `a` {#b}', '<h2 id="b"><code>a</code></h2>'],
  ['## Beta <Badge color="red">New</Badge>', '<h2 id="beta">Beta <Badge color="red">New</Badge></h2>'],
  ['a{2}', '<p>a{2}</p>'],
  ['<Card title="A" icon="upload" />', /iconSvg="<path d=/],
  ['<Icon name="🚀" />', /iconSvg="<text/],
  [
    "import TOCInline from '@theme/TOCInline';\n\n<TOCInline toc={toc} />\n\n## A\n\n### B\n\n#### C",
    /^<ul><li><a href="#a">A<\/a><ul><li><a href="#b">B<\/a><\/li><\/ul><\/li><\/ul><h2/,
  ],
])('%j', async (source, html) => {
  const page = await renderTestPage(source);
  expect([page.html, page.problems, page.module]).toEqual([
    typeof html === 'string' ? html : expect.stringMatching(html),
    [],
    undefined,
  ]);
});

test.each([
  [fence('js showLinenumbers', 'a'), 'Did you mean "showLineNumbers"?'],
  [fence('js live', 'a'), '"live" is not an option'],
  [fence('js region=a', 'a'), 'does nothing without file='],
  [fence('js file=a.js', 'a'), 'has code of its own'],
  ['<Card title="A" icon="uplaod" />', 'Did you mean "upload"?'],
  ['<Card title="A" hreff="/a" />', 'Did you mean "href"?'],
  ['<Cards cols={2}></Cards>', '<Cards> has no prop "cols"'],
  ['<Button href="#" variant="ghost">A</Button>', 'Use one of primary, secondary.'],
])('what is not obeyed is reported: %j', async (source, message) => {
  expect((await renderTestPage(source)).problems).toEqual([expect.stringContaining(message)]);
});

test('a sidebar item has its icon and its badge', async () => {
  const site = await loadDocsInMemory({
    'a.md': createFrontMatter('sidebar_icon: rocket', 'sidebar_badge: New'),
    'b.md': createFrontMatter('title: B', 'sidebar_icon: rockit'),
  });
  expect(site.sidebars[0].items[0]).toMatchObject({
    iconSvg: expect.stringContaining('<path'),
    badge: 'New',
  });
  expect(site.lines).toEqual([expect.stringMatching(/b.md:3: warning: There is no icon "rockit"/)]);
});

test.each(['export const Chart = () => null;', 'const Chart = () => null;\nexport default { Chart };'])(
  'a component of the components file needs no import, and its page stays data: %s',
  async (code) => {
    const site = await loadDocsInMemory(
      { 'a.mdx': '<Chart of={[1]}>A</Chart>' },
      { 'content/components.jsx': code },
    );
    expect([site.lines, site.docs[0].body.tree, site.docs[0].body.module]).toEqual([
      [],
      [['Chart', { of: [1] }, 'A']],
      undefined,
    ]);
  },
);
