import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getBuildDirectory } from '../support/sites';

const getOutputPath = (path) => join(getBuildDirectory('markdown'), path.replace('/manual/', ''));
const readOutput = (path) => readFileSync(getOutputPath(path), 'utf8');
const getChunkName = (name) =>
  JSON.parse(readOutput(`page-data/docs/${name}/page-data.json`)).componentChunkName;

/** The HTML of the page's Markdown. React's generated ids depend on the components above it. */
function getContentHtml(name) {
  const html = readOutput(`docs/${name}/index.html`);
  const start = html.indexOf('<p>Acme keeps');
  return html
    .slice(start, html.indexOf('</section>', html.indexOf('data-footnotes')))
    .replace(/_R_\w+?_/g, ':id:');
}

test('only a page with code is compiled to a module', () => {
  expect(getChunkName('as-data')).toBe(getChunkName('tabs'));
  expect(getChunkName('as-module')).not.toBe(getChunkName('tabs'));
});

test('a page has the same HTML as data and as a module', () => {
  expect(getContentHtml('as-data')).toMatch(/^<p>Acme keeps.*role="tablist".*srcSet=.*A plain text file/is);
  expect(readOutput('docs/as-module/index.html')).toContain('add up to <!-- -->42');
  expect(getContentHtml('as-module')).toBe(getContentHtml('as-data'));
});

test('every file that a page refers to is published, below the base URL', () => {
  const urls = getContentHtml('as-data').match(/[^" ]*\/(_refbook|img)\/[^" ]+/g);
  expect(urls.length).toBeGreaterThan(6);
  expect(urls.filter((url) => !url.startsWith('/manual/') || !existsSync(getOutputPath(url)))).toEqual([]);
});

test("a page's custom code runs at build time", () => {
  const html = readOutput('docs/own-code/index.html').replaceAll('<!-- -->', '');
  for (const text of [
    'Kept by the Platform team?',
    'ACME',
    'Hello, reader!',
    'Count: 2',
    'content="noarchive"',
  ]) {
    expect(html).toContain(text);
  }
});

test.each(['index.html', 'docs/as-data/index.html', 'docs/own-code/index.html'])('%s has one h1', (path) => {
  expect(readOutput(path).match(/<h1[ >]/g)).toHaveLength(1);
});

test('with a front matter title and a leading heading, the heading is the only h1 and the title is in the head', () => {
  const html = readOutput('docs/two-titles/index.html');
  expect(html.match(/<h1.*?<\/h1>/g)).toEqual(['<h1>A longer heading</h1>']);
  expect(html).toMatch(/<title[^>]*>Short title/);
  expect(html).toMatch(/aria-current="page"[^>]*>(<[^>]+>)*Short title/);
  expect(readOutput('docs/two-titles.md')).toBe('# A longer heading\n\nText.\n');
});
