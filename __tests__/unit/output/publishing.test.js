import { getMarkdownExportPath } from '../../../src/site/urls/markdown-path';
import { publishingOutputs } from '../../../src/output/sources';
import { createTempDirectory } from '../../support/directories';
import { loadSite } from '../../../src/site/load-site';
import { createMarkdownFile, readPublishingOutput, publishTestSite } from '../../support/published';

const SPEC = {
  openapi: '3.1.0',
  info: { title: 'Pets', version: '1' },
  paths: {
    '/pets': {
      get: { operationId: 'ListPets', summary: 'List pets', responses: { 200: { description: 'OK' } } },
    },
  },
};

let site;
let output;
beforeAll(async () => {
  const root = createTempDirectory({
    'content/site.yaml': JSON.stringify({
      title: 'Site',
      tagline: 'All about it.',
      url: 'https://example.com',
      baseUrl: '/b',
    }),
    'openapi/api.json': JSON.stringify(SPEC),
    'content/docs/intro.md': '# Unreleased',
    'content/versions/1.0/intro.md':
      '# Intro [draft]\n\nSee [pets](api:ListPets).\n\n:::note\nMind this.\n:::',
    'content/versions/1.0/How to/second (2).md': createMarkdownFile({ title: 'Second', sidebar_position: 2 }),
    'content/versions/1.0/How to/then.md': createMarkdownFile({ title: 'First', sidebar_position: 1 }),
    'content/versions/1.0/secret.md': createMarkdownFile({ title: 'Secret', unlisted: true }),
    'content/i18n/fr/versions/1.0/intro.md': '# Début',
    'content/blog/2025-01-02-news.md': '# News',
    'content/redirects.yaml': '/old: /docs/intro',
  });
  site = await loadSite(root);
  output = await readPublishingOutput(site);
});

test.each([
  ['/docs/intro', '/docs/intro.md', '# Intro \\[draft]'],
  ['/docs/next/intro', '/docs/next/intro.md', '# Unreleased'],
  ['/fr/docs/intro', '/fr/docs/intro.md', '# Début'],
  ['/docs/secret', '/docs/secret.md', '# Secret'],
  ['/docs/next', '/docs/next/intro.md', '# Unreleased'],
  ['/docs/api-reference/list-pets', '/docs/api-reference/list-pets.md', '# List pets'],
  ['/fr/docs/api-reference/list-pets', '/fr/docs/api-reference/list-pets.md', '# List pets'],
])('the Markdown export of %s is %s', (path, markdownExport, heading) => {
  expect(getMarkdownExportPath(site.routes.get(path))).toBe(markdownExport);
  expect(output[markdownExport].split('\n')[0]).toBe(heading);
});

test('a Markdown export has full URLs and no components', () => {
  expect(output['/docs/intro.md']).toContain('[pets](https://example.com/b/docs/api-reference/list-pets)');
  expect(output['/docs/intro.md']).toContain('> **Note**\n>\n> Mind this.');
});

test('a doc at the root of the site has /index.md', async () => {
  const published = await publishTestSite({ 'content/docs/index.md': '# Home' }, { docs: { path: '/' } });
  expect(published.output['/index.md']).toBe('# Home\n');
  expect(publishingOutputs.some((source) => source.serves('/index.md', published.site))).toBe(true);
});

test("llms.txt lists the default locale's latest pages, in sidebar order", () => {
  expect(output['/llms.txt'].split('\n## Optional')[0]).toBe(`# Site

> All about it.

## Guides

- [Intro \\[draft\\]](https://example.com/b/docs/intro.md): See pets.

## How to

- [First](https://example.com/b/docs/How%20to/then.md): Text.
- [Second](https://example.com/b/docs/How%20to/second%20%282%29.md): Text.

## Pets

- [List pets](https://example.com/b/docs/api-reference/list-pets.md): GET /pets
`);
});

test('llms-full.txt contains the full text of the pages in llms.txt', () => {
  const text = output['/llms-full.txt'];
  expect(text.match(/^# .*/gm)).toEqual([
    '# Site',
    '# Intro \\[draft]',
    '# First',
    '# Second',
    '# List pets',
  ]);
  expect(text).toContain(`Source: https://example.com/b/docs/intro\n\n${output['/docs/intro.md']}`);
});

test('exactly the files that are written are served', () => {
  const isServed = (path) => publishingOutputs.filter((source) => source.serves(path, site)).length;
  expect(Object.keys(output).filter((path) => isServed(path) !== 1)).toEqual([]);
  const near = [...site.routes.keys(), '/old', '/missing'].flatMap((path) =>
    ['', '.md', '.html', '/index.html', '/rss.xml', '/atom.xml'].map((ending) => path + ending),
  );
  expect(
    [...near, '/index.md', '/sitemap-1.xml'].filter((path) => isServed(path) && !(path in output)),
  ).toEqual([]);
});
