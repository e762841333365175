import sharp from 'sharp';
import { socialCardsOutput } from '../../../src/output/social-cards';
import { renderText } from '../../../src/output/social-cards/text';
import {
  loadDocsInMemory,
  getLayoutDataByPath,
  createFrontMatter,
  SMALL_SPEC,
} from '../../support/site-in-memory';

const ON = 'url: https://x.example\nbaseUrl: /m/\nsocialCards: { enabled: true }\n';
const createLogo = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="${fill}"/></svg>`;
const BRANDED = `${ON}theme: { primaryColor: '#0b6b5d' }\nnavbar: { logo: { src: logo.svg } }`;

const createSite = (settings, docs = {}, files = {}) =>
  loadDocsInMemory(
    { 'a.md': '# A <b> & "c"\n\nText.', 'b.md': '# B', ...docs },
    {
      'content/site.yaml': settings,
      'openapi/api.yaml': SMALL_SPEC,
      'static/logo.svg': createLogo('red'),
      ...files,
    },
  );
const getImageUrl = (site, path) => getLayoutDataByPath(site, path).layout.head.image;

test('social cards are off by default', async () => {
  const site = await createSite('url: https://x.example');
  expect([socialCardsOutput.files(site), getImageUrl(site, '/docs/a')]).toEqual([[], undefined]);
});

test("each page names a card that is written, in the site's colour and with its logo", async () => {
  const site = await createSite(BRANDED);
  const files = new Map(
    socialCardsOutput.files(site).map((file) => [`https://x.example/m${file.path}`, file]),
  );
  const listed = [...site.routes.values()].filter(({ unlisted }) => !unlisted);
  expect(listed.filter(({ path }) => !files.has(getImageUrl(site, path)))).toEqual([]);
  const image = sharp(await files.get(getImageUrl(site, '/docs/a')).make());
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const isNear = (x, y, colour) =>
    colour.every((value, n) => Math.abs(data[(y * 1200 + x) * 3 + n] - value) < 8);
  expect([info.width, info.height]).toEqual([1200, 630]);
  expect([isNear(600, 625, [0x0b, 0x6b, 0x5d]), isNear(108, 92, [255, 0, 0])]).toEqual([true, true]);
});

test('a card keeps its path, and so is not rendered again, until its content changes', async () => {
  const getCardPath = async (...changes) => getImageUrl(await createSite(...changes), '/docs/a');
  const first = await getCardPath(BRANDED);
  expect(await getCardPath(BRANDED, { 'a.md': '# A <b> & "c"\n\nText.\n\nMore.', 'b.md': '# C' })).toBe(
    first,
  );
  expect(await getCardPath(BRANDED, { 'a.md': '# A\n\nText.' })).not.toBe(first);
  expect(await getCardPath(BRANDED.replace('0b6b5d', '000'))).not.toBe(first);
  expect(await getCardPath(BRANDED, {}, { 'static/logo.svg': createLogo('blue') })).not.toBe(first);
});

test("a page's image overrides its card, and the site's image stays on the home page", async () => {
  const site = await createSite(`${ON}image: logo.svg`, {
    'b.md': createFrontMatter('image: https://y.example/b.png'),
  });
  expect(['/docs/b', '/'].map((path) => getImageUrl(site, path))).toEqual([
    'https://y.example/b.png',
    'https://x.example/m/logo.svg',
  ]);
});

test.each([
  'word '.repeat(5000),
  'W'.repeat(500),
  '文書'.repeat(300),
  '<a> &amp; \0 \ud800',
  'مرحبا '.repeat(80),
])('text %# stays inside two lines', async (text) => {
  const { info } = await renderText(text, { size: 60, color: '#000', width: 1000, lines: 2 });
  expect(info.width).toBeLessThanOrEqual(1010);
  expect(info.height).toBeLessThan(190);
});

test.each([
  ['socialCards: { enabled: true }', /warning: .*Set "url"/],
  [`${ON}theme: { primaryColor: 'oklch(50% 0.1 200)' }`, /warning: .*Set socialCards.color/],
  ['url: https://x.example\nsocialCards: { enabled: true, logo: lgo.svg }', /no file static\/lgo.svg/],
])('%j is reported', async (settings, message) => {
  expect((await createSite(settings)).lines).toEqual([expect.stringMatching(message)]);
});
