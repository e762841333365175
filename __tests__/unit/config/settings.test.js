import { loadSettings } from '../../../src/config/load-settings';
import { createMemoryFiles } from '../../../src/support/site-files';

function load(text, env = {}) {
  const { settings, problems } = loadSettings(createMemoryFiles({ 'content/site.yaml': text }), env);
  return { settings, problems: problems.map(({ line, message }) => `${line}: ${message}`) };
}

const PRODUCT = 'product: { name: Globex, slug: globex }\n';

test.each([
  ['a number as text', 'title: 2024', { title: '2024' }],
  ['a version as text', 'title: 1.10', { title: '1.10' }],
  ['an unquoted colon', 'title: Docs: the manual', { title: 'Docs: the manual' }],
  ['no space after the colon', 'title:Docs\ntagline: Hi', { title: 'Docs' }],
  ['a lone line with no space', 'title:Docs', { title: 'Docs' }],
  ['tabs', 'blog:\n\tpostsPerPage: "5"', { blog: { postsPerPage: 5 } }],
  ['no-break spaces', 'blog:\n\u00a0\u00a0title:\u00a0News', { blog: { title: 'News' } }],
  [
    'a no-break space in a list',
    'navbar:\n  items:\n    - label:\u00a0A',
    { navbar: { items: [{ label: 'A' }] } },
  ],
  ['a pasted code fence', '```yaml\ntitle: Docs\n```\n', { title: 'Docs' }],
  ['JSON with comments', '// Ours\n{\n  // The name\n  "title": "Docs"\n}', { title: 'Docs' }],
  ['yes', 'navbar:\n  hideOnScroll: yes', { navbar: { hideOnScroll: true } }],
  ['an unquoted colour', 'theme:\n  primaryColor: #2952cc', { theme: { primaryColor: '#2952cc' } }],
  ['keys with no value', 'title:\nnavbar:\nfooter:\n  links:', { footer: { links: [] } }],
  ['only comments', '# nothing yet', { baseUrl: '/' }],
  ['a base URL without slashes', 'baseUrl: help/v2', { baseUrl: '/help/v2/' }],
  ['a bare placeholder', `${PRODUCT}title: {product.name}`, { title: 'Globex' }],
  ['a leading placeholder', `${PRODUCT}title: {product.name} docs`, { title: 'Globex docs' }],
  ['a placeholder in a path', `${PRODUCT}docs:\n  path: /{product}`, { docs: { path: '/globex' } }],
  ['one spec as text', 'openapi: api.yaml', { openapi: [{ spec: 'api.yaml', tryIt: false }] }],
  [
    'anchors',
    'navbar:\n  logo: &logo { src: a.svg }\nfooter:\n  logo: { <<: *logo, alt: A }',
    { footer: { logo: { src: 'a.svg', alt: 'A' } } },
  ],
])('reads %s', (_, text, expected) => {
  expect(load(text)).toMatchObject({ settings: expected, problems: [] });
});

test.each([
  ['titel: Docs', '1: "titel" is not a known key. Did you mean "title"?'],
  [
    '\ncolorMode:\n  zzz: 1',
    '3: "colorMode.zzz" is not a known key. Use one of defaultMode, disableSwitch, respectPrefersColorScheme.',
  ],
  [
    'colorMode:\n  defaultMode: drak',
    '2: "colorMode.defaultMode" is "drak", but must be one of light, dark. Did you mean "dark"?',
  ],
  [
    'navbar:\n  items:\n    - label: A\n    - postion: left',
    '4: "navbar.items[1].postion" is not a known key. Did you mean "position"?',
  ],
  ['product:\n  name: A', '1: "product.slug" is missing. Add it, as text.'],
  ['blog:\n  postsPerPage: 0', '2: "blog.postsPerPage" is 0, but must be more than 0.'],
  [
    'openapi:\n  - spec: a.yaml\n    tryit: true',
    '3: "openapi[0].tryit" is not a known key. Did you mean "tryIt"?',
  ],
  [
    'url: https://example.com/docs',
    '1: "url" is "https://example.com/docs", but must be an origin such as https://docs.example.com (a path goes in baseUrl).',
  ],
  [
    'theme:\n  customCss: a.css',
    "2: The stylesheet a.css does not exist. Give its path from the site's directory, such as content/custom.css.",
  ],
  ['title: A\ntitle: B', '2: This key is given twice. Remove one.'],
  ['- title', '1: The content is a list, but must be a group of "key: value" lines.'],
  [
    'tagline: a\ntitle: ${NOPE}',
    '2: The environment variable NOPE is not set. Set it, or give a fallback: ${NOPE:-value}.',
  ],
])('%j is reported with its cause and fix', (text, problem) => {
  expect(load(text).problems).toEqual([problem]);
});

test('reports every wrong setting and keeps the right ones', () => {
  const { settings, problems } = load(`${PRODUCT}titel: A\nblog: { postsPerPage: many }\ntagline: Kept`);
  expect(problems.map((problem) => problem[0])).toEqual(['2', '3']);
  expect(settings).toMatchObject({
    tagline: 'Kept',
    product: { slug: 'globex' },
    blog: { postsPerPage: 10 },
  });
});

test('takes values from the environment, as text', () => {
  const text = 'title: ${NAME}\ntagline: $${kept} ${OTHER:-fallback}\ngtag:\n  trackingId: ${GTAG:-}';
  const { settings, problems } = load(text, { NAME: 'a: [b' });
  expect(problems).toEqual([]);
  expect(settings).toMatchObject({ title: 'a: [b', tagline: '${kept} fallback' });
  expect(settings.gtag.trackingId).toBeUndefined();
});

test('rejects aliases that expand without bound', () => {
  const levels = Array.from(
    { length: 20 },
    (_, index) => `a${index + 1}: &a${index + 1} [*a${index}, *a${index}, *a${index}]`,
  );
  expect(load(['a0: &a0 [x]', ...levels].join('\n')).problems).toEqual([
    expect.stringMatching(/^2: An alias/),
  ]);
});
