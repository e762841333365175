import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import escape from 'lodash/escape';
import kebabCase from 'lodash/kebabCase';
import memoize from 'lodash/memoize';
import { requireFromPackage } from '../support/require-package';
import { getOwnProperty } from '../support/shared/own-property';
import { formatSuggestion } from '../support/suggest';
import type { TreeProps } from './shared/tree';

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

const BRAND_PREFIX = 'brands:';
const BRAND_SETS = ['fa7-brands', 'simple-icons'];
const IMAGE_URL = /^https?:\/\/|^(\.{0,2}|@site)\/|\.(svg|png|jpe?g|webp|gif|avif)$/i;
/** CC BY 4.0 requires attribution wherever an icon is published. */
const FONT_AWESOME_CREDIT = '<!--Font Awesome Free, fontawesome.com, CC BY 4.0-->';

const loadIconSet = memoize(
  (setName: string) =>
    JSON.parse(
      readFileSync(requireFromPackage.resolve(`@iconify-json/${setName}/icons.json`), 'utf8'),
    ) as IconSet,
);

/** Searches `setNames` in order, so that a set is loaded only if the earlier ones lack `name`. */
function readFilledIcon(name: string, setNames: string[]): string | undefined {
  for (const setName of setNames) {
    const { icons, width, height } = loadIconSet(setName);
    const icon = getOwnProperty(icons, name) ?? getOwnProperty(icons, kebabCase(name));
    const credit = setName.startsWith('fa') ? FONT_AWESOME_CREDIT : '';
    if (icon) return `<svg viewBox="0 0 ${width} ${height}" stroke="none">${credit}${icon.body}</svg>`;
  }
  return undefined;
}

const getIconDirectory = memoize(() =>
  join(dirname(requireFromPackage.resolve('lucide-static/package.json')), 'icons'),
);

const readIcon = memoize((name: string): string | undefined => {
  if (/^\p{Extended_Pictographic}/u.test(name) && name.length <= 16)
    return `<text x="12" y="19" font-size="20" text-anchor="middle" stroke="none" fill="currentColor">${escape(name)}</text>`;
  if (name.startsWith(BRAND_PREFIX)) return readFilledIcon(name.slice(BRAND_PREFIX.length), BRAND_SETS);
  const file = [name, kebabCase(name)]
    .filter((candidate) => /^[a-z\d-]+$/.test(candidate))
    .map((candidate) => join(getIconDirectory(), `${candidate}.svg`))
    .find(existsSync);
  const inside = file && /<svg[^>]*>(.*)<\/svg>/s.exec(readFileSync(file, 'utf8'))?.[1];
  return (
    inside?.replace(/\s*\n\s*/g, '').replaceAll(' />', '/>') ??
    readFilledIcon(name, ['fa7-solid', ...BRAND_SETS])
  );
});

/** What is inside the `<svg>` of a named icon or an emoji. It travels with the page, so only icons in use are sent. */
export function getIconSvg(name: string, warn: (message: string) => void): string | undefined {
  const svg = readIcon(name.trim());
  if (svg) return svg;
  const hint = formatSuggestion(
    name,
    readdirSync(getIconDirectory()).map((file) => file.replace(/\.svg$/, '')),
  );
  warn(
    `There is no icon "${name}", so none is shown.${hint || ' Use a name from Lucide, Font Awesome Free or Simple Icons, or an emoji.'}`,
  );
  return undefined;
}

/**
 * The props that display `icon`: a name, an emoji, SVG markup or an image's URL. A URL is returned as `iconSrc`, which
 * becomes `iconSvg` when the page's links are resolved.
 */
export function getIconProps(
  icon: string,
  { iconType, color }: TreeProps,
  warn: (message: string) => void,
): TreeProps {
  const isMarkup = icon.startsWith('<svg');
  if (!isMarkup && IMAGE_URL.test(icon)) return { iconSrc: icon };
  const svg = isMarkup ? icon : getIconSvg(iconType === 'brands' ? BRAND_PREFIX + icon : icon, warn);
  return { iconSvg: svg && color ? `<g color="${escape(String(color))}">${svg}</g>` : svg };
}
