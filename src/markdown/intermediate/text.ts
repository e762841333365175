import { get as getEmoji } from 'node-emoji';
import { expandProduct } from '../../config/product';
import type { Product } from '../../config/settings';

/** A code must not touch a word, or a part of `arn:aws:key:id` would become an emoji. */
const EMOJI_CODES = /(?<![\p{L}\p{N}:])(?::[\w+-]+:)+(?![\p{L}\p{N}:])/gu;
const PRODUCT = /(\\?)\{product(?:\.name|\.slug)?\\?\}/g;

const replaceEmojiCodes = (text: string): string =>
  text.replace(EMOJI_CODES, (codes) =>
    codes.replace(/:([^:]+):/g, (code, name: string) => {
      const emoji = getEmoji(name);
      return typeof emoji === 'string' ? emoji : code;
    }),
  );

/** Prose with its emoji codes and product variables filled in. `source` shows which braces were escaped. */
export function expandProseText(text: string, source: string, product: Product | undefined): string {
  const escapes = [...source.matchAll(PRODUCT)].map(([, backslash]) => backslash);
  const named = text.replace(PRODUCT, (variable) =>
    escapes.shift() ? variable : expandProduct(variable, product),
  );
  return named.includes(':') ? replaceEmojiCodes(named) : named;
}
