import { join, relative, sep } from 'node:path';
import { computeDigest } from '../../support/digest';
import { PACKAGE_SOURCE } from '../../support/package-source';

/**
 * The cascade layer of each part of the theme's styles. A site's rules are in no layer, so they win over these.
 * So are the tokens: in a layer, a site's `:root { --background: ivory }` would replace the dark colour too.
 */
export const listCssLayers = (themeSource = PACKAGE_SOURCE): { path: string; layer: string }[] => [
  { path: join(themeSource, 'styles/global.css'), layer: 'refbook.base' },
  { path: join(themeSource, 'components', sep), layer: 'refbook' },
];

export const isThemeFile = (path: string, themeSource = PACKAGE_SOURCE): boolean =>
  path.startsWith(themeSource + sep);

/** The published name of the class `local` of the CSS module at `path`. It is the same on every machine, under either bundler. */
export function getScopedClassName(
  local: string,
  path: string,
  root: string,
  themeSource = PACKAGE_SOURCE,
): string {
  const name = relative(isThemeFile(path, themeSource) ? themeSource : root, path).replaceAll('\\', '/');
  return `${local}-${Number.parseInt(computeDigest(name).slice(0, 12), 16).toString(36).slice(-5)}`;
}
