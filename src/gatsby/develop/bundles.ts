// One bundle has all the theme's templates. A page with code has its own, created when the page is first requested,
// so that it neither delays nor breaks any other page.
import { mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, parse, sep } from 'node:path';
import debounce from 'lodash/debounce';
import { findUserGatsbyFiles, isCheckout, SHADOW_DIRECTORY } from '../../config/gatsby-files';
import { computeDigest } from '../../support/digest';
import { PACKAGE_DIRECTORY, PACKAGE_SOURCE } from '../../support/package-source';
import { requireFromPackage } from '../../support/require-package';
import { isFile, listFilesRecursively } from '../../support/site-files';
import type { Bundler } from '../bundler/bundler-client';
import type { Bundle, BundleInput } from '../bundler/types';
import { getStagingDirectory } from '../workspace/environment';
import { watchCode } from './watch-code';
import { DEBOUNCE_MS } from './watch-site';

export interface PageBundle extends Bundle {
  /** Where `serverFiles` are written. */
  serverDirectory: string;
}

export interface BundleCache {
  templateDirectory: string;
  /** The bundle that has the component of `page`, or else that of the theme's templates. It is current with the disk. */
  getBundle(page?: { component: string; path: string; matchPath?: string }): Promise<PageBundle>;
  /** Whether `file` belongs to the theme, and not to the site. */
  isThemeFile(file: string): boolean;
  /** The site's file that shadows the theme's `template`. */
  findShadow(template: string): string | undefined;
  findPublicFile(path: string): string | Uint8Array | undefined;
  /** The source map of a bundle's script, by its URL or by its path on disk. */
  readSourceMap(script: string): string | undefined;
  /** Any change may fix a bundle that failed: it can add the file that an import names. */
  evictFailedBundles(): void;
}

interface BundleCacheOptions {
  root: string;
  workspace: string;
  bundler: Bundler;
  /** Called when a file that a bundle depends on changes. */
  onChange(): void;
}

interface Entry {
  result: Promise<PageBundle>;
  bundle?: PageBundle;
  startTime: number;
  /** The optional files that existed, such as shadows. */
  optionalFiles: string;
}

/** Each edit to a page with code creates a bundle, and the least recently used is evicted. */
const MAX_BUNDLES = 8;
const EVICTION_DELAY_MS = 30_000;

export const getChunkName = (component: string): string =>
  `component---${basename(component.replace(/\?.*/, '')).replace(/\W+/g, '-')}-${computeDigest(component).slice(0, 8)}`;

/** Packages and the compiled theme are assumed not to change. */
const listSourceFiles = ({ watchFiles }: Bundle): string[] =>
  watchFiles.filter(
    (file) => !file.includes(`${sep}node_modules${sep}`) && !file.startsWith(dirname(PACKAGE_SOURCE) + sep),
  );

const isModifiedSince = (file: string, time: number): boolean =>
  Math.floor(statSync(file, { throwIfNoEntry: false })?.ctimeMs ?? Infinity) > time;

export function createBundleCache({ root, workspace, bundler, onChange }: BundleCacheOptions): BundleCache {
  const siteFiles = { has: (name: string) => isFile(join(root, name)) };
  // The example site uses the theme's sources, so that an edit to them reloads too.
  const isThemeCheckout = isCheckout(siteFiles) && root === PACKAGE_DIRECTORY;
  const themeDirectory = isThemeCheckout ? root : dirname(PACKAGE_SOURCE);
  const templateDirectory = join(themeDirectory, 'src/templates');
  const templates = readdirSync(templateDirectory)
    .filter((name) => /(?<!\.d)\.(js|tsx)$/.test(name))
    .map((name) => join(templateDirectory, name));
  const plugins = Object.entries({
    'gatsby-plugin-react-helmet': dirname(
      requireFromPackage.resolve('gatsby-plugin-react-helmet/package.json'),
    ),
    'gatsby-theme-refbook': themeDirectory,
    ...(!isCheckout(siteFiles) && { 'default-site-plugin': root }),
    'refbook-develop': join(themeDirectory, 'src/gatsby/patches/develop-runtime'),
  }).map(([name, directory]) => ({ name, directory, options: { plugins: [] } }));

  const entries = new Map<string, Entry>();
  const serverRoot = join(workspace, 'server');
  let bundleCount = 0;

  const shadowDirectory = join(root, SHADOW_DIRECTORY);
  const listOptionalFiles = (): string =>
    JSON.stringify([listFilesRecursively(shadowDirectory), [...findUserGatsbyFiles(siteFiles)]]);

  const handleChange = debounce(() => {
    evictFailedBundles();
    onChange();
  }, DEBOUNCE_MS);
  const hasFailedBundle = (): boolean => listBundles().some(({ problems }) => problems.length > 0);
  const watchFiles = watchCode(root, hasFailedBundle, handleChange);

  async function createBundle(
    components: string[],
    matchPaths: BundleInput['matchPaths'],
  ): Promise<PageBundle> {
    const serverDirectory = join(serverRoot, String(bundleCount++));
    const bundle = await bundler.bundleSite({
      root,
      projectDirectory: root,
      stagingDirectory: getStagingDirectory(root),
      mode: 'development',
      basePath: '',
      templates: components.map((path) => ({ name: getChunkName(path), path })),
      plugins,
      matchPaths,
    });
    mkdirSync(serverDirectory, { recursive: true });
    for (const [name, content] of bundle.serverFiles) writeFileSync(join(serverDirectory, name), content);
    watchFiles(listSourceFiles(bundle), bundle.problems.length > 0);
    return { ...bundle, serverDirectory };
  }

  function evictBundle(key: string): void {
    const directory = entries.get(key)?.bundle?.serverDirectory;
    entries.delete(key);
    if (!directory) return;
    // A render that is in progress may still require a template from the directory.
    setTimeout(() => {
      for (const file of Object.keys(requireFromPackage.cache))
        if (file.startsWith(directory + sep)) delete requireFromPackage.cache[file];
      rmSync(directory, { recursive: true, force: true });
    }, EVICTION_DELAY_MS).unref();
  }

  function evictFailedBundles(): void {
    for (const [key, { bundle }] of entries) if (bundle?.problems.length) evictBundle(key);
  }

  const isStale = (bundle: Bundle, { startTime, optionalFiles }: Entry): boolean =>
    optionalFiles !== listOptionalFiles() ||
    (!bundle.problems.length && listSourceFiles(bundle).some((file) => isModifiedSince(file, startTime)));

  const getBundle: BundleCache['getBundle'] = async (page) => {
    const customPage = page && !templates.includes(page.component) ? page : undefined;
    const key = customPage?.component ?? '';
    const cached = entries.get(key);
    if (cached) {
      const bundle = await cached.result;
      if (entries.get(key) !== cached) return getBundle(page);
      if (!isStale(bundle, cached)) {
        // A Map iterates in insertion order, so this marks the entry as the most recently used.
        entries.delete(key);
        entries.set(key, cached);
        return bundle;
      }
      evictBundle(key);
    }
    const matchPaths = customPage?.matchPath
      ? [{ path: customPage.path, matchPath: customPage.matchPath }]
      : [];
    const entry: Entry = {
      startTime: Date.now(),
      optionalFiles: listOptionalFiles(),
      result: createBundle(customPage ? [key] : templates, matchPaths),
    };
    entries.set(key, entry);
    if (entries.size > MAX_BUNDLES) evictBundle([...entries.keys()].find((oldest) => oldest !== '') ?? '');
    try {
      entry.bundle = await entry.result;
    } catch (error) {
      evictBundle(key);
      throw error;
    }
    // A file that was saved during the first bundling was not yet watched.
    if (isStale(entry.bundle, entry)) handleChange();
    return entry.bundle;
  };

  const listBundles = (): PageBundle[] => [...entries.values()].flatMap(({ bundle }) => bundle ?? []);
  const findPublicFile: BundleCache['findPublicFile'] = (path) =>
    listBundles()
      .find(({ publicFiles }) => publicFiles.has(path))
      ?.publicFiles.get(path);

  return {
    templateDirectory,
    getBundle,
    isThemeFile: (file) => file.startsWith(join(themeDirectory, 'src', sep)),
    findShadow(template) {
      const shadows = listFilesRecursively(join(shadowDirectory, 'templates'));
      const shadow = shadows.find(([name]) => parse(name).name === parse(template).name);
      return shadow && dirname(template) === templateDirectory ? realpathSync(shadow[1]) : undefined;
    },
    findPublicFile,
    readSourceMap(script) {
      const bundle = listBundles().find(({ serverDirectory }) => serverDirectory === dirname(script));
      if (bundle) return bundle.serverFiles.get(`${basename(script)}.map`);
      return findPublicFile(`${URL.parse(script)?.pathname}.map`) as string | undefined;
    },
    evictFailedBundles,
  };
}
