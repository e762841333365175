import sharp, { type Raw } from 'sharp';
import { requireFromPackage } from '../../support/require-package';
import { escapeMarkup } from '../markup';

/** Raw pixels, with their dimensions. */
export interface RawImage {
  data: Buffer;
  info: Raw;
}

interface TextStyle {
  size: number;
  color: string;
  isBold?: boolean;
  width: number;
  lines: number;
}

const FONTS = '@expo-google-fonts/inter';
const graphemes = new Intl.Segmenter();

/** Pango lays out the text. Inter is bundled, as a build machine may have no font; system fonts are the fallback. */
function layOutText(text: string, { size, color, isBold, width }: TextStyle): Promise<RawImage> {
  const weight = isBold ? '600SemiBold' : '400Regular';
  const options = {
    text: `<span foreground="${color}">${escapeMarkup(text)}</span>`,
    font: `Inter ${isBold ? 'Semi-Bold ' : ''}${size}`,
    fontfile: requireFromPackage.resolve(`${FONTS}/${weight}/Inter_${weight}.ttf`),
    spacing: Math.round(size / 8),
    wrap: 'word-char',
    rgba: true,
    width,
  } as const;
  return sharp({ text: options }).raw().toBuffer({ resolveWithObject: true });
}

/** Renders `text`, truncated with an ellipsis if it needs more than `style.lines` lines. */
export async function renderText(text: string, style: TextStyle): Promise<RawImage | undefined> {
  const line = text
    .slice(0, 2000)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!/[\p{L}\p{N}\p{S}\p{P}]/u.test(line)) return undefined;
  const letters = Array.from(graphemes.segment(line), ({ segment }) => segment);
  const maxHeight = (style.lines * 1.35 + 0.35) * style.size;
  // Starts from an estimate of the capacity, so that most texts are rendered once.
  for (
    let count = Math.floor((style.lines * style.width) / (0.5 * style.size));
    ;
    count = Math.floor(count * 0.85)
  ) {
    const start = letters.slice(0, count).join('');
    const image = await layOutText(
      count >= letters.length ? line : `${start.replace(/ \S{0,12}$/, '')}…`,
      style,
    );
    if (image.info.height <= maxHeight || count === 0) return image;
    count = Math.min(count, letters.length);
  }
}
