// Gatsby's browser and server runtime, for a bundler other than webpack. It needs no running Gatsby and no `.cache`.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'rolldown';
import { isCheckout, SHADOW_DIRECTORY } from '../../config/gatsby-files';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { requireInGatsby, resolveInGatsby } from '../../support/require-package';
import { isFile } from '../../support/site-files';

export interface Template {
  /** Gatsby's `componentChunkName`. */
  name: string;
  /** Gatsby's `componentPath`, which for a page with code ends in `?__contentFilePath=<module>`. */
  path: string;
}

export interface RuntimeConfig {
  templates: Template[];
  /** In the order in which their hooks run. Each directory may have a gatsby-browser and a gatsby-ssr. */
  plugins: { name: string; directory: string; options: unknown }[];
  matchPaths: { path: string; matchPath: string }[];
}

/** `assets.json`, beside the server bundle, which so does not change when only the browser bundle does. */
export interface PageAssets {
  /** The file name of the stylesheet. */
  stylesheet: string;
  /** The URLs of each template's scripts, by the template's name. */
  preloads: Record<string, string[]>;
  /** Without this, a page has the placeholder that `gatsby build` replaces with the scripts. */
  scriptsHtml?: string;
}

export type Platform = 'browser' | 'server';

export const GATSBY_DIRECTORY = dirname(resolveInGatsby('./package.json'));
const ROUTER_DIRECTORY = join(resolveInGatsby('@gatsbyjs/reach-router'), '../..');
const RUNTIME_DIRECTORY = join(GATSBY_DIRECTORY, 'cache-dir');

export const ENTRY_MODULE = '\0refbook:entry';
export const PLUGINS_MODULE = '\0refbook:plugins';
export const getTemplateModule = ({ name }: Template): string => `\0refbook:template:${name}`;

export const RUNTIME_ALIASES = {
  gatsby$: join(RUNTIME_DIRECTORY, 'gatsby-browser-entry.js'),
  '@reach/router': ROUTER_DIRECTORY,
  '@gatsbyjs/reach-router': ROUTER_DIRECTORY,
  'gatsby-core-utils/create-content-digest': join(RUNTIME_DIRECTORY, 'create-content-digest-browser-shim.js'),
  'react-lifecycles-compat': join(RUNTIME_DIRECTORY, 'react-lifecycles-compat.js'),
};

/** Modules that `gatsby` re-exports, which a site that does not import them should not pay for. */
export const OPTIONAL_RUNTIME =
  /[\\/](cache-dir[\\/](slice|public-page-renderer)\b|gatsby-(script|react-router-scroll)[\\/])/;

/** A page that uses one of these while it renders is rendered again in every build. */
const TRACKED_BUILTINS = /^(?:node:)?(fs|http|http2|https|child_process)$/;

const quote = (value: unknown): string => JSON.stringify(value);
const quoteRuntime = (name: string): string => quote(join(RUNTIME_DIRECTORY, name));

/** The template's file, and for a page with code its module. */
export const splitComponentPath = (path: string): string[] => path.split('?__contentFilePath=');

const findModule = (path: string): string | undefined =>
  ['js', 'jsx', 'ts', 'tsx'].map((extension) => `${path}.${extension}`).find(isFile);

/** The constants that Gatsby's webpack configuration defines for the runtime. */
export function getRuntimeConstants(platform: Platform, basePath: string): Record<string, string> {
  return {
    __BASE_PATH__: quote(basePath),
    __PATH_PREFIX__: quote(basePath),
    __ASSET_PREFIX__: quote(''),
    __TRAILING_SLASH__: quote('never'),
    BROWSER_ESM_ONLY: 'true',
    'global.hasPartialHydration': 'false',
    'process.env.BUILD_STAGE': quote(platform === 'browser' ? 'build-javascript' : 'build-html'),
    'process.env.CYPRESS_SUPPORT': 'undefined',
    'process.env.GATSBY_QUERY_ON_DEMAND': 'false',
    // The scripts of a page are a slice, so that new ones need no new rendering.
    'process.env.GATSBY_SLICES': quote('true'),
  };
}

/** The name under which Gatsby stores the result of the static query `text`. */
export function computeQueryHash(text: string): string {
  const { stripIgnoredCharacters } = requireInGatsby('graphql/utilities/stripIgnoredCharacters') as {
    stripIgnoredCharacters(text: string): string;
  };
  const { murmurhash } = requireInGatsby('gatsby-core-utils/murmurhash') as {
    murmurhash(text: string, seed: number): number;
  };
  return String(murmurhash(stripIgnoredCharacters(text), 0));
}

/** Like gatsby-plugin-mdx's layout loader, this passes a page's module to the template as `children`. */
function generateTemplateModule({ path }: Template): string {
  const [template, content] = splitComponentPath(path).map(quote);
  if (!content) return `export * from ${template};\nexport { default } from ${template};`;
  return `
    import { createElement } from 'react';
    import Template from ${template};
    import Content from ${content};
    export * from ${template};
    export default (props) => createElement(Template, props, createElement(Content, props));`;
}

/** Gatsby's own list uses `require`, under which a bundler wraps every module of the theme in a function. */
function generatePluginsModule({ plugins }: RuntimeConfig, platform: Platform): string {
  const statements = plugins.flatMap(({ name, directory, options }, index) => {
    const file = findModule(join(directory, platform === 'browser' ? 'gatsby-browser' : 'gatsby-ssr'));
    if (!file) return [];
    return [
      `import * as plugin${index} from ${quote(file)};`,
      `plugins.push({ name: ${quote(name)}, plugin: plugin${index}, options: ${quote(options)} });`,
    ];
  });
  return [`import plugins from '\\0refbook:plugin-list';`, ...statements].join('\n');
}

/** Only this module names the templates, so a new page with code changes no other script. */
function generateBrowserEntry({ templates }: RuntimeConfig): string {
  const loaders = templates.map(
    (template) => `${quote(template.name)}: () => import(${quote(getTemplateModule(template))})`,
  );
  return `
    import ${quote(join(PACKAGE_SOURCE, 'browser/preload-chunks'))};
    import ${quote(PLUGINS_MODULE)};
    import ${quoteRuntime('production-app.js')};
    window.asyncRequires.components = { ${loaders.join(',\n')} };`;
}

const SERVER_ENTRY = `
  import ${quote(PLUGINS_MODULE)};
  import { createElement } from 'react';
  import plugins from '\\0refbook:plugin-list';
  import renderStaticPage from ${quoteRuntime('static-entry.js')};

  const { stylesheet, preloads, scriptsHtml } = require(__dirname + '/assets.json');
  const styles = [{ name: stylesheet, rel: 'preload', content: '' }];

  function onRenderBody({ loadPageDataSync, pathname, setHeadComponents }) {
    const urls = preloads[loadPageDataSync(pathname).componentChunkName];
    setHeadComponents(
      urls.map((href) => createElement('link', { key: href, rel: 'modulepreload', fetchPriority: 'low', href })),
    );
  }
  plugins.push({ name: 'refbook-preloads', plugin: { onRenderBody } });

  export default async function renderPage(input) {
    const assets = { styles, reversedStyles: styles, scripts: [], reversedScripts: [] };
    const result = await renderStaticPage({ ...input, ...assets, context: { isDuringBuild: true } });
    if (!scriptsHtml) return result;
    return { ...result, html: result.html.replace(/<slice-start .*?<\\/slice-end>/, () => scriptsHtml) };
  }`;

/** Each template is an entry of the server bundle, in a file of its name. */
const SERVER_TEMPLATES = `
  exports.components = new Proxy({}, { get: (_, name) => async () => require(__dirname + '/' + name + '.js') });`;

/** The tags that start the application. `scripts` are URLs, the entry first. */
export function generateScriptsHtml([entry, ...imports]: string[], hash: string): string {
  const toAttribute = (url = ''): string => url.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return [
    `<script>window.___webpackCompilationHash=${quote(hash)}</script>`,
    ...imports.map((url) => `<link rel="modulepreload" fetchpriority="low" href="${toAttribute(url)}">`),
    `<script type="module" async fetchpriority="low" src="${toAttribute(entry)}"></script>`,
  ].join('');
}

/** The statement that tells Gatsby's loader which files to prefetch for each template. */
export const generateChunkMapping = (filesByTemplate: Record<string, string[]>): string =>
  `window.___chunkMapping = ${quote(filesByTemplate)};`;

/** Stubs, by specifier, for the parts of the browser runtime that only a site's own code can put to use. */
function listUnusedRuntime({ templates }: RuntimeConfig, root: string): [specifier: string, stub: string][] {
  const stubs: [string, string][] = [];
  const mayExportHead = ({ path }: Template): boolean =>
    /\bHead\b|\bexport\s*\*/.test(readFileSync(splitComponentPath(path)[0]!, 'utf8'));
  if (!templates.some(mayExportHead) && !existsSync(join(root, SHADOW_DIRECTORY, 'templates')))
    stubs.push(['./head/head-export-handler-for-browser', 'export function headHandlerForBrowser() {}']);
  // The theme registers no service worker, and restores the scroll position itself.
  if (!findModule(join(root, 'gatsby-browser')) || isCheckout({ has: (file) => isFile(join(root, file)) }))
    stubs.push(
      ['./register-service-worker', ''],
      ['gatsby-react-router-scroll', 'export const ScrollContext = ({ children }) => children;'],
    );
  return stubs;
}

/** Supplies the modules that Gatsby generates for webpack. `root` is the directory that may have `src/html`. */
export function createRuntimePlugin(config: RuntimeConfig, platform: Platform, root: string): Plugin {
  const isBrowser = platform === 'browser';
  const modules = new Map([
    [ENTRY_MODULE, isBrowser ? generateBrowserEntry(config) : SERVER_ENTRY],
    [PLUGINS_MODULE, generatePluginsModule(config, platform)],
    ['\0refbook:plugin-list', 'module.exports = [];'],
    ['\0refbook:templates', isBrowser ? 'export default {};' : SERVER_TEMPLATES],
    ['\0refbook:match-paths', `export default ${quote(config.matchPaths)};`],
    ['\0refbook:empty', 'module.exports = {};'],
    ...config.templates.map(
      (template) => [getTemplateModule(template), generateTemplateModule(template)] as const,
    ),
  ]);
  const replacements: Record<string, string> = {
    '$virtual/async-requires': '\0refbook:templates',
    '$virtual/match-paths.json': '\0refbook:match-paths',
    './api-runner-browser-plugins': '\0refbook:plugin-list',
    '../src/html': findModule(join(root, 'src/html')) ?? join(RUNTIME_DIRECTORY, 'default-html.js'),
    '../public/chunk-map.json': '\0refbook:empty',
    'react-server-dom-webpack': '\0refbook:empty',
    'react-server-dom-webpack/writer.node.server': '\0refbook:empty',
    './public-page-renderer-dev': '\0refbook:empty',
  };
  for (const [specifier, stub] of isBrowser ? listUnusedRuntime(config, root) : []) {
    replacements[specifier] = `\0refbook:stub:${specifier}`;
    modules.set(replacements[specifier], stub);
  }
  const replaced = new RegExp(`^(${Object.keys(replacements).map(RegExp.escape).join('|')})$`);
  const serverRunner = join(RUNTIME_DIRECTORY, 'api-runner-ssr.js');
  return {
    name: 'refbook:runtime',
    resolveId: {
      filter: { id: [/refbook:/, replaced, TRACKED_BUILTINS] },
      handler(id, importer) {
        if (modules.has(id)) return id;
        const [, builtin] = TRACKED_BUILTINS.exec(id) ?? [];
        if (builtin && !isBrowser)
          return { id: join(RUNTIME_DIRECTORY, 'ssr-builtin-trackers', builtin), external: 'absolute' };
        // What a site imports from `gatsby` is never a stub.
        const isRuntime = importer?.startsWith(RUNTIME_DIRECTORY) && importer !== RUNTIME_ALIASES.gatsby$;
        return isRuntime ? replacements[id] : undefined;
      },
    },
    load: {
      filter: { id: [/refbook:/, /api-runner-ssr\.js$/] },
      handler: (id) =>
        id === serverRunner
          ? `import plugins from '\\0refbook:plugin-list';${readFileSync(id, 'utf8')}`
          : modules.get(id),
    },
  };
}
