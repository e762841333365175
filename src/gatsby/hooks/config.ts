import { mkdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { GatsbyConfig } from 'gatsby';
import { loadSettings } from '../../config/load-settings';
import { createDiskFiles, isLinkLoop } from '../../support/site-files';
import { IS_COMPILED, PACKAGE_SOURCE } from '../../support/package-source';
import { isDeveloping, getSiteRoot, getStagingDirectory, type ThemeOptions } from '../workspace/environment';
import { suppressThemeWarnings } from '../patches/reporter';

/** Gatsby compiles a local plugin that is named bare, and in a theme finds it only by the path of a file. */
const resolveLocalPlugin = (name: string): string =>
  IS_COMPILED ? join(dirname(PACKAGE_SOURCE), 'plugins', name, 'package.json') : name;

export function createGatsbyConfig(options: ThemeOptions = {}): GatsbyConfig {
  const root = getSiteRoot(options);
  const { settings } = loadSettings(createDiskFiles(root));
  const { trackingId } = settings.gtag;
  const isIgnored = (path: string): boolean => {
    const [top = ''] = relative(root, path).split(sep);
    return top !== '' && (!['content', 'openapi'].includes(top) || isLinkLoop(path));
  };
  suppressThemeWarnings();
  // Where CI is set, `develop` would run every query first, and fail a page that is asked for meanwhile.
  process.env.GATSBY_ENABLE_QUERY_ON_DEMAND_IN_CI = 'true';
  mkdirSync(getStagingDirectory(root), { recursive: true });
  return {
    pathPrefix: isDeveloping() ? '' : settings.baseUrl.replace(/\/$/, ''),
    trailingSlash: 'never',
    jsxRuntime: 'automatic',
    plugins: [
      'gatsby-plugin-react-helmet',
      {
        resolve: 'gatsby-source-filesystem',
        options: { name: 'site', path: root, ignore: [isIgnored], fastHash: true },
      },
      { resolve: 'gatsby-source-filesystem', options: { name: 'compiled', path: getStagingDirectory(root) } },
      { resolve: resolveLocalPlugin('gatsby-transformer-text'), options: { root } },
      { resolve: 'gatsby-plugin-mdx', options: { extensions: ['.md', '.mdx'] } },
      // Loaders run from last to first, and MDX can wrap a template only once its types are gone.
      'gatsby-plugin-typescript',
      {
        resolve: resolveLocalPlugin('gatsby-source-openapi'),
        // As a function, the specs' headers stay out of the plugin's SitePlugin node.
        options: { root, specs: () => settings.openapi, path: settings.docs.path, product: settings.product },
      },
      ...(trackingId
        ? [
            {
              resolve: 'gatsby-plugin-google-gtag',
              options: {
                trackingIds: [trackingId],
                gtagConfig: { anonymize_ip: true, send_page_view: false },
              },
            },
          ]
        : []),
    ],
  };
}
