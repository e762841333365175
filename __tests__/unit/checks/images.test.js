import sharp from 'sharp';
import { renderTestPage } from '../../support/markdown';

const png = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
const files = {
  'content/docs/broken.png': 'not an image',
  'static/img/Logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
};
beforeAll(async () => {
  files['content/docs/wide shot.png'] = await png(1000, 500);
});

async function renderImages(source) {
  const page = await renderTestPage(source, { files, checkOnly: false });
  return { ...page, images: page.tree.flat(Infinity).filter((part) => part?.src) };
}

test('an image is sized, and converted to WebP in widths up to its own', async () => {
  const { images, assets } = await renderImages('![A shot](./wide%20shot.png)');
  expect(images).toEqual([expect.objectContaining({ alt: 'A shot', width: 1000, height: 500, zoom: true })]);
  const [original, ...variants] = assets;
  expect(original.path).toBe(images[0].src);
  const made = await Promise.all(variants.map(async ({ make }) => sharp(await make()).metadata()));
  expect(made.map(({ format, width }) => `${format} ${width}`)).toEqual([
    'webp 480',
    'webp 720',
    'webp 1000',
  ]);
  expect(images[0].srcSet).toBe(
    variants.map(({ path }, index) => `${path} ${made[index].width}w`).join(', '),
  );
});

test.each([
  ['![a](/img/Logo.svg)', [{ src: '/img/Logo.svg', alt: 'a', width: 40, height: 20 }]],
  ['<img src="/img/Logo.svg" width="80">', [{ src: '/img/Logo.svg', width: 80, height: 40 }]],
  [
    '![a](https://example.com/a.png#gh-dark-mode-only)',
    [{ src: 'https://example.com/a.png', alt: 'a', 'data-mode': 'dark' }],
  ],
  ['![a](broken.png)', [{ src: expect.stringMatching(/broken.png$/), alt: 'a' }]],
  ['[![a](<wide shot.png>)](#)', [expect.not.objectContaining({ zoom: true })]],
  [
    '<ThemedImage alt="a" sources={{ light: "/img/Logo.svg", dark: require("./wide shot.png").default }} />',
    [
      expect.objectContaining({ 'data-mode': 'light', width: 40 }),
      expect.objectContaining({ 'data-mode': 'dark', width: 1000 }),
    ],
  ],
])('%j', async (source, images) => {
  const page = await renderImages(source);
  expect([page.images, page.problems]).toEqual([images, []]);
});

test.each([
  ['![a](/img/logo.svg)', 'The image "/img/logo.svg" does not exist. Did you mean "/img/Logo.svg"?'],
  [
    '<img src="../../../etc/outside.gif" />',
    'The image "../../../etc/outside.gif" does not exist. Put it beside the page, or in static/ for a path that starts with /.',
  ],
  ['![a]()', 'This image has no URL. Give it one, or remove it.'],
])('%j is an error', async (source, message) => {
  expect((await renderImages(source)).problems).toEqual([`content/docs/page.md:1: error: ${message}`]);
});
