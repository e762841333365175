import { generateKeyPairSync } from 'node:crypto';
import { stringify } from 'yaml';
import { loadSiteInMemory } from '../../support/site-in-memory';
import { createOkResponses, createSpec } from '../../support/specs';

const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
const PEM = privateKey.export({ type: 'pkcs8', format: 'pem' });
const JWK = privateKey.export({ format: 'jwk' });

const toJson = (value) => JSON.stringify(value, null, 1);
const createSpecFile = (fields, schema = { type: 'object' }) =>
  toJson(createSpec({ '/keys': { get: { ...createOkResponses(schema), ...fields } } }));
const listProblems = async (files) =>
  (await loadSiteInMemory({ 'content/docs/a.md': '# A', ...files })).lines;

test.each(
  [
    ['a description', 'openapi/api.json', createSpecFile({ description: `Use:\n\n${PEM}` })],
    ['an example', 'openapi/api.json', createSpecFile({}, { examples: [{ key: PEM }] })],
    ['a JSON Web Key', 'openapi/api.json', createSpecFile({}, { example: JWK }), '"example"'],
    ['an unlisted operation', 'openapi/api.json', createSpecFile({ description: PEM, 'x-hidden': true })],
    ['front matter', 'content/docs/a.md', `---\ntitle: A\ndescription: ${JSON.stringify(PEM)}\n---\n`],
    ['the settings', 'content/site.yaml', toJson({ title: 'A', tagline: PEM })],
    ['a JSON Web Key in YAML', 'static/key.yaml', stringify(JWK), 'kty'],
    [
      'an overlay',
      'openapi/o.json',
      toJson({ overlay: '1.1.0', actions: [{ target: '$.info', update: { description: PEM } }] }),
      'BEGIN',
      { overlays: 'openapi/o.json' },
    ],
    [
      'a translation',
      'openapi/fr.json',
      createSpecFile({ description: PEM }),
      'BEGIN',
      { locales: { fr: 'openapi/fr.json' } },
    ],
  ].map(([title, file, text, marker = 'BEGIN', settings]) => ({ title, file, text, marker, settings })),
)('a private key in $title is an error at its line', async ({ file, text, marker, settings }) => {
  const line = file.startsWith('static/') ? 1 : text.split('\n').findIndex((row) => row.includes(marker)) + 1;
  const siteSettings = {
    openapi: { spec: 'openapi/api.json', ...settings },
    i18n: settings?.locales && { defaultLocale: 'en', locales: ['en', 'fr'] },
  };
  const lines = await listProblems({
    'content/site.yaml': toJson(siteSettings),
    'openapi/api.json': createSpecFile({ description: 'Lists keys.' }),
    [file]: text,
  });
  expect(lines).toEqual([expect.stringMatching(`^${file}:${line}: error: .*private key`)]);
});

test.each([
  ['in an internal operation', { description: PEM, 'x-internal': true }],
  ['in gateway configuration', { 'x-kong-plugin-jwt': { key: PEM } }],
  ['in a comment', { description: `Lists keys.\n\n<!-- ${PEM} -->` }],
  ['that is shortened', { description: `${PEM.slice(0, 90)}...\n-----END PRIVATE KEY-----` }],
])('a spec may have a private key %s', async (_, fields) => {
  expect(await listProblems({ 'openapi/api.json': createSpecFile(fields) })).toEqual([]);
});
