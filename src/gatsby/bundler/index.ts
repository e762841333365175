// The bundler of `refbook build` and `refbook develop`: Rolldown for the scripts, and esbuild for the one stylesheet.
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { computeDigest } from '../../support/digest';
import { hasErrors, normalizeProblems, type Problem } from '../../support/problem';
import {
  ENTRY_MODULE,
  generateScriptsHtml,
  getTemplateModule,
  PLUGINS_MODULE,
  type PageAssets,
  type Template,
} from '../patches/runtime';
import { ChunkGraph, listReachable } from './chunks';
import { createStyleCompiler } from './compile-styles';
import { toSiteLocation } from './locate-error';
import { bundleBrowserScripts, bundleServerScripts, type Scripts } from './scripts';
import { bundleStylesheet } from './stylesheet';
import type { Bundle, BundleContext, BundleInput } from './types';

export type { Bundle, BundleInput };

const listModules = ({ imports }: Scripts, start: string[]): string[] =>
  listReachable(start, (id) => imports.get(id) ?? []);

const listFiles = ({ chunks }: Scripts): [name: string, content: string][] =>
  chunks.flatMap(({ fileName, code, map }) => [
    [fileName, code],
    ...(map ? [[`${fileName}.map`, map.toString()] as [string, string]] : []),
  ]);

/** Returns a function from an entry of the server bundle to a digest of all the code that it can run. */
function createServerHasher(server?: Scripts): (entry: string) => string {
  const chunks = new Map(server?.chunks.map((chunk) => [chunk.fileName, chunk]));
  const digests = new Map(server?.chunks.map(({ fileName, code }) => [fileName, computeDigest(code)]));
  const listImports = (name: string): string[] => {
    const { imports = [], dynamicImports = [] } = chunks.get(name) ?? {};
    return [...imports, ...dynamicImports];
  };
  return (entry) =>
    computeDigest(listReachable([`${entry}.js`], listImports).map((name) => digests.get(name)));
}

function assembleBundle(
  context: BundleContext,
  css: string,
  browser: Scripts,
  server?: Scripts,
): Omit<Bundle, 'problems' | 'watchFiles'> {
  const { publicFiles, basePath } = context;
  const stylesheet = `styles.${computeDigest(css)}.css`;
  publicFiles.set(`/${stylesheet}`, css);
  for (const [name, content] of listFiles(browser)) publicFiles.set(`/${name}`, content);
  const hash = computeDigest([...publicFiles.keys()].sort());

  const graph = new ChunkGraph(browser.chunks);
  const toUrl = (fileName: string): string => `${basePath}/${fileName}`;
  const scriptsHtml = generateScriptsHtml(graph.initialFiles.map(toUrl), hash);
  const assets: PageAssets = {
    stylesheet,
    preloads: Object.fromEntries(
      context.templates.map((template) => [template.name, graph.listTemplateFiles(template).map(toUrl)]),
    ),
    ...(context.mode === 'development' && { scriptsHtml }),
  };

  const hashServerEntry = createServerHasher(server);
  const describeTemplate = (template: Template): { staticQueryHashes: string[]; serverHash: string } => {
    const start = [PLUGINS_MODULE, getTemplateModule(template)];
    const modules = [browser, server].flatMap((scripts) => (scripts ? listModules(scripts, start) : []));
    const queries = modules.flatMap((id) => context.queries.get(id) ?? []).filter(({ isStatic }) => isStatic);
    return {
      staticQueryHashes: [...new Set(queries.map((query) => query.hash))].sort(),
      serverHash: computeDigest([hashServerEntry(template.name), assets.preloads[template.name]]),
    };
  };
  const queries = [...context.queries.values()].flat();
  return {
    publicFiles,
    serverFiles: new Map(server && [...listFiles(server), ['assets.json', JSON.stringify(assets)]]),
    hash,
    serverHash: computeDigest([hashServerEntry('render-page'), stylesheet]),
    scriptsHtml,
    stylesheet: `/${stylesheet}`,
    templates: new Map(context.templates.map((template) => [template.name, describeTemplate(template)])),
    queries,
    staticQueries: queries.filter(({ isStatic }) => isStatic),
  };
}

const createEmptyBundle = (): ReturnType<typeof assembleBundle> => ({
  publicFiles: new Map(),
  serverFiles: new Map(),
  hash: '',
  serverHash: '',
  scriptsHtml: '',
  stylesheet: '',
  templates: new Map(),
  queries: [],
  staticQueries: [],
});

/** Bundles a site in memory. An error in the site's code is one of the result's `problems`. */
export async function bundleSite(input: BundleInput): Promise<Bundle> {
  const problems: Problem[] = [];
  const theme = input.plugins.find(({ name }) => name === 'gatsby-theme-refbook')!;
  const context: BundleContext = {
    ...input,
    // Rolldown knows each module by its real path.
    root: realpathSync(input.root),
    stagingDirectory: realpathSync(input.stagingDirectory),
    themeSource: realpathSync(join(theme.directory, 'src')),
    publicFiles: new Map(),
    watchFiles: new Set(),
    queries: new Map(),
    report(position, message) {
      context.watchFiles.add(position.path);
      problems.push({ severity: 'error', ...toSiteLocation(position, context.root), message });
    },
  };
  const compileStyles = createStyleCompiler(context);
  const bundleForBrowser = async (): Promise<{ scripts?: Scripts; css: string }> => {
    const scripts = await bundleBrowserScripts(context, compileStyles);
    const css =
      scripts && (await bundleStylesheet(context, listModules(scripts, [ENTRY_MODULE]), compileStyles));
    return { scripts, css: css ?? '' };
  };
  const [browser, server] = await Promise.all([
    bundleForBrowser(),
    input.skipServer ? undefined : bundleServerScripts(context, compileStyles),
  ]);
  return {
    ...(browser.scripts && !hasErrors(problems)
      ? assembleBundle(context, browser.css, browser.scripts, server)
      : createEmptyBundle()),
    problems: normalizeProblems(problems),
    watchFiles: [...context.watchFiles],
  };
}
