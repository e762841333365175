import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { requireFromPackage } from '../../support/require-package';

export const SASS = /\.s[ac]ss$/;

/** Compiles the Sass file at `path`. It may load `@site/…` and packages. `files` are all that it read. */
export function compileSass(path: string, root: string): { css: string; files: string[] } {
  const sass = requireFromPackage('sass') as typeof import('sass');
  const findFileUrl = (url: string): URL =>
    pathToFileURL(
      join(
        root,
        url.replace(/^~?(@site\/)?/, (_, site) => (site ? '' : 'node_modules/')),
      ),
    );
  const { css, loadedUrls } = sass.compile(path, {
    importers: [new sass.NodePackageImporter(root), { findFileUrl }],
    // Its notices of deprecation would be printed with a stack trace in every build.
    logger: sass.Logger.silent,
    charset: false,
  });
  return { css, files: loadedUrls.map((url) => fileURLToPath(url)) };
}
