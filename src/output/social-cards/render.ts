import sharp, { type OverlayOptions } from 'sharp';
import type { SocialCard } from '../../site/urls/social-card';
import { memoizeWeak } from '../../support/memoize';
import type { SiteFiles } from '../../support/site-files';
import { escapeMarkup } from '../markup';
import { renderText, type RawImage } from './text';

const WIDTH = 1200;
const HEIGHT = 630;
const MARGIN = 80;
const LOGO_HEIGHT = 56;
const TEXT_SPACING = 26;
const TEXT_WIDTH = WIDTH - 2 * MARGIN;

const createBackgroundSvg = (
  color: string,
): string => `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
<radialGradient id="glow" cx="1" cy="0" r="1.1">
<stop stop-color="${color}" stop-opacity=".24"/><stop offset="1" stop-color="${color}" stop-opacity="0"/>
</radialGradient>
<rect width="100%" height="100%" fill="#fff"/><rect width="100%" height="100%" fill="url(#glow)"/>
<rect y="${HEIGHT - 14}" width="100%" height="14" fill="${color}"/></svg>`;

async function renderLogo(bytes: Buffer): Promise<RawImage | undefined> {
  const image = sharp(bytes)
    .resize({ width: 6 * LOGO_HEIGHT, height: LOGO_HEIGHT, fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha();
  // The card omits a logo that sharp cannot decode, such as an ICO file.
  return image
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(() => undefined);
}

/** Positions `image` at `inset` pixels from the inline-start edge. */
function positionImage(
  image: RawImage | undefined,
  inset: number,
  top: number,
  card: SocialCard,
): OverlayOptions[] {
  if (!image) return [];
  const left = card.isRightToLeft ? WIDTH - inset - image.info.width : inset;
  return [{ input: image.data, raw: image.info, left, top: Math.round(top) }];
}

/** Renders what all cards of a locale share: the colours, the logo and the site's name. */
async function renderBackground(card: SocialCard, files: SiteFiles): Promise<RawImage> {
  const logo = card.logo ? await renderLogo(files.bytes(card.logo)) : undefined;
  const inset = MARGIN + (logo ? logo.info.width + 20 : 0);
  const width = WIDTH - MARGIN - inset;
  const name = await renderText(card.siteTitle, {
    size: 34,
    isBold: true,
    color: '#10141c',
    width,
    lines: 1,
  });
  return sharp(Buffer.from(createBackgroundSvg(escapeMarkup(card.color))))
    .composite([
      ...positionImage(logo, MARGIN, 64, card),
      ...positionImage(name, inset, 64 + (LOGO_HEIGHT - (name?.info.height ?? 0)) / 2, card),
    ])
    .raw()
    .toBuffer({ resolveWithObject: true });
}

const getBackgroundCache = memoizeWeak((_files: SiteFiles) => new Map<string, Promise<RawImage>>());

export async function renderCard(card: SocialCard, files: SiteFiles): Promise<Buffer> {
  const backgrounds = getBackgroundCache(files);
  const key = `${card.isRightToLeft} ${card.color} ${card.logo} ${card.siteTitle}`;
  const background = backgrounds.get(key) ?? renderBackground(card, files);
  backgrounds.set(key, background);
  const muted = { size: 30, color: '#586173', width: TEXT_WIDTH };
  const texts = await Promise.all([
    renderText(card.description, { ...muted, lines: 2 }),
    renderText(card.title, {
      size: card.title.length > 50 ? 54 : 68,
      isBold: true,
      color: '#10141c',
      width: TEXT_WIDTH,
      lines: 2,
    }),
    renderText(card.label, { ...muted, size: 28, isBold: true, lines: 1 }),
  ]);
  let bottom = HEIGHT - MARGIN + TEXT_SPACING;
  const stacked = texts.flatMap((text) =>
    text ? positionImage(text, MARGIN, (bottom -= text.info.height + TEXT_SPACING), card) : [],
  );
  const { data, info } = await background;
  return sharp(data, { raw: info })
    .composite(stacked)
    .jpeg({ quality: 85, chromaSubsampling: '4:4:4' })
    .toBuffer();
}
