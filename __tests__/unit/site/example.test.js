import { checkExamples } from '../../../src/checks/examples';
import { listPages } from '../../../src/checks/report';
import { getText } from '../../../src/markdown/shared/tree';
import { loadSite } from '../../../src/site/load-site';
import { openCache } from '../../../src/support/cache';
import { createDiskFiles } from '../../../src/support/site-files';
import { loadSiteInMemory } from '../../support/site-in-memory';
import { ROOT } from '../../support/sites';
import { OPERATIONS, listExpectedRoutes } from '../../support/tables';

const disk = createDiskFiles(ROOT);
const cache = openCache('never-saved', '');

/** The example site after `edit` has changed its files. */
function editedExample(edit) {
  const names = ['content', 'openapi', 'static'].flatMap((directory) => disk.list(directory));
  const files = Object.fromEntries(
    names.map((name) => [
      name,
      /\.(mdx?|ya?ml)$/.test(name) ? edit(name, disk.text(name)) : disk.bytes(name),
    ]),
  );
  return loadSiteInMemory(files, { cache });
}

function expectRoutes(site, slug) {
  const kinds = new Map(listPages(site).map(({ path, kind }) => [path, kind]));
  const redirects = new Map(site.redirects.map(({ from, to }) => [from, to]));
  const expected = listExpectedRoutes(slug).map((route) =>
    route.path === '/blog' ? { ...route, kind: 'blog' } : route,
  );
  expect(
    expected.map(({ path }) => ({ path, kind: kinds.get(path), to: redirects.get(path) ?? '' })),
  ).toEqual(expected);
  // The introduction of the older API version is the one page of these kinds that the list lacks.
  expect(kinds.delete('/docs/api-reference/0.9')).toBe(true);
  for (const kind of ['doc', 'category', 'changelog', 'redirect']) {
    expect([...kinds.values()].filter((candidate) => candidate === kind)).toHaveLength(
      expected.filter((route) => route.kind === kind).length,
    );
  }
}

let site;
beforeAll(async () => (site = await loadSite(ROOT, { checkOnly: true, cache })));

test('the example site has every route, and no problem', () => {
  expect(site.problems).toEqual([]);
  expectRoutes(site, 'acme');
});

test('the example site has the 224 operations, each with a summary and a description of its own', () => {
  const { operations } = site.reference.models[0];
  const row = ({ method, path, operationId, slug, tag, tags = [tag], since }) =>
    [method, path, operationId, slug, tags[0], since].join(' ');
  expect(operations.map(row).sort()).toEqual(OPERATIONS.map(row).sort());
  for (const field of ['summary', 'description'])
    expect(new Set(operations.map((operation) => operation[field]).filter(Boolean)).size).toBe(224);
});

test('each changelog entry adds the operations of its release', () => {
  for (const { release } of site.docs.filter((doc) => doc.release)) {
    expect([release.version, release.addedOperations.length]).toEqual([
      release.version,
      OPERATIONS.filter(({ since }) => since === release.version).length,
    ]);
  }
});

test('every tag is called by a checked example in a guide', () => {
  const blocks = site.docs.filter(({ release }) => !release).flatMap(({ parsed }) => parsed.codeBlocks);
  const called = new Set(checkExamples(blocks, site.reference.models, 'error').operations);
  expect(
    site.reference.models[0].tags
      .filter(({ operations }) => !operations.some(({ key }) => called.has(key)))
      .map(({ name }) => name),
  ).toEqual([]);
});

test('one edit renames the product in every route and in all prose', async () => {
  const renamed = await editedExample((name, text) =>
    name === 'content/site.yaml'
      ? text.replace('name: Acme', 'name: Globex').replace('slug: acme', 'slug: globex')
      : text,
  );
  expect(renamed.lines).toEqual([]);
  expectRoutes(renamed, 'globex');
  const visibleText = [...renamed.routes.values()].map((route) =>
    JSON.stringify([renamed.getLayoutData(route), getText(route.page?.body.tree ?? [])]),
  );
  const everything = [...visibleText, JSON.stringify(renamed.reference.models[0].bundled)].join('\n');
  expect(everything.match(/.{0,30}(acme|\{product[.\w]*\}).{0,30}/gi)).toBeNull();
  expect(everything).toContain('Globex');
});

/** Python and JavaScript samples are not checked. */
const withoutPrograms = (text) =>
  text.replace(/^```(python|js|javascript)\b[^]*?^```/gm, (block) => block.replace(/./g, ''));
const linesWith = (pattern) =>
  [...disk.list('content/docs'), ...disk.list('content/pages'), ...disk.list('content/blog')].flatMap(
    (file) =>
      withoutPrograms(disk.text(file))
        .split('\n')
        .flatMap((text, index) => (pattern.test(text) ? [`${file}:${index + 1}`] : [])),
  );
const errorLines = ({ problems }) =>
  problems.filter(({ severity }) => severity === 'error').map(({ file, line }) => `${file}:${line}`);

test('renaming a field fails at each line that sends it', async () => {
  const edited = await editedExample((name, text) =>
    name.startsWith('openapi/')
      ? text.replace(/\bencoding:(?=\s+(type|\$ref|description|BASE64|UTF8))/g, 'contentEncoding:')
      : text,
  );
  const used = linesWith(/"encoding":/);
  expect(used.length).toBeGreaterThan(2);
  expect(errorLines(edited)).toEqual(expect.arrayContaining(used));
});

test('removing an operation fails at each line that links or calls it', async () => {
  const edited = await editedExample((name, text) =>
    name === 'openapi/api.yaml'
      ? text.replace(/^ {2}'?\/documents\/\{documentId\}\/purge'?:.*\n(^ {4}.*\n)*/m, '')
      : text,
  );
  const used = linesWith(/api:PurgeDocument|\/purge\b/);
  expect(used.length).toBeGreaterThan(2);
  expect(errorLines(edited)).toEqual(expect.arrayContaining(used));
});
