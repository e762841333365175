import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { registerCommand } from '../../../src/cli/commands/version';
import { freezeVersion } from '../../../src/content/freeze';
import { loadSite } from '../../../src/site/load-site';
import { formatProblem, InputError } from '../../../src/support/problem';
import { createTempDirectory } from '../../support/directories';

const FILES = {
  'content/docs/intro.md': '# Intro\r\n',
  'content/docs/guides/a.md': '# A',
  'content/docs/guides/data.bin': Buffer.from([0, 255, 13, 10]),
  'content/sidebars.yaml': 'main: [intro, guides/a]',
  'content/i18n/fr/docs/intro.md': '# Début',
  'content/i18n/de/text.yaml': 'Copy: Kopieren',
  'content/blog/2025-01-02-news.md': '# News',
  'content/pages/about us.md': '# About',
  'content/shared/logo (1).svg': '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>',
  'content/shared/_note.mdx': 'A note.',
};

const load = (root) => loadSite(root, { checkOnly: true });
const listing = (root) => readdirSync(join(root, 'content'), { recursive: true }).sort();
const read = (root, file) => readFileSync(join(root, 'content', file));

async function frozen(files) {
  const root = createTempDirectory({ ...FILES, ...files });
  return { root, ...freezeVersion(await load(root), '1.0') };
}

test('the command copies the docs, their sidebars and their translations, byte for byte', async () => {
  const root = createTempDirectory(FILES);
  const log = jest.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  registerCommand(program);
  await program.parseAsync(['version', '1.0', root], { from: 'user' });
  expect(log).toHaveBeenCalledWith(
    'Froze the docs as version 1.0, in content/versions/1.0, content/i18n/fr/versions/1.0.',
  );
  log.mockRestore();
  for (const [copy, original] of [
    ['versions/1.0/intro.md', 'docs/intro.md'],
    ['versions/1.0/guides/data.bin', 'docs/guides/data.bin'],
    ['versions/1.0/_sidebars.yaml', 'sidebars.yaml'],
    ['i18n/fr/versions/1.0/intro.md', 'i18n/fr/docs/intro.md'],
  ])
    expect(read(root, copy)).toEqual(read(root, original));
  const site = await load(root);
  expect(site.problems).toEqual([]);
  expect(site.routes.get('/fr/docs/intro')).toMatchObject({ version: '1.0', title: 'Début' });
});

test.each([
  ['[x](../../blog/2025-01-02-news.md#top "Title")', '[x](../../../blog/2025-01-02-news.md#top "Title")'],
  ['[x](<./../../pages/about us.md>)', '[x](<../../../pages/about us.md>)'],
  ['[x]: ../../pages/about%20us.md', '[x]: ../../../pages/about%20us.md'],
  ['[x](../blog/2025-01-02-news.md)', '[x](../../blog/2025-01-02-news.md)'],
  ['![x](../../shared/logo%20(1).svg)', '![x](../../../shared/logo%20(1).svg)'],
  ['<img src="../../shared/logo (1).svg" />', '<img src="../../../shared/logo (1).svg" />'],
  ["import N from '../../shared/_note.mdx';", "import N from '../../../shared/_note.mdx';"],
  ["<img src={require('../../x').default} />", "<img src={require('../../../x').default} />"],
  ["```mdx-code-block\nimport X from '../../x';\n```", "```mdx-code-block\nimport X from '../../../x';\n```"],
  [
    '<div>\n    [x](../../pages/about%20us.md)\n</div>',
    '<div>\n    [x](../../../pages/about%20us.md)\n</div>',
  ],
  ['[x](../../docs/intro.md)', '[x](../intro.md)'],
  ['[x](../../blog?a#b)', '[x](/blog?a#b)'],
  ...[
    '[x](../intro.md) [y](../intro) [z](./data.bin) [w](#top) [v](/blog) [u](https://example.com/../a)',
    "import X from './X';",
    "```js\nimport X from '../../x';\n```",
    '`[x](../../pages/about%20us.md)`, and run "../../script.sh"',
  ].map((text) => [text, text]),
])('%j becomes %j', async (text, expected) => {
  const { root } = await frozen({ 'content/docs/guides/a.md': text });
  expect(String(read(root, 'versions/1.0/guides/a.md'))).toBe(expected);
  expect(String(read(root, 'docs/guides/a.md'))).toBe(text);
});

test.each([
  ['docs/X.jsx', 'const a = `${1}`;\nexport { Y } from "../Y";', 'versions/1.0/X.jsx', '"../../Y"'],
  [
    'docs/x.css',
    'a { background: url(../shared/_note.mdx) }',
    'versions/1.0/x.css',
    'url(../../shared/_note.mdx)',
  ],
  ['i18n/fr/docs/intro.md', '[x](../pages/about%20us.md)', 'i18n/fr/versions/1.0/intro.md', '(../../pages/'],
])('references in %s move too', async (file, text, copy, expected) => {
  const { root } = await frozen({ [`content/${file}`]: text });
  expect(String(read(root, copy))).toContain(expected);
});

test('a site that checks clean still does after two versions', async () => {
  const page =
    "import Note from '../../shared/_note.mdx';\n\n<Note />\n\n[x](../../blog/2025-01-02-news.md) ![x](<../../shared/logo (1).svg>)";
  const { root } = await frozen({ 'content/docs/guides/a.md': page });
  freezeVersion(await load(root), '2.0');
  const site = await load(root);
  expect(site.problems).toEqual([]);
  expect(site.routes.has('/docs/1.0/guides/a')).toBe(true);
});

test('a relative URL that the move to /docs/next breaks is named', async () => {
  const { problems } = await frozen({ 'content/docs/guides/a.md': '# A\n\n[x](../../blog)' });
  expect(problems.map(formatProblem)).toEqual([
    expect.stringMatching(/^content\/docs\/guides\/a\.md:3: warning: .* Write \/blog\.$/),
  ]);
});

describe('rejections change nothing', () => {
  async function expectRejection(root, site, name, message) {
    const before = listing(root);
    expect(() => freezeVersion(site, name)).toThrow(InputError);
    expect(() => freezeVersion(site, name)).toThrow(message);
    expect(listing(root)).toEqual(before);
  }

  test.each([
    ...['', '..', '../x', 'a/b', 'a\\b', 'a b', '.hidden', '_x', '1.', 'NUL', 'a.html', 'x'.repeat(65)].map(
      (name) => [name, 'cannot name a version'],
    ),
    ['current', 'stands for the unreleased docs'],
    ['Next', 'stands for the unreleased docs'],
    ['V1', 'The version "v1" already exists'],
    ['guides', 'where the page /docs/guides/a is'],
    ['2.0', 'content/i18n/fr/versions/2.0 already exists'],
  ])('the name "%s"', async (name, message) => {
    const root = createTempDirectory({
      ...FILES,
      'content/versions/v1/guides/a.md': '',
      'content/i18n/fr/versions/2.0/a.md': '',
    });
    await expectRejection(root, await load(root), name, message);
  });

  test('a site with no docs', async () => {
    const root = createTempDirectory({ 'content/pages/a.md': '' });
    await expectRejection(root, await load(root), '1.0', 'nothing to freeze');
  });

  test('a file that cannot be copied', async () => {
    const root = createTempDirectory(FILES);
    const site = await load(root);
    rmSync(join(root, 'content/docs/guides/data.bin'));
    await expectRejection(root, site, '1.0', 'nothing has changed');
  });

  test('a directory that cannot be made, after a translation is in place', async () => {
    const root = createTempDirectory(FILES);
    symlinkSync('nowhere', join(root, 'content/versions'));
    await expectRejection(root, await load(root), '1.0', 'nothing has changed');
  });
});
