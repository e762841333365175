import { loadDocsInMemory } from '../../support/site-in-memory';

const load = (text, others) =>
  loadDocsInMemory({ 'new.md': '## Part', 'b.md': '' }, { 'content/redirects.yaml': text, ...others });

test('a chain leads to its end, whatever form its paths have', async () => {
  const { redirects, lines } = await load(
    '/a/: /b.html\n/b: /docs/new/#part\n/caf%C3%A9: https://example.com/x',
  );
  expect(lines).toEqual([]);
  expect(redirects.map(({ from, to }) => [from, to])).toEqual([
    ['/a', '/docs/new#part'],
    ['/b', '/docs/new#part'],
    ['/café', 'https://example.com/x'],
  ]);
});

test('each locale has its own redirects', async () => {
  const { redirects } = await load('/old: /docs/new', { 'content/i18n/fr/docs/b.md': '' });
  expect(redirects.map(({ from, to }) => [from, to])).toEqual([
    ['/old', '/docs/new'],
    ['/fr/old', '/fr/docs/new'],
  ]);
});

test('a link to an old path goes straight to the new one', async () => {
  const { docs } = await load('/old: /docs/new', { 'content/docs/b.md': '[x](/old#part)' });
  expect(JSON.stringify(docs[0].body.tree)).toContain('"/docs/new#part"');
});

test.each([
  ['/a: /b\n/b: /a', '1: error: These redirects form a loop: /a -> /b -> /a. Point one at a page.'],
  [
    '\n/a: /docs/neww',
    '2: error: /a redirects to /docs/neww, which is not a page. Did you mean "/docs/new"?',
  ],
  [
    '/docs/b: /docs/new',
    '1: error: /docs/b redirects to /docs/new, but it is also the page of content/docs/b.md. Remove the redirect or move the page.',
  ],
  [
    '/a: /docs/b\n/a/: /docs/new',
    '2: error: /a redirects to both /docs/b (line 1) and /docs/new. Remove one.',
  ],
  [
    '/a: javascript:alert(1)',
    '1: error: /a redirects to javascript:alert(1). Give a path in this site, or an http or https URL.',
  ],
  [
    '/a?x=1: /docs/b',
    '1: error: /a?x=1 cannot be redirected. Give only its path, with no host, query or hash.',
  ],
])('%j is reported with its cause and fix', async (text, problem) => {
  expect((await load(text)).lines[0]).toBe(`content/redirects.yaml:${problem}`);
});
