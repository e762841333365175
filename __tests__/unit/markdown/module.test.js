import { renderTestMdxPage, renderTestPage } from '../../support/markdown';

const files = {
  'content/docs/shared/_note.md': '---\ntitle: Note\n---\n\n## Note\n\n[Other](./other.md)',
  'content/docs/shared/other.md': '',
  'content/docs/_hello.mdx': 'export const mark = "!"\n\nHello {props.name}{mark}',
  'content/docs/a.png': 'png',
  'src/components/Chart/index.tsx': '',
  'src/a.module.css': '',
};

test('a partial with no code is inlined, with its headings and its own links', async () => {
  const page = await renderTestPage('import Note from "./shared/_note.md"\n\n<Note />\n\n<Note />', {
    files,
  });
  expect(page.html).toBe(
    ['note', 'note-1']
      .map((id) => `<h2 id="${id}">Note</h2><p><a href="/docs/shared/other">Other</a></p>`)
      .join(''),
  );
  expect(page).toMatchObject({
    module: undefined,
    problems: [],
    headings: [{ id: 'note' }, { id: 'note-1' }],
  });
});

test('a problem in a partial names the partial', async () => {
  const page = await renderTestPage('import P from "./_p.md"\n\n<P />', {
    files: { 'content/docs/_p.md': '---\na: 1\n---\n[a](/nowhere)' },
  });
  expect(page.problems).toEqual([expect.stringMatching(/^content\/docs\/_p.md:4: error/)]);
});

test('partials in a cycle are an error', async () => {
  const circle = {
    'content/docs/_a.md': 'import B from "./_b.md"\n\n<B />',
    'content/docs/_b.md': 'import A from "./_a.md"\n\n<A />',
  };
  expect((await renderTestPage('import A from "./_a.md"\n\n<A />', { files: circle })).problems).toEqual([
    'content/docs/_b.md:1: error: These files import each other in a cycle: content/docs/_a.md → content/docs/_b.md → content/docs/_a.md. Remove one of the imports.',
  ]);
});

test.each([
  'import React from "react"\nimport Link from "@docusaurus/Link"\n\n<Link to="/docs/page">a</Link>',
  '<img src={require("./a.png").default} alt="" />',
  'import picture from "./a.png"\n\n<img src={picture} alt="" />',
  'import useBaseUrl from "@docusaurus/useBaseUrl"\n\n<a href={useBaseUrl("/docs/page")}>a</a>',
  'import { useCurrentSidebarCategory } from "@docusaurus/theme-common"\n\n<DocCardList items={useCurrentSidebarCategory().items} />',
  'import Note, { toc as noteToc } from "./shared/_note.md"\n\nexport const toc = [...noteToc]\n\n<Note />',
])('%j is data', async (source) => {
  expect(await renderTestMdxPage(source, { files })).toMatchObject({ module: undefined, problems: [] });
});

test.each([
  [
    'import Chart from "@site/src/components/Chart"\n\n<Chart>*a*</Chart>',
    /import \{ default as Chart\S+ \} from ".*\/site\/src\/components\/Chart\/index.tsx"/,
  ],
  [
    'import styles from "@site/src/a.module.css"\n\n<p className={styles.a} />',
    /import \* as styles\S+ from/,
  ],
  ['import "@site/src/a.module.css"', /import ".*\/site\/src\/a.module.css"/],
  [
    '<div style={{ background: require("./a.png").default }} />',
    /require\(".*\/site\/content\/docs\/a.png"\)/,
  ],
  ['By {frontMatter.author}', /const frontMatter = props.pageContext/],
  [
    'import Hello from "./_hello.mdx"\n\nexport const mark = { mark: 1 }\n\n<Hello name="you" />',
    /mark(\$\w+) = "!"[^]*mark(?!\1)\$\w+ = \{ mark: 1 \}/,
  ],
  ['import Note from "./shared/_note.md"\n\n{props.beta && <Note />}', /export const Note\S+ = Content\$0/],
])('%j is a module', async (source, pattern) => {
  expect(await renderTestMdxPage(source, { files })).toMatchObject({
    module: expect.stringMatching(pattern),
    problems: [],
  });
});

test('the tree of a page with code keeps its prose', async () => {
  const page = await renderTestMdxPage(
    'import Chart from "@site/src/components/Chart"\n\n<Chart>\n\nA {1 + 1}\n\n</Chart>',
    { files },
  );
  expect(page.html).toBe('<p>A </p>');
});

test.each([
  [
    'import Hello from "./_Hello.mdx"\n\n<Hello />',
    'The import "./_Hello.mdx" names no file. Did you mean "./_hello.mdx"?',
  ],
  ['import Gone from "@site/src/Gone"', 'The import "@site/src/Gone" names no file.'],
  [
    'import ReactLiveScope from "@theme/ReactLiveScope"\n\n<ReactLiveScope />',
    'Code in a page cannot use "@theme/ReactLiveScope"',
  ],
  ['import { nothing } from "./_hello.mdx"\n\n{nothing}', '"./_hello.mdx" does not export "nothing".'],
])('%j is a problem', async (source, message) => {
  expect((await renderTestMdxPage(source, { files })).problems).toEqual([
    expect.stringContaining(`page.mdx:1: error: ${message}`),
  ]);
});
