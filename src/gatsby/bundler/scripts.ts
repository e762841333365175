// The two Rolldown builds: ES modules for the browser, and CommonJS for the process that renders pages.
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { parseEnv, stripVTControlCharacters } from 'node:util';
import {
  build,
  type InputOptions,
  type OutputChunk,
  type OutputOptions,
  type Plugin,
  type RolldownLog,
} from 'rolldown';
import { getBundleDirectory } from '../../search/bundles';
import {
  createRuntimePlugin,
  ENTRY_MODULE,
  getRuntimeConstants,
  getTemplateModule,
  OPTIONAL_RUNTIME,
  RUNTIME_ALIASES,
  type Platform,
} from '../patches/runtime';
import { getAliases } from './aliases';
import { createAssetPlugin } from './assets';
import { BROWSER_TARGETS, COMPILE_HINT } from './browser-target';
import { createPreloadPlugin, createSharedChunkGroups } from './chunks';
import type { StyleCompiler } from './compile-styles';
import { createContextImportPlugin } from './context-imports';
import { createMdxPlugin, toMdxPosition } from './mdx';
import { createQueryPlugin } from './queries';
import { createShadowPlugin, createSingletonPlugin, FALLBACK_MODULE_DIRECTORIES } from './resolve';
import { createClassNamesPlugin } from './stylesheet';
import type { BundleContext } from './types';

export interface Scripts {
  chunks: OutputChunk[];
  /** The static and then the dynamic imports of each module. */
  imports: Map<string, string[]>;
}

/** As in Gatsby: the variables of `.env.<mode>`, those that start with GATSBY_, and on the server all others. */
function getConstants(
  { mode, projectDirectory, basePath }: BundleContext,
  platform: Platform,
): Record<string, string> {
  const envFile = join(projectDirectory, `.env.${process.env.GATSBY_ACTIVE_ENV || mode}`);
  const variables = [
    ...Object.entries(existsSync(envFile) ? parseEnv(readFileSync(envFile, 'utf8')) : {}),
    ...Object.entries(process.env).filter(([name]) => platform === 'server' || name.startsWith('GATSBY_')),
    ['NODE_ENV', mode],
    ['SEARCH_BUNDLES', getBundleDirectory()],
  ].filter(([name = '']) => /^[A-Za-z_]\w*$/.test(name));
  return {
    ...Object.fromEntries(variables.map(([name, value]) => [`process.env.${name}`, JSON.stringify(value)])),
    ...getRuntimeConstants(platform, basePath),
    ...(platform === 'browser' && { 'process.env': '{}', global: 'globalThis' }),
  };
}

/** Rolldown's message is a headline, and then a code frame. */
function reportError(context: BundleContext, { code, id, loc, message, exporter }: RolldownLog): void {
  const [headline = ''] = stripVTControlCharacters(message)
    .replace(/^\[\w+\] (Error: )?/, '')
    .split('\n');
  const path = loc?.file ?? id ?? '';
  const position = toMdxPosition({
    path: isAbsolute(path) ? path : join(context.root, path),
    line: loc?.line ?? 1,
    column: (loc?.column ?? 0) + 1,
  });
  if (code !== 'UNRESOLVED_IMPORT') return context.report(position, headline);
  const request = exporter ?? /'(.*)'/.exec(headline)?.[1] ?? '';
  context.report(
    position,
    /^(\.|\/|@site\/)/.test(request)
      ? `The import "${request}" names no file. Its path starts from this file, or from the site with @site/.`
      : `The import "${request}" names no package that runs in a browser. Install it, or remove the import.`,
  );
}

/** Resolves to undefined after an error, which has been reported. */
async function runRolldown(
  context: BundleContext,
  platform: Platform,
  compileStyles: StyleCompiler,
  options: Pick<InputOptions, 'input'> & { output: OutputOptions; plugins?: Plugin[] },
): Promise<Scripts | undefined> {
  const isBrowser = platform === 'browser';
  const imports: Scripts['imports'] = new Map();
  const graphPlugin: Plugin = {
    name: 'refbook:module-graph',
    buildEnd() {
      for (const id of this.getModuleIds()) {
        const { importedIds = [], dynamicallyImportedIds = [] } = this.getModuleInfo(id) ?? {};
        imports.set(id, [...importedIds, ...dynamicallyImportedIds]);
        if (isAbsolute(id)) context.watchFiles.add(id);
      }
    },
  };
  try {
    const { output } = await build({
      ...options,
      cwd: context.root,
      platform: isBrowser ? 'browser' : 'node',
      tsconfig: false,
      moduleTypes: { '.js': 'jsx' },
      resolve: {
        alias: {
          ...RUNTIME_ALIASES,
          ...getAliases(context.root, context.stagingDirectory, context.themeSource),
        },
        modules: ['node_modules', ...FALLBACK_MODULE_DIRECTORIES],
        extensions: ['.mjs', '.js', '.jsx', '.json', '.ts', '.tsx', '.md', '.mdx'],
        mainFields: isBrowser ? ['browser', 'module', 'main'] : ['module', 'main'],
      },
      transform: {
        define: getConstants(context, platform),
        jsx: { runtime: 'automatic', development: isBrowser && context.mode === 'development' },
        target: isBrowser ? BROWSER_TARGETS : 'esnext',
      },
      treeshake: { moduleSideEffects: [{ test: OPTIONAL_RUNTIME, sideEffects: false }] },
      plugins: [
        createRuntimePlugin(context, platform, context.root),
        createSingletonPlugin(platform),
        createAssetPlugin(context),
        createShadowPlugin(context),
        createClassNamesPlugin(context, compileStyles),
        createMdxPlugin(context),
        createQueryPlugin(context),
        createContextImportPlugin(context),
        graphPlugin,
        options.plugins,
      ],
      // Rolldown would leave a missing package as an import for the browser to fail on.
      onLog: (_level, log) => void (log.code === 'UNRESOLVED_IMPORT' && reportError(context, log)),
      write: false,
    });
    return { chunks: output.filter((file) => file.type === 'chunk'), imports };
  } catch (error) {
    const { errors } = error as { errors?: RolldownLog[] };
    if (!errors) throw error;
    for (const log of errors) reportError(context, log);
    return undefined;
  }
}

/** output/hosting knows these prefixes, and the 20 digits, as those of files that never change. */
const getChunkFileName: OutputOptions['chunkFileNames'] = ({ name, facadeModuleId }) => {
  const template = /refbook:template:component---(.*)/.exec(facadeModuleId ?? '')?.[1];
  if (template)
    return `component---${template.replace(/^.*?src-|-content-file-path-.*|[^\w-]/g, '')}-[hash:20].js`;
  return `${name === 'framework' ? name : 'commons'}-[hash:20].js`;
};

export function bundleBrowserScripts(
  context: BundleContext,
  compileStyles: StyleCompiler,
): Promise<Scripts | undefined> {
  const isProduction = context.mode === 'production';
  return runRolldown(context, 'browser', compileStyles, {
    input: { app: ENTRY_MODULE },
    plugins: [createPreloadPlugin(context)],
    output: {
      format: 'esm',
      entryFileNames: 'app-[hash:20].js',
      chunkFileNames: getChunkFileName,
      hashCharacters: 'hex',
      minify: isProduction,
      sourcemap: !isProduction,
      sourcemapPathTransform: (path) => join(context.root, path),
      dir: context.root,
      comments: { legal: true, annotation: false, jsdoc: false },
      postBanner: ({ name, facadeModuleId }) =>
        ['framework', 'commons', 'shared', 'reference'].includes(name) || facadeModuleId?.includes('refbook:')
          ? COMPILE_HINT
          : '',
      codeSplitting: {
        groups: [
          {
            name: 'framework',
            tags: ['$initial'],
            test: /[\\/]node_modules[\\/](react|react-dom|scheduler)[\\/]/,
          },
          { name: 'commons', tags: ['$initial'], test: (id) => id !== ENTRY_MODULE },
          ...createSharedChunkGroups(context),
        ],
      },
    },
  });
}

export function bundleServerScripts(
  context: BundleContext,
  compileStyles: StyleCompiler,
): Promise<Scripts | undefined> {
  const templates = context.templates.map((template) => [template.name, getTemplateModule(template)]);
  return runRolldown(context, 'server', compileStyles, {
    input: { 'render-page': ENTRY_MODULE, ...(Object.fromEntries(templates) as Record<string, string>) },
    output: {
      format: 'cjs',
      exports: 'named',
      dynamicImportInCjs: false,
      entryFileNames: ({ name }) => `${name}.js`,
      chunkFileNames: 'chunk-[name].js',
      sanitizeFileName: (name) => name.replace(/[\0:]/g, '-'),
      sourcemap: true,
      sourcemapExcludeSources: true,
      sourcemapPathTransform: (path) => join(context.root, path),
      dir: context.root,
    },
  });
}
