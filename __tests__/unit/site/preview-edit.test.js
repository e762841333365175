import { previewEdit } from '../../../src/site/preview-edit';
import { createMemoryFiles } from '../../../src/support/site-files';
import { createFrontMatter, loadSiteInMemory, SMALL_SPEC } from '../../support/site-in-memory';

const GUIDE = 'content/docs/a.mdx';
const RELEASE = 'content/docs/changelog/v1.1.0.md';
const START = `${createFrontMatter('description: First', 'tags: [one]')}# Alpha\n\n`;
const FILES = {
  'content/site.yaml': 'i18n: { defaultLocale: en, locales: [en, fr] }',
  [GUIDE]: `${START}Old.`,
  'content/docs/b.md': '# Beta',
  [RELEASE]: 'Notes.',
  'openapi/api.yaml': SMALL_SPEC,
};

async function preview(file, text) {
  const site = await loadSiteInMemory(FILES, { checkOnly: false });
  return previewEdit({ ...site, files: createMemoryFiles({ ...FILES, [file]: text }) }, file);
}

test('an edit to the text gives, in each locale, the page that reading the whole site gives', async () => {
  const text = `${START}## New\n\nSee [Beta](b.md), [above](#new) and \`GET /books\`.\n\n\`\`\`js\nlet a;\n\`\`\``;
  const { docs } = await loadSiteInMemory({ ...FILES, [GUIDE]: text }, { checkOnly: false });
  const getRenderedFields = ({ key, body, parsed }) => [key, body.tree, parsed.headings];
  const pages = await preview(GUIDE, text);
  expect(pages.map(({ path }) => path)).toEqual(['/docs/a', '/fr/docs/a']);
  expect(pages.map(getRenderedFields)).toEqual(
    docs.filter(({ file }) => file === GUIDE).map(getRenderedFields),
  );
});

test.each([
  ['front matter', GUIDE, `${START.replace('First', 'Second')}Old.`],
  ['the title', GUIDE, `${START.replace('Alpha', 'Omega')}Old.`],
  ['code', GUIDE, `${START}export const a = () => 1;\n\n{a()}`],
  ['an error', GUIDE, `${START}[Gone](/docs/gone)`],
  ['a release', RELEASE, 'Other notes.'],
  ['a new file', 'content/docs/c.md', '# Gamma'],
])('an edit with %s waits for the whole site', async (_, file, text) => {
  expect(await preview(file, text)).toEqual([]);
});
