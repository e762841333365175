import { join } from 'node:path';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { ADDITIONS_MODULE } from './additions-module';

/** The staged stylesheet that imports `theme.customCss`. */
export const CUSTOM_CSS = 'custom.css';

/** The aliases of both bundlers. A key that ends in `$` matches only a whole specifier. */
export const getAliases = (
  root: string,
  stagingDirectory: string,
  themeSource = PACKAGE_SOURCE,
): Record<string, string> => ({
  '@site': root,
  'refbook-custom-css$': join(stagingDirectory, CUSTOM_CSS),
  'refbook-additions$': join(stagingDirectory, ADDITIONS_MODULE),
  'gatsby-theme-refbook$': join(themeSource, 'index'),
  'gatsby-theme-refbook/src': themeSource,
});
