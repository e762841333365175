import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listFilesRecursively } from '../../src/support/site-files';
import { runRefbook } from '../support/command';
import { createTempDirectory, writeFiles } from '../support/directories';

jest.setTimeout(200_000);

const SITE = {
  'content/site.yaml': 'theme: { customCss: content/custom.css }',
  'content/custom.css': '.first-rule { color: red }',
  'content/docs/a.md': '# Alpha',
  'content/docs/b.mdx': "import { Title } from '../components/Title';\n\n# Bravo\n\n<Title />",
  'content/docs/c.mdx': '# Charlie\n\n{6 * 7}',
  'content/components/Title.tsx': `import { graphql, useStaticQuery } from 'gatsby';
    const query = graphql\`query Title { doc(docId: { eq: "a" }) { title } }\`;
    export const Title = () => <b>{\`Queried \${useStaticQuery(query).doc.title}\`}</b>;`,
};

const root = createTempDirectory(SITE);
const readOutput = (name) => readFileSync(join(root, 'public', name), 'utf8');

/** Builds the site with `changes`, and then restores its files. */
async function buildWith(changes, ...flags) {
  writeFiles(root, changes);
  const result = await runRefbook(['build', root, ...flags]);
  writeFiles(root, SITE);
  return { ...result, problems: result.stdout.match(/^\S+:\d+: error: .*/gm) };
}

let firstBuild;
beforeAll(async () => (firstBuild = await buildWith({})));

test("a build prints its progress and a summary, and none of Gatsby's steps", () => {
  expect(firstBuild).toMatchObject({ status: 0, stderr: '' });
  expect(firstBuild.stdout.trim().split('\n')).toEqual([
    'Reading guides and specs',
    'Creating pages',
    'Bundling scripts and styles',
    'Rendering 7 pages',
    'Writing the search index and other files',
    expect.stringMatching(/^Built 7 pages in [\d.]+ s\.$/),
    expect.stringContaining('The site is in'),
  ]);
});

test('a static query works in a component outside src', () => {
  expect(readOutput('docs/b/index.html')).toContain('Queried Alpha');
});

test("a page preloads its own module, and a site's scripts have none of Gatsby's unused runtime", () => {
  const [, script] = /modulepreload[^>]*href="\/(component---[^"]*)"/.exec(readOutput('docs/c/index.html'));
  expect(readOutput(script)).toContain('42');
  const scripts = listFilesRecursively(join(root, 'public')).filter(([name]) => /^[^/]*\.js$/.test(name));
  const code = scripts.map(([name]) => readOutput(name)).join('');
  expect(code).not.toMatch(/partytown|SlicePropsError|data-gatsby-head|serviceWorker\.register|query Title/i);
  expect(code).not.toContain(root);
});

test("--verbose prints Gatsby's steps, and an edit to a guide's text rewrites no other page", async () => {
  const getDate = () => statSync(join(root, 'public/docs/c/index.html')).mtimeMs;
  const before = getDate();
  const { stdout } = await buildWith({ 'content/docs/a.md': '# Alpha\n\nEdited.' }, '--verbose');
  expect(stdout).toContain('success building schema');
  expect(readOutput('docs/a/index.html')).toContain('Edited.');
  expect(getDate()).toBe(before);
});

test('after an edit to code and styles, every page links the new files, and they exist', async () => {
  await buildWith({
    'content/custom.css': '.second-rule { color: blue }',
    'content/components/Title.tsx': 'export const Title = () => <b>New title</b>;',
  });
  expect(readOutput('docs/b/index.html')).toContain('New title');
  for (const page of ['a', 'b', 'c']) {
    const files = readOutput(`docs/${page}/index.html`).match(/(?<=")\/[\w.-]+\.(js|css)(?=")/g);
    expect(files.map(readOutput).join('')).toContain('.second-rule');
  }
});

test("each bundling error names the user's file and line", async () => {
  const { status, stdout, stderr, problems } = await buildWith({
    'content/docs/c.mdx': "# Charlie\n\nimport Chart from 'no-such-package';\n\n<Chart />",
    'content/components/Title.tsx': `import './broken.css';
      import './broken.scss';
      import './syntax.ts';
      import './importer';
      import data from './broken.yaml';
      export const Title = () => data;`,
    'content/components/broken.css': 'a { color: red }\nb { color: red',
    'content/components/broken.scss': 'a {\n\n  color: $missing;\n}',
    'content/components/broken.yaml': 'a: 1\na: 2',
    'content/components/importer.js': "\nimport './missing';",
    'content/components/syntax.ts': '\n\n\nconst a = ;',
  });
  expect(status).toBe(1);
  expect(problems).toEqual([
    'content/components/broken.css:2: error: Unclosed block',
    'content/components/broken.scss:3: error: Undefined variable.',
    'content/components/broken.yaml:2: error: Map keys must be unique.',
    expect.stringMatching(
      /^content\/components\/importer\.js:2: error: The import "\.\/missing" names no file/,
    ),
    'content/components/syntax.ts:4: error: Unexpected token',
    expect.stringMatching(/^content\/docs\/c\.mdx:3: error: The import "no-such-package" names no package/),
  ]);
  expect(stdout + stderr).not.toMatch(/^\s+at |node_modules|\.refbook/m);
});

test.each([
  [
    'a missing file in a stylesheet',
    { 'content/custom.css': '\na { background: url(none.png) }' },
    /^content\/custom\.css:2: error: "none\.png" names no file/,
  ],
  [
    'a component that throws',
    { 'content/components/Title.tsx': 'export function Title() {\n\n  return window.name;\n}' },
    /^content\/components\/Title\.tsx:3: error: Rendering \/docs\/b failed: window is not defined\. .* effect/,
  ],
  [
    "an expression that throws in a page's partial",
    {
      'content/docs/c.mdx': "import Part from './_part.mdx';\n\n# Charlie\n\n<Part />",
      'content/docs/_part.mdx': 'Text {1 + 1}.\n\nMore {[\n  frontMatter.a.b\n]}',
    },
    /^content\/docs\/_part\.mdx:4: error: Rendering \/docs\/c failed: Cannot read properties of undefined/,
  ],
])('%s is reported at its line, with no stack trace', async (_, changes, expected) => {
  const { status, stdout, stderr, problems } = await buildWith(changes);
  expect([status, problems, stderr]).toEqual([1, [expect.stringMatching(expected)], '']);
  expect(stdout).not.toMatch(/^\s+at |\.refbook/m);
});
