import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { toRelativeName } from '../../../src/init/file-system';
import { createCopier } from '../../../src/importers/core/copier';
import { importSite } from '../../../src/importers/core/import-site';
import { formatSettingNote } from '../../../src/importers/core/report';
import { listUnreadKeys, trackReads } from '../../../src/importers/core/track-reads';
import { createTempDirectory } from '../../support/directories';
import { ROOT } from '../../support/sites';

/** An importer for a tool with a JSON config, pages at the root, and imports that start with `/`. */
const jsonImporter = {
  name: 'JsonDocs',
  async readSource(state) {
    const file = join(state.root, 'docs.json');
    state.usedFiles.add(file);
    return { ...state, dependencies: {}, config: trackReads(JSON.parse(readFileSync(file, 'utf8'))) };
  },
  async convert(source, files) {
    const copier = createCopier(source, files, {
      rootAlias: '/',
      modulesDirectory: 'src/json-docs',
      getTargetName(path) {
        const name = toRelativeName(source.root, path);
        return name.startsWith('snippets/') ? name.replace(/[^/]+\.mdx$/, '_$&') : `content/docs/${name}`;
      },
      transformPage: (text) => text.replaceAll('<Note>', ':::note\n').replaceAll('</Note>', '\n:::'),
    });
    for (const page of source.config.pages) copier.copy(join(source.root, `${page}.mdx`));
    await copier.flush();
    source.removedPages.push({ path: '/status', origin: 'the status widget' });
    return { title: source.config.name, docs: { path: '/' }, colorMode: { defaultMode: source.config.mode } };
  },
  listRedirects: async ({ config }) => config.redirects.map(({ from, to }) => ({ from, to })),
  listUnusedConfig: ({ config }) => listUnreadKeys(config, '').map((key) => formatSettingNote(key)),
};

describe('importSite, with an importer for another tool', () => {
  const targetDirectory = join(createTempDirectory(), 'new');
  const readFile = (name) => readFileSync(join(targetDirectory, name), 'utf8');
  let result;

  beforeAll(async () => {
    const sourceDirectory = createTempDirectory({
      'docs.json': JSON.stringify({
        name: 'Kettle',
        mode: 'sepia',
        chat: { enabled: true },
        pages: ['start', 'guides/boil'],
        redirects: [
          { from: '/begin', to: '/start' },
          { from: '/old', to: '/missing' },
        ],
      }),
      'start.mdx':
        "import Safety from '/snippets/safety.mdx';\n\n# Start\n\n<Safety />\n\n<Note>Hot.</Note>\n",
      'guides/boil.mdx': "import { Chart } from 'charts';\n\n# Boil\n\n[Start](/start.mdx) <Chart />\n",
      'snippets/safety.mdx': 'Unplug it first.\n',
      'unused.mdx': '# Unused\n',
    });
    const sitemap =
      '<url><loc>https://example.com/start</loc></url><url><loc>https://example.com/gone</loc></url>';
    const urls = join(createTempDirectory({ 'sitemap.xml': sitemap }), 'sitemap.xml');
    result = await importSite(jsonImporter, {
      sourceDirectory,
      targetDirectory,
      packageDirectory: ROOT,
      urls,
    });
  });

  test('writes a valid site with the pages, the valid settings and the working redirects', () => {
    const { problems, routes, settings, redirects } = result.site;
    expect(problems).toEqual([]);
    expect([...routes.keys()]).toEqual(expect.arrayContaining(['/start', '/guides/boil']));
    expect(settings).toMatchObject({ title: 'Kettle', colorMode: { defaultMode: 'light' } });
    expect(redirects).toMatchObject([{ from: '/begin', to: '/start' }]);
  });

  test.each([
    ['content/docs/start.mdx', "import Safety from '@site/snippets/_safety.mdx';"],
    ['content/docs/start.mdx', ':::note\nHot.\n:::'],
    ['content/docs/guides/boil.mdx', '[Start](../start.mdx)'],
    ['content/docs/guides/boil.mdx', "import Chart from '@site/src/json-docs/Placeholder.jsx';"],
    ['snippets/_safety.mdx', 'Unplug it first.'],
  ])('writes %s with %j', (name, text) => expect(readFile(name)).toContain(text));

  test('reports each import, setting, redirect, page, file and URL that was not imported', () => {
    expect(result.notes.map((note) => note.replace(/[.,] .*/, ''))).toEqual([
      'The import of charts',
      'The setting colorMode.defaultMode',
      'The redirect from /old',
      'The page /status',
      'The setting chat',
      'The file unused.mdx',
      'The URL /gone',
    ]);
    expect(readFile('NOT-IMPORTED.md')).toMatch(
      /^# Not imported from JsonDocs\n\n- \[ \] The import of charts/,
    );
  });
});

test('no file of importers/core mentions Docusaurus', () => {
  const directory = join(ROOT, 'src/importers/core');
  const mentionsDocusaurus = (name) => /docusaurus/i.test(readFileSync(join(directory, name), 'utf8'));
  expect(readdirSync(directory).filter(mentionsDocusaurus)).toEqual([]);
});
