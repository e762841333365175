// Imports the sites that create-docusaurus makes, and one with the conventions of real sites.
// Builds each with both tools, and compares the output.
// node bench/import-check.mts [javascript] [typescript] [habits]
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import difference from 'lodash/difference.js';
import { comparePages } from './import-compare.mts';
import { ROOT, listFiles, readText, removePath, writeFiles } from './files.mts';
import { SCRATCH, installPackages, linkPackages } from './packages.mts';
import { listColdBuildCommands } from './parts/build.mts';
import { measureCommands, runMain } from './processes.mts';
import { PATH_FALLBACK, docusaurus } from './tools/docusaurus.mts';
import { refbook } from './tools/refbook.mts';

const DIRECTORY = path.join(SCRATCH, 'import');
const SPEC = fileURLToPath(import.meta.resolve('@readme/oas-examples/3.0/json/petstore.json'));

const PLUGIN = `themes: ['docusaurus-theme-openapi-docs'],
  plugins: [
    ${PATH_FALLBACK},
    ['docusaurus-plugin-openapi-docs', {
      id: 'api',
      docsPluginId: 'classic',
      config: {
        petstore: {
          specPath: 'examples/petstore.json',
          outputDir: 'docs/petstore',
          showSchemas: true,
          sidebarOptions: { groupPathsBy: 'tag', categoryLinkSource: 'tag' },
        },
      },
    }],
  ],
  `;

const API_SIDEBAR = `apiSidebar: [{
    type: 'category',
    label: 'Petstore',
    link: { type: 'generated-index', slug: '/category/petstore-api' },
    items: petstore,
  }],
  `;

async function runCommands(name: string, directory: string, ...commands: string[][]): Promise<string> {
  const logFile = path.join(DIRECTORY, `${name}.log`);
  await measureCommands(commands, { directory, logFile, timeoutSeconds: 1800 }).catch(() => {
    throw new Error(`${name} failed:\n${readText(logFile).slice(-3000)}`);
  });
  return readText(logFile);
}

function insertBefore(file: string, marker: RegExp, addition: string): void {
  const text = readText(file);
  if (!marker.test(text)) throw new Error(`${file} does not match ${marker}.`);
  fs.writeFileSync(
    file,
    text.replace(marker, (match) => addition + match),
  );
}

/** The classic template with an API added as docusaurus-openapi-docs describes, built by Docusaurus once. */
async function buildTemplateSite(language: string): Promise<string> {
  const site = path.join(DIRECTORY, language);
  if (fs.existsSync(path.join(site, 'build', 'sitemap.xml'))) return site;

  removePath(site);
  const create = path.join(installPackages('docusaurus'), 'create-docusaurus/bin/index.js');
  await runCommands(`${language}-create`, DIRECTORY, [
    process.execPath,
    create,
    language,
    'classic',
    `--${language}`,
    '--skip-install',
    '--package-manager=npm',
  ]);
  const getScriptFile = (stem: string) =>
    path.join(site, `${stem}.${language === 'typescript' ? 'ts' : 'js'}`);
  insertBefore(getScriptFile('docusaurus.config'), /presets: \[/, PLUGIN);
  insertBefore(getScriptFile('docusaurus.config'), /sidebarPath:/, "docItemComponent: '@theme/ApiItem',\n");
  insertBefore(getScriptFile('sidebars'), /^/, "import petstore from './docs/petstore/sidebar';\n");
  insertBefore(getScriptFile('sidebars'), /tutorialSidebar: \[\{/, API_SIDEBAR);
  writeFiles(site, { 'examples/petstore.json': readText(SPEC) });
  linkPackages('docusaurus', site);
  await runCommands(`${language}-docusaurus`, site, ...listColdBuildCommands(docusaurus));
  return site;
}

async function buildFixtureSite(): Promise<string> {
  const site = path.join(DIRECTORY, 'habits');
  removePath(site);
  fs.cpSync(path.join(ROOT, '__tests__/fixtures/docusaurus-habits'), site, { recursive: true });
  linkPackages('docusaurus', site);
  await runCommands(
    'habits-docusaurus',
    site,
    docusaurus.createCommand('gen-api-docs', 'all'),
    docusaurus.createCommand('gen-api-docs:version', 'kiln:all'),
    docusaurus.createCommand('build'),
  );
  return site;
}

const listUrls = (output: string) =>
  listFiles(output)
    .filter((name) => /\/index\.html$/.test(name))
    .map((name) => `/${path.posix.dirname(name)}`);

async function checkImport(language: string): Promise<void> {
  const original = await (language === 'habits' ? buildFixtureSite() : buildTemplateSite(language));
  // Importing must not need the site's packages.
  removePath(original, 'node_modules');
  const imported = `${original}-imported`;
  removePath(imported);
  console.log(
    await runCommands(
      `${language}-import`,
      DIRECTORY,
      refbook.createCommand('import-docusaurus', original, imported),
    ),
  );
  // Instead of `npm install`: the checkout has the packages that these sites need.
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(imported, 'node_modules'), 'junction');
  await runCommands(`${language}-refbook`, imported, ...listColdBuildCommands(refbook));

  const { pages }: { pages: { path: string; kind: string }[] } = JSON.parse(
    await runCommands(`${language}-check`, imported, refbook.createCommand('check', '--json')),
  );
  const expected = listUrls(path.join(original, docusaurus.outputDirectory));
  const directories = {
    docusaurus: path.join(original, docusaurus.outputDirectory),
    refbook: path.join(imported, refbook.outputDirectory),
  };
  const missing = difference(expected, listUrls(directories.refbook));
  const redirected = expected.filter((url) =>
    pages.some(({ path, kind }) => path === url && kind === 'redirect'),
  );
  console.log(
    `${language}: ${expected.length - missing.length} of Docusaurus's ${expected.length} URLs are kept.`,
  );
  if (redirected.length) console.log(`As redirects: ${redirected.join(', ')}`);
  const unlisted = missing.filter(
    (url) => !readText(imported, 'NOT-IMPORTED.md').includes(`The URL ${url}.`),
  );
  if (unlisted.length)
    throw new Error(`These URLs are missing, and NOT-IMPORTED.md does not list them: ${unlisted.join(', ')}`);
  if (language !== 'habits') return;

  const guides = pages.filter(({ kind }) => ['doc', 'page'].includes(kind)).map((page) => page.path);
  const exposed = difference(
    pages.filter(({ kind }) => kind === 'doc').map((page) => page.path),
    [...expected, '/docs', '/docs/1.0'],
  );
  const { pageCount, differences } = await comparePages(
    expected.filter((url) => guides.includes(url)),
    directories,
  );
  console.log(`${pageCount} pages compared, with ${differences.length} differences.`);
  if (exposed.length) throw new Error(`Only Refbook publishes ${exposed.join(', ')}`);
  if (differences.length) throw new Error(differences.join('\n'));
}

async function main(...languages: string[]): Promise<void> {
  fs.mkdirSync(DIRECTORY, { recursive: true });
  for (const language of languages.length ? languages : ['javascript', 'typescript', 'habits'])
    await checkImport(language);
}

runMain(main);
