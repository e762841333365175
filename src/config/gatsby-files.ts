import type { SiteFiles } from '../support/site-files';

const NODE_EXTENSIONS = ['ts', 'js', 'mjs', 'cjs'];
const BROWSER_EXTENSIONS = ['js', 'jsx', 'ts', 'tsx'];

/** The Gatsby files that a site may have, without their extensions. Of two extensions, the earlier is used. */
export const GATSBY_FILES: Record<string, string[]> = {
  'gatsby-config': NODE_EXTENSIONS,
  'gatsby-node': NODE_EXTENSIONS,
  'gatsby-browser': BROWSER_EXTENSIONS,
  'gatsby-ssr': BROWSER_EXTENSIONS,
  'src/html': BROWSER_EXTENSIONS,
};

/** A file here replaces the theme's file of the same name. */
export const SHADOW_DIRECTORY = 'src/gatsby-theme-refbook';

/** In a checkout of Refbook, the directory's Gatsby files and its `src` are the theme itself. */
export const isCheckout = (files: Pick<SiteFiles, 'has'>): boolean => files.has('src/gatsby/theme-config.ts');

/** The site's own: `gatsby-node` may give `gatsby-node.ts`. */
export function findUserGatsbyFiles(files: Pick<SiteFiles, 'has'>): Map<string, string> {
  const found = Object.entries(isCheckout(files) ? {} : GATSBY_FILES).flatMap(([name, extensions]) => {
    const file = extensions
      .map((extension) => `${name}.${extension}`)
      .find((candidate) => files.has(candidate));
    return file ? [[name, file] as const] : [];
  });
  return new Map(found);
}
