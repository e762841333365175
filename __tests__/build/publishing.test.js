import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithNginx, startNginx } from '../support/nginx';
import { getBuildDirectory } from '../support/sites';

const directory = getBuildDirectory('example');
const readOutput = (path) => readFileSync(join(directory, path), 'utf8');
const extractPaths = (text, pattern) =>
  [...text.matchAll(pattern)].map((match) => decodeURIComponent(match[1]));

test('every page in the sitemap is built, and has that canonical URL', () => {
  const urls = [...readOutput('sitemap.xml').matchAll(/<loc>(.*?)<\/loc>/g)].map((match) => match[1]);
  const hasCanonicalUrl = (url) =>
    readOutput(`${decodeURIComponent(new URL(url).pathname)}/index.html`).includes(
      `rel="canonical" href="${url}"`,
    );
  expect(urls.length).toBeGreaterThan(300);
  expect(urls.filter((url) => !hasCanonicalUrl(url))).toEqual([]);
});

test('every link of llms.txt is a file or a page, and llms-full.txt contains every Markdown export', () => {
  const paths = extractPaths(readOutput('llms.txt'), /\]\(https:\/\/docs\.example\.com(.*?)\)/g);
  expect(paths.filter((path) => !existsSync(join(directory, path)))).toEqual([]);
  // The full text has one version of the API.
  const markdownExports = paths.filter((path) => path.endsWith('.md') && !path.includes('/0.9/'));
  expect(markdownExports.filter((path) => path.startsWith('/docs/api-reference/'))).toHaveLength(224);
  const full = readOutput('llms-full.txt');
  expect(markdownExports.filter((path) => !full.includes(readOutput(path).trim()))).toEqual([]);
  expect(full).not.toMatch(/\{product|\]\(api:|<\/?(Tabs|TabItem|Steps)\b|^:::/m);
});

test('every script and stylesheet that _headers calls immutable has a digest in its name', () => {
  const rules = extractPaths(readOutput('_headers'), /^\/(.*)\n.*immutable/gm);
  const patterns = rules.map((rule) => new RegExp(`^${rule.replaceAll('.', '\\.').replaceAll('*', '.*')}$`));
  const kept = readdirSync(directory, { recursive: true })
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => /\.(js|css)$/.test(name) && patterns.some((pattern) => pattern.test(name)));
  expect(kept).toContainEqual(expect.stringMatching(/^app-/));
  expect(kept.filter((name) => !/[0-9a-f]{20}/.test(name))).toEqual([]);
});

describeWithNginx('the example site behind nginx', () => {
  let nginx;
  beforeAll(async () => void (nginx = await startNginx(directory, join(directory, '_refbook/nginx.conf'))));
  afterAll(() => nginx?.stop());

  test('agrees with every rule of _redirects, and each target is a page', async () => {
    const rules = [...readOutput('_redirects').matchAll(/^(\S+) (\S+) 301$/gm)];
    expect(rules).toHaveLength(37 * 4);
    for (const [, from, to] of rules) {
      expect(await nginx.get(`${from}?a=1`)).toMatchObject({ status: 301, location: `${to}?a=1` });
      expect((await nginx.get(to)).status).toBe(200);
    }
  });

  test('a page is revalidated, and its scripts are cached', async () => {
    const page = await nginx.get('/docs/tutorials/FileSync%20CLI/Pre-Hook');
    expect(page).toMatchObject({ status: 200, 'cache-control': 'no-cache' });
    const scripts = extractPaths(
      page.body,
      /<(?:script [^>]*src|link rel="modulepreload"[^>]*href)="(\/[^"]+)"/g,
    );
    expect(scripts.length).toBeGreaterThan(0);
    for (const script of scripts) expect((await nginx.get(script))['cache-control']).toContain('immutable');
  });

  test('an unknown path is the not-found page', async () => {
    expect(await nginx.get('/docs/nothing')).toMatchObject({
      status: 404,
      body: expect.stringContaining('Page Not Found'),
    });
  });
});
