import { realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'rolldown';
import { SHADOW_DIRECTORY } from '../../config/gatsby-files';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { requireFromPackage } from '../../support/require-package';
import { listFilesRecursively } from '../../support/site-files';
import { GATSBY_DIRECTORY, type Platform } from '../patches/runtime';
import type { BundleContext } from './types';

/** A site that the command builds may have no node_modules, so Gatsby's packages and the theme's are its fallback. */
export const FALLBACK_MODULE_DIRECTORIES = [
  ...new Set([dirname(GATSBY_DIRECTORY), dirname(dirname(requireFromPackage.resolve('react/package.json')))]),
  ...(requireFromPackage.resolve.paths('react') ?? []).filter((path) => path.endsWith('node_modules')),
];

/** A second copy of one of these would have hooks or a context of its own, so a site always gets the theme's. */
export function createSingletonPlugin(platform: Platform): Plugin {
  return {
    name: 'refbook:singletons',
    resolveId: {
      filter: { id: /^(react|react-dom|@mdx-js\/react)($|\/)/ },
      handler(id, _importer, { kind }) {
        if (platform === 'server' && id.startsWith('react'))
          return { id: requireFromPackage.resolve(id), external: 'absolute' };
        return this.resolve(id, join(PACKAGE_SOURCE, 'index.js'), { kind });
      },
    },
  };
}

/** A shadow may be in another language than its original: TypeScript for JavaScript, or Sass for CSS. */
const getShadowKey = (path: string): string =>
  path.replace(/\.([jt]sx?|[mc]js)$/, '').replace(/\.s[ac]ss$/, '.css');

/** Gatsby's shadowing: a file of the site replaces the theme's for every importer but itself. */
export function createShadowPlugin({ root, themeSource }: BundleContext): Plugin | undefined {
  const shadows = new Map(
    listFilesRecursively(join(root, SHADOW_DIRECTORY)).map(([name, path]) => [
      getShadowKey(join(themeSource, name)),
      realpathSync(path),
    ]),
  );
  if (!shadows.size) return undefined;
  return {
    name: 'refbook:shadows',
    async resolveId(id, importer, { kind }) {
      const resolved = await this.resolve(id, importer, { kind });
      const shadow = resolved && shadows.get(getShadowKey(resolved.id));
      return shadow && shadow !== importer ? shadow : resolved;
    },
  };
}
