import { generateKeyPairSync } from 'node:crypto';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pickUsedFrontMatter } from '../../../src/markdown/module/file-code';
import { loadSite } from '../../../src/site/load-site';
import { formatProblem } from '../../../src/support/problem';
import { createTempDirectory, writeFiles } from '../../support/directories';
import { renderTestMdxPage, renderTestPage } from '../../support/markdown';

test.each([
  '[x](../../.env)',
  '![x](../../.env)',
  '<a href="@site/.env" download>x</a>',
  '<iframe src="../../.env" />',
  'import env from "!!raw-loader!../../.env";\n\n{env}',
  '{require("../../.env")}',
])('%s is rejected', async (source) => {
  const { problems, assets, module = '' } = await renderTestMdxPage(source, { files: { '.env': 'KEY=1' } });
  expect(problems).toEqual([
    expect.stringContaining(':1: error: .env is a kind of file that holds passwords'),
  ]);
  expect(assets).toEqual([]);
  expect(module).not.toContain('.env');
});

test("an image does not publish a page's source", async () => {
  expect(await renderTestPage('![x](./draft.md)', { files: { 'content/docs/draft.md': '' } })).toMatchObject({
    problems: [expect.stringContaining("is a page's source")],
    assets: [],
  });
});

test.each([
  ['export const a = 1;\n\nfrontMatter.owner', []],
  ['{frontMatter.team} {frontMatter?.["cost-centre"]}', ['team', 'cost-centre']],
  ['{props.pageContext.frontmatter.team}', ['team']],
  ['{JSON.stringify(frontMatter)}', ['team', 'cost-centre', 'owner']],
])('the code of %j is given %j', async (source, keys) => {
  const { expandedFiles } = await renderTestMdxPage(source);
  expect(Object.keys(pickUsedFrontMatter({ team: 1, 'cost-centre': 2, owner: 3 }, expandedFiles))).toEqual(
    keys,
  );
});

test("a partial's module holds only the front matter that it reads", async () => {
  const files = {
    'content/docs/_a.mdx': '<!-- x -->\n----\nteam: Core\nowner: secret\n----\n{frontMatter.team}',
  };
  const { module } = await renderTestMdxPage('import A from "./_a.mdx";\n\n<A />', { files });
  expect(module).toContain('Core');
  expect(module).not.toContain('secret');
});

describe('a file outside the site', () => {
  const directory = createTempDirectory();
  const write = (name, text) => writeFiles(directory, { [name]: text });

  beforeAll(() => {
    mkdirSync(join(directory, 'site/static'), { recursive: true });
    write('out/_part.md', 'Partial words');
    write('out/page.md', 'Linked words');
    write('out/data.json', '{}');
    write('site/content/docs/inside.md', '');
    write(
      'site/content/docs/a.mdx',
      `import Part from '../../../out/_part.md';\nimport data from '../../../out/data.json';\nimport text from '${join(directory, 'out/page.md.txt')}';\n\n<Part /> {data.a} {text}`,
    );
    symlinkSync(join(directory, 'out/page.md'), join(directory, 'site/content/docs/linked.md'));
    symlinkSync('inside.md', join(directory, 'site/content/docs/alias.md'));
    symlinkSync(join(directory, 'out'), join(directory, 'site/static/shared'));
    symlinkSync(join(directory, 'site'), join(directory, 'way-in'));
  });

  test.each([
    ['warn', 'warning'],
    ['error', 'error'],
    ['ignore', undefined],
  ])('at the level %s', async (level, severity) => {
    write('site/content/site.yaml', level === 'warn' ? '' : `checks: { outsideFiles: ${level} }`);
    const { problems, docs } = await loadSite(join(directory, 'way-in'), { checkOnly: true });
    const expected = [
      ['content/docs/a.mdx:1', 'out/_part.md'],
      ['content/docs/a.mdx:2', 'out/data.json'],
      ['content/docs/a.mdx:3', 'out/page.md.txt'],
      ['content/docs/linked.md:1', 'out/page.md'],
      ['static/shared:1', 'out'],
    ].map(([at, real]) => expect.stringMatching(`^${at}: ${severity}: .* at ${join(directory, real)}\\. `));
    expect(problems.map(formatProblem)).toEqual(severity ? expected : []);
    const published = JSON.stringify(docs.map(({ body }) => body)).match(/(Partial|Linked) words/g);
    expect(new Set(published).size).toBe(level === 'error' ? 0 : 2);
  });
});

describe('a private key under an ordinary name', () => {
  const key = generateKeyPairSync('ed25519').privateKey.export({ format: 'pem', type: 'pkcs8' });
  const files = {
    'content/docs/key.txt': key,
    'content/docs/key.png': key,
    'content/docs/_key.md': key,
    'content/docs/project.json': JSON.stringify({ private_key: key }),
  };

  test.each([
    '[x](./key.txt)',
    '![x](./key.png)',
    '<video src="./key.txt" />',
    '<img src="https://example.com/a.png" srcSet="./key.png 2x" />',
    '```text file=key.txt\n```',
    '```text file=key.txt lines=2\n```',
    'import Key from "./_key.md";\n\n<Key />',
    'import project from "./project.json";\n\n{project.name}',
  ])('is not published by %j', async (source) => {
    const { problems, assets, html, module = '' } = await renderTestMdxPage(source, { files });
    expect(problems).toEqual([expect.stringMatching(/:1: error: .* contains a private key/)]);
    expect(assets).toEqual([]);
    expect(html + module).not.toContain(key.split('\n')[1]);
    expect(module).not.toContain('project.json');
  });

  test('is an error in the page itself, unless it is shortened', async () => {
    const { problems } = await renderTestPage(`Key:\n\n~~~\n${key}~~~`);
    expect(problems).toEqual([expect.stringContaining(':4: error: This is a complete private key')]);
    expect((await renderTestPage(key.replace(/.{20}(?=\n-)/, '...'))).problems).toEqual([]);
  });
});
