import { join } from 'node:path';
import { createTempDirectory, writeFiles } from '../../support/directories';
import { describeWithNginx, startNginx } from '../../support/nginx';
import { publishTestSite } from '../../support/published';

const DIGEST = '0123456789abcdef0123';
const DOCS = ['intro', 'next.js', 'v1.13.0', 'Café $5', `commit-${DIGEST}`];
const REDIRECTS = {
  '/old': '/docs/intro',
  '/old folder/中文': '/docs/Café $5',
  '/it\'s "quoted"; {x} $uri': '/docs/intro',
  '/section': '/docs/intro?tab=a#part',
  '/away': 'https://example.com/a b?cost=$5',
};

/** What Gatsby would write for the site's pages, beside what Refbook writes. */
async function serveSite(baseUrl) {
  const docs = Object.fromEntries(DOCS.map((name) => [`content/docs/${name}.md`, `# ${name}`]));
  const { site, output } = await publishTestSite(
    { ...docs, 'content/redirects.yaml': JSON.stringify(REDIRECTS) },
    { baseUrl },
  );
  expect(site.problems).toEqual([]);
  const root = createTempDirectory();
  const directory = join(root, baseUrl);
  for (const path of [...site.routes.keys()].filter((path) => path !== '/404.html'))
    writeFiles(directory, {
      [`${path}/index.html`]: `page ${path}`,
      [`page-data${path}/page-data.json`]: '{}',
    });
  writeFiles(directory, {
    ...output,
    '404.html': 'missing',
    [`app-${DIGEST}.js`]: '',
    [`_refbook/${DIGEST}/spec.yaml`]: '',
    [`_refbook/assets/${DIGEST}/demo.svg`]: '',
    'custom.js': '',
    'demo.html': 'own file',
    'demo/index.html': 'own folder',
  });
  return startNginx(root, join(directory, '_refbook/nginx.conf'));
}

describeWithNginx('the nginx include', () => {
  describe.each([
    ['/', ''],
    ['/v1.0/manual/', '/v1.0/manual'],
    ['/my(docs);$uri/', '/my(docs);%24uri'],
  ])('under %s', (baseUrl, base) => {
    let nginx;
    beforeAll(async () => void (nginx = await serveSite(baseUrl)));
    afterAll(() => nginx?.stop());

    test.each([
      ['/old', '/docs/intro'],
      ['/old/', '/docs/intro'],
      ['/old.html', '/docs/intro'],
      ['/old/index.html?a=1&b=%20', '/docs/intro?a=1&b=%20'],
      ['/old%20folder/%E4%B8%AD%E6%96%87', '/docs/Caf%C3%A9%20%245'],
      ["/it's%20%22quoted%22;%20%7Bx%7D%20$uri", '/docs/intro'],
      ['/section', '/docs/intro?tab=a#part'],
      ['/section?q=1', '/docs/intro?tab=a&q=1#part'],
      ['/docs/intro/', '/docs/intro'],
      ['/docs/intro.html?next=/a.html', '/docs/intro?next=/a.html'],
      ['/docs/v1.13.0/index.html', '/docs/v1.13.0'],
      ['/docs/Caf%C3%A9%20$5/', '/docs/Caf%C3%A9%20$5'],
      ['/index.html?a', '/?a'],
    ])('%s redirects to %s', async (from, to) => {
      expect(await nginx.get(base + from)).toMatchObject({ status: 301, location: base + to });
    });

    test('a redirect can leave the site', async () => {
      expect((await nginx.get(`${base}/away`)).location).toBe('https://example.com/a%20b?cost=%245');
    });

    test('the base URL gains its slash', async () => {
      expect(await nginx.get(base || '/')).toMatchObject(base ? { location: `${base}/` } : { status: 200 });
    });

    test.each(['/', '/docs', ...DOCS.map((name) => `/docs/${name}`)])('%s is revalidated', async (path) => {
      expect(await nginx.get(base + encodeURI(path))).toMatchObject({
        status: 200,
        body: `page ${path}`,
        'cache-control': 'no-cache',
        'content-type': 'text/html; charset=utf-8',
        'x-frame-options': 'DENY',
      });
    });

    test.each([
      [`/app-${DIGEST}.js`, 'application/javascript', 'public, max-age=31536000, immutable'],
      [`/_refbook/${DIGEST}/spec.yaml`, 'text/yaml', 'public, max-age=31536000, immutable'],
      [`/page-data/docs/commit-${DIGEST}/page-data.json`, 'application/json', 'no-cache'],
      [`/docs/commit-${DIGEST}.md`, 'text/markdown; charset=utf-8', 'no-cache'],
      ['/custom.js', 'application/javascript', 'no-cache'],
      ['/docs/intro.md', 'text/markdown; charset=utf-8', 'no-cache'],
      ['/llms.txt', 'text/plain; charset=utf-8', 'no-cache'],
      ['/demo.html', 'text/html', 'no-cache'],
      ['/demo/', 'text/html', 'no-cache'],
    ])('%s is %s, %s', async (path, type, cache) => {
      const response = await nginx.get(base + path);
      expect(response).toMatchObject({ status: 200, 'cache-control': cache });
      expect(response['content-type']).toContain(type);
    });

    test.each([
      '/nothing',
      '/nothing/',
      '/nothing.html',
      `/gone-${DIGEST}.js`,
      '/_refbook/nginx.conf',
      '/_headers',
    ])('%s is the not-found page', async (path) => {
      const response = await nginx.get(base + path);
      expect(response).toMatchObject({ status: 404, body: 'missing' });
      expect(response['cache-control'] ?? '').not.toContain('immutable');
    });

    test("a hashed document is cached, and keeps the server block's headers", async () => {
      expect(await nginx.get(`${base}/_refbook/assets/${DIGEST}/demo.svg`)).toMatchObject({
        status: 200,
        'cache-control': 'max-age=31536000',
        'x-frame-options': 'DENY',
      });
    });

    test('a doubled slash does not become a link to another host', async () => {
      expect((await nginx.get(`/${base}/docs/intro/`)).location).toBeUndefined();
    });

    test('nginx logs no error', () => expect(nginx.log()).not.toMatch(/\[(warn|crit|alert|emerg)\]/));
  });
});
