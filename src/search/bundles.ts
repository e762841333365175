import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import { SEARCH_DIRECTORY } from '../site/shared/search-directory';
import { computeDigest } from '../support/digest';
import type { OutputFile } from '../support/output-file';
import { PACKAGE_SOURCE } from '../support/package-source';

const WORKER_SOURCE = join(PACKAGE_SOURCE, 'search', 'shared');
const STYLESHEET = join(PACKAGE_SOURCE, 'components', 'search', 'docsearch.css');

const createStdinOptions = (contents: string, loader: 'js' | 'css'): BuildOptions => ({
  stdin: { contents, loader, resolveDir: PACKAGE_SOURCE },
});

/** Wraps a stylesheet in the theme's cascade layer. */
const createStyleOptions = (file: string): BuildOptions =>
  createStdinOptions(`@import '${file}' layer(refbook);`, 'css');

/**
 * A script that sets a CommonJS factory on its `<script>` element, for `loadBundle` to call with the page's React.
 */
const createLibraryOptions = (entry: string, unused: string[] = []): BuildOptions => ({
  ...createStdinOptions(`export * from '${entry}'`, 'js'),
  format: 'cjs',
  external: ['react', 'react-dom', 'react/jsx-runtime', ...unused],
  banner: { js: 'document.currentScript.factory=function(require,module){' },
  footer: { js: '}' },
});

/**
 * The bundles that search loads on first use. webpack would spend seconds on DocSearch in every build, and Gatsby
 * would merge its CSS into the stylesheet of every page.
 */
const BUNDLES = {
  'worker.js': { entryPoints: [join(WORKER_SOURCE, 'worker')] },
  // The menu is more than half of the modal, and only facet filters, which are unused, render it.
  'modal.js': createLibraryOptions('@docsearch/react/modal', ['@base-ui/react/menu']),
  'modal.css': createStyleOptions('./components/search/docsearch.css'),
  'ask-ai.js': createLibraryOptions('@docsearch/react/askaiModal'),
  'ask-ai.css': createStyleOptions('@docsearch/css/dist/_askai.css'),
} satisfies Record<string, BuildOptions>;

export type BundleName = keyof typeof BUNDLES;

let directory: string | undefined;

/** The name is a digest of the sources, so it is known without bundling. */
export function getBundleDirectory(): string {
  if (directory) return directory;
  const sources = [
    ...readdirSync(WORKER_SOURCE).map((name) => join(WORKER_SOURCE, name)),
    STYLESHEET,
    createRequire(STYLESHEET).resolve('@docsearch/react/version'),
  ];
  const texts = sources.map((file) => readFileSync(file, 'utf8'));
  const options = Object.values(BUNDLES).map((bundle: BuildOptions) => [
    bundle.external,
    bundle.banner,
    bundle.stdin?.contents,
  ]);
  return (directory = `${SEARCH_DIRECTORY}/${computeDigest([texts, options])}`);
}

export const createBundleFile = (name: BundleName): OutputFile => ({
  path: `${getBundleDirectory()}/${name}`,
  async make() {
    const { build } = await import('esbuild');
    const { outputFiles } = await build({
      ...BUNDLES[name],
      bundle: true,
      minify: true,
      write: false,
      target: 'es2020',
      logLevel: 'silent',
      define: { 'process.env.NODE_ENV': '"production"' },
    });
    return Buffer.concat(outputFiles.map(({ contents }) => contents));
  },
});
