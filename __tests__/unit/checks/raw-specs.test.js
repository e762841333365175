import { linkSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { loadSite } from '../../../src/site/load-site';
import { formatProblem } from '../../../src/support/problem';
import { createTempDirectory } from '../../support/directories';
import { collectPublishedContent, findPublishedMentions } from '../../support/everything-published';

const createResponses = () => ({ 200: { description: 'OK' } });
const DOWNLOAD = '/docs/api-reference/openapi.json';

const createSpec = (wipe = {}, info = {}) => ({
  openapi: '3.0.3',
  info: { title: 'A', version: '1', ...info },
  paths: {
    '/pets': { get: { operationId: 'listPets', responses: createResponses() } },
    '/admin/wipe': { post: { tags: ['Admin'], summary: 'zzword', responses: createResponses(), ...wipe } },
  },
});

const RAW_SPEC = stringify(createSpec());
const EXCLUDING = { spec: 'openapi/api.yaml', exclude: { tags: ['Admin'] } };
const OVERLAY = stringify({
  overlay: '1.1.0',
  info: { title: 'zzword', version: '1' },
  actions: [{ target: "$.paths['/admin/wipe']", remove: true }],
});

async function load(files, settings = { openapi: EXCLUDING }, prepare = () => {}) {
  const root = createTempDirectory({
    'content/site.yaml': JSON.stringify(settings),
    'content/docs/a.mdx': '# A',
    'openapi/api.yaml': RAW_SPEC,
    ...files,
  });
  prepare(root);
  const site = await loadSite(root, { checkOnly: true });
  const mentions = findPublishedMentions('zzword', await collectPublishedContent(site));
  return { lines: site.problems.map(formatProblem), mentions };
}

const createExpectedError = (location, text = `Use ${DOWNLOAD} instead`) => ({
  lines: [expect.stringMatching(`^${location}: error: .*${text}`)],
  mentions: [],
});

test.each([
  '[x](@site/openapi/api.yaml)',
  '[x](../../openapi/api.yaml#top)',
  '![x](../../openapi/api.yaml)',
  '<iframe src="../../openapi/api.yaml" />',
  '```yaml file=@site/openapi/api.yaml\n```',
  '```yaml file=../../openapi/api.yaml lines=1-30\n```',
  'import text from "!!raw-loader!../../openapi/api.yaml";\n\n{text}',
  '{require("@site/openapi/api.yaml")}',
])('%j does not publish a filtered spec', async (source) => {
  expect(await load({ 'content/docs/a.mdx': source })).toEqual(createExpectedError('content/docs/a.mdx:1'));
});

test.each([
  ['a copy', 'api.yaml', RAW_SPEC],
  ['a copy with an image name', 'api.png', RAW_SPEC],
  [
    'a UTF-16 copy with CRLF',
    'api.bak',
    Buffer.from(`\uFEFF${RAW_SPEC.replaceAll('\n', '\r\n')}`, 'utf16le'),
  ],
  ['a JSON conversion', 'api.txt', JSON.stringify(createSpec())],
  ['an older revision', 'old.json', JSON.stringify(createSpec({}, { title: 'Old', version: '0' }))],
  ['a copy in place of the download', DOWNLOAD.slice(1), RAW_SPEC],
])('%s in static/ is an error', async (_, name, content) => {
  expect(await load({ [`static/${name}`]: content })).toEqual(createExpectedError(`static/${name}:1`));
});

test.each([
  ['symbolic', symlinkSync],
  ['hard', linkSync],
])('a %s link in static/ is an error', async (_, createLink) => {
  const result = await load({}, undefined, (root) => {
    mkdirSync(join(root, 'static'));
    createLink(join(root, 'openapi/api.yaml'), join(root, 'static/data'));
  });
  expect(result).toEqual(createExpectedError('static/data:1'));
});

const OTHER_SPEC = stringify(createSpec({}, { version: '0' }));
const SPLIT_SPEC = RAW_SPEC.replace(/ {2}\/admin\/wipe:[^]*/, '  /admin/wipe: { $ref: ./part.yaml }\n');

test.each([
  [
    'a spec with a flag',
    'openapi/api.yaml',
    stringify(createSpec({ 'x-internal': 'True' })),
    { exclude: undefined },
  ],
  [
    'an overlaid spec',
    'openapi/o.yaml',
    OVERLAY,
    { exclude: undefined, overlays: 'openapi/o.yaml' },
    'openapi/api.yaml',
  ],
  ['an overlay', 'openapi/o.yaml', OVERLAY, { exclude: undefined, overlays: 'openapi/o.yaml' }],
  ['a release', 'releases/0.9.0.yaml', OTHER_SPEC, { releases: 'releases' }],
  ['a translation', 'openapi/fr.yaml', OTHER_SPEC, { locales: { fr: 'openapi/fr.yaml' } }],
])('a link to %s is an error', async (_, file, text, api, linkedFile = file) => {
  const files = { [file]: text, 'content/docs/a.mdx': `[x](@site/${linkedFile})` };
  expect(await load(files, { openapi: { ...EXCLUDING, ...api } })).toEqual(
    createExpectedError('content/docs/a.mdx:1'),
  );
});

test('a file that a $ref names is an error, as is its conversion to JSON', async () => {
  const part = createSpec().paths['/admin/wipe'];
  const files = { 'openapi/api.yaml': SPLIT_SPEC, 'openapi/part.yaml': stringify(part) };
  expect(await load({ ...files, 'content/docs/a.mdx': '[x](@site/openapi/part.yaml)' })).toEqual(
    createExpectedError('content/docs/a.mdx:1'),
  );
  expect(await load({ ...files, 'static/p.json': JSON.stringify(part) })).toEqual(
    createExpectedError('static/p.json:1'),
  );
});

test('a file that a $ref names is allowed if the download has all of it', async () => {
  const result = await load({
    'openapi/api.yaml': RAW_SPEC.replace(/\/pets:[^]*(?= {2}\/admin)/, '/pets: { $ref: ./pets.yaml }\n'),
    'openapi/pets.yaml': stringify(createSpec().paths['/pets']),
    'content/docs/a.mdx': '```yaml file=@site/openapi/pets.yaml\n```',
  });
  expect(result).toEqual({ lines: [], mentions: [] });
});

test.each([
  ['a spec that lost nothing', { openapi: 'openapi/api.yaml' }, RAW_SPEC],
  [
    'flags under showInternal',
    { openapi: { spec: 'openapi/api.yaml', showInternal: true } },
    stringify(createSpec({ 'x-internal': true })),
  ],
  [
    'an unrelated spec',
    undefined,
    stringify({ ...createSpec({}, { title: 'B' }), paths: { '/admin/wipe': { post: {} } } }),
  ],
  ["another tool's x-hidden", undefined, 'field: { x-hidden: true }'],
])('%s may be in static/', async (_, settings, text) => {
  expect((await load({ 'static/api.yaml': text }, settings)).lines).toEqual([]);
});

test('a link to a flagged file that is no spec of the site is an error', async () => {
  const files = {
    'content/docs/a.mdx': '[x](./b.yaml)',
    'content/docs/b.yaml': 'zzword: { x-internal: yes }',
  };
  expect(await load(files)).toEqual(createExpectedError('content/docs/a.mdx:1', 'marked internal'));
});

describe.each([
  ['a raw spec', '../openapi/api.yaml', 'Use /docs'],
  ['a secret file', '../.env', 'never published'],
])('%s', (_, request, message) => {
  const files = {
    '.env': 'KEY=1',
    'lib/data.js': `// import '${request}';\nexport { default } from '${request}';`,
  };

  test.each([
    ['content/components.tsx', "import data from '../lib/data';\nexport const A = () => data;"],
    ['content/slots.jsx', "export const PageTop = () => require('@site/lib/data');"],
    ['src/pages/b.jsx', "export default () => import('../../lib/data.js');"],
    ['gatsby-browser.js', "import './lib/data';"],
    ['content/docs/a.mdx', "import data from '@site/lib/data';\n\n{data}"],
  ])('that %s imports indirectly is an error', async (importer, code) => {
    expect(await load({ ...files, [importer]: code })).toEqual(createExpectedError('lib/data.js:2', message));
  });

  test('that the custom stylesheet refers to is an error', async () => {
    const settings = { openapi: EXCLUDING, theme: { customCss: 'content/a.css' } };
    const result = await load({ ...files, 'content/a.css': `a { background: url(${request}) }` }, settings);
    expect(result).toEqual(createExpectedError('content/a.css:1', message));
  });
});

test.each([
  ['redoc.html', (spec) => `<script>const state = {"options":{},"spec":${JSON.stringify(spec)}};</script>`],
  ['spec.js', (spec) => `export default JSON.parse(${JSON.stringify(JSON.stringify(spec))});`],
])('static/%s may embed a spec only without its excluded parts', async (name, embedSpec) => {
  const spec = createSpec();
  expect(await load({ [`static/${name}`]: embedSpec(spec) })).toMatchObject({
    lines: createExpectedError(`static/${name}:1`).lines,
  });
  delete spec.paths['/admin/wipe'];
  expect(await load({ [`static/${name}`]: embedSpec(spec) })).toEqual({ lines: [], mentions: [] });
});
