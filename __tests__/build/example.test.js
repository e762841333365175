import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBuildDirectory } from '../support/sites';
import { OPERATIONS, listExpectedRoutes } from '../support/tables';

const directory = getBuildDirectory('example');
const readOutput = (...path) => readFileSync(join(directory, ...path), 'utf8');
const pages = [
  ...listExpectedRoutes('acme')
    .filter(({ kind }) => kind !== 'redirect')
    .map(({ path }) => path),
  ...OPERATIONS.map(({ slug }) => `/docs/api-reference/${slug}`),
];

test('every page is a file under both names that a static host may look for', () => {
  expect(
    pages.filter((path) => path !== '/' && readOutput(path, 'index.html') !== readOutput(`${path}.html`)),
  ).toEqual([]);
  expect(readOutput('404.html')).toContain('Page Not Found');
});

test('every page has one h1, one main and no NUL byte', () => {
  const countLandmarks = (html) =>
    [html.match(/<h1\b/g)?.length, html.match(/<main\b/g)?.length, html.includes('\0')].join();
  expect(pages.filter((path) => countLandmarks(readOutput(path, 'index.html')) !== '1,1,false')).toEqual([]);
});

test("each operation's method and path are in its HTML", () => {
  const missing = OPERATIONS.filter(({ slug, method, path }) => {
    const text = readOutput('docs/api-reference', slug, 'index.html').replace(/<[^>]*>/g, '');
    return !text.includes(method) || !text.includes(path);
  });
  expect(missing).toEqual([]);
});

test('every link and resource of every page exists', () => {
  const targets = new Set(
    pages.flatMap((path) =>
      [...readOutput(path, 'index.html').matchAll(/<[^<>]* (?:href|src)="(\/[^"#?]*)/g)].map(
        ([, url]) => url,
      ),
    ),
  );
  expect(targets.size).toBeGreaterThan(400);
  expect([...targets].filter((url) => !existsSync(join(directory, decodeURIComponent(url))))).toEqual([]);
});

test('pages are data: no guide is a webpack module, and there are no source maps', () => {
  const scripts = readdirSync(directory).filter((name) => /\.(js|map)$/.test(name));
  expect(scripts.filter((name) => /content-file-path|\.map$/.test(name))).toEqual([]);
  expect(scripts.length).toBeLessThan(50);
});
