import { checkUnusedFiles } from '../../../src/checks/unused-files';
import { createDiskFiles } from '../../../src/support/site-files';
import { createTempDirectory } from '../../support/directories';
import { loadDocsInMemory } from '../../support/site-in-memory';
import { ROOT } from '../../support/sites';

const SHADOWS = 'src/gatsby-theme-refbook/components';

const strays = (names, texts = {}) =>
  checkUnusedFiles(
    createDiskFiles(
      createTempDirectory({ ...Object.fromEntries(names.map((name) => [name, ''])), ...texts }),
    ),
  ).map(({ file, message }) => `${file} ${message}`);

test.each([
  ['gatsby-brower.js', 'as gatsby-browser.js or .jsx or .ts or .tsx'],
  ['gatsby_ssr.js', 'as gatsby-ssr.js'],
  ['gatsby-ssr.mjs', 'as gatsby-ssr.js'],
  ['gatsby-node.tsx', 'as gatsby-node.ts or .js or .mjs or .cjs'],
  ['content/gatsby-config.js', 'Put it beside content/'],
  ['src/gatsby-browser.js', 'Put it beside content/'],
  ['gatsby-node.js', 'gatsby-node.ts is used instead', 'gatsby-node.ts'],
  ['site.yaml', 'Refbook reads content/site.yaml'],
  ['content/Site.yaml', 'Refbook reads content/site.yaml'],
  ['content/site.yaml.txt', 'Refbook reads content/site.yaml'],
  ['content/sidebar.yml', 'Refbook reads content/sidebars.yaml'],
  ['content/sidebars.js', 'Refbook reads content/sidebars.yaml'],
  ['content/redirects.json', 'Refbook reads content/redirects.yaml'],
  ['content/site.yml', 'content/site.yaml is used instead', 'content/site.yaml'],
  ['content/doc/a.md', 'to content/docs'],
  ['content/doc/A.MD', 'to content/docs'],
  ['content/Blogs/2025/a.mdx', 'to content/blog'],
  ['refbook.config.ts', 'Settings go in content/site.yaml'],
  [`${SHADOWS}/Footer.tsx`, 'Did you mean "components/layout/Footer"?'],
  [`${SHADOWS}/navbar/Loga.jsx`, 'Did you mean "components/navbar/Logo"?'],
  ['plugins/mine/gatsby-node.ts', 'Write it in JavaScript', 'gatsby-config.js'],
])('%s is reported: %s', (file, advice, other = 'README.md') => {
  expect(strays([file, other])).toEqual([expect.stringContaining(`${file} This is not read.`)]);
  expect(strays([file, other])[0]).toContain(advice);
});

test('a misspelt directory of shadows is reported', () => {
  expect(strays(['src/gatsby-theme-refbok/components/navbar/Logo.js'])).toEqual([
    'src/gatsby-theme-refbok This is not read. Shadows go in src/gatsby-theme-refbook.',
  ]);
});

test("files that are read, and other tools' files, are not reported", () => {
  const names = `gatsby-config.mjs gatsby-node.ts gatsby-node.test.js gatsby-ssr.tsx src/gatsby-types.d.ts src/html.js
    src/gatsby-node.js content/site.yml content/sites.json sidebars.js vite.config.ts ${SHADOWS}/navbar/Mark.tsx`;
  expect(
    strays(names.split(/\s+/), { [`${SHADOWS}/navbar/Logo.tsx`]: "import { Mark } from './Mark';" }),
  ).toEqual([]);
  expect(checkUnusedFiles(createDiskFiles(ROOT))).toEqual([]);
});

test("unused files are among a site's problems, and an area's directory is not", async () => {
  const { lines } = await loadDocsInMemory(
    { 'a.md': '# A' },
    {
      'content/site.yaml': 'docs: { areas: [{ id: doc, path: /doc, label: D }] }',
      'content/doc/a.md': '# A',
      'content/sidebar.yaml': '',
    },
  );
  expect(lines).toEqual([
    'content/sidebar.yaml:1: warning: This is not read. Refbook reads content/sidebars.yaml.',
  ]);
});
