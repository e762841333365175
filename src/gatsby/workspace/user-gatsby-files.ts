// What a workspace's gatsby-config and gatsby-node run, to stand for the site's own.
import { readFileSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GatsbyConfig, NodePluginArgs, PluginRef } from 'gatsby';
import mapValues from 'lodash/mapValues';
import { loadSettings } from '../../config/load-settings';
import { formatProblem, createWarning } from '../../support/problem';
import { requireFromPackage } from '../../support/require-package';
import { createDiskFiles } from '../../support/site-files';

/** Each file is compiled where it is, so that `__dirname` and `require.resolve` mean what they say. */
function compileTypeScript(module: NodeJS.Module, file: string): void {
  const { code } = (requireFromPackage('esbuild') as typeof import('esbuild')).transformSync(
    readFileSync(file, 'utf8'),
    {
      loader: 'ts',
      format: 'cjs',
      sourcefile: file,
      define: { 'import.meta.url': JSON.stringify(pathToFileURL(file).href) },
    },
  );
  (module as unknown as { _compile(code: string, file: string): void })._compile(code, file);
}

async function loadModule<T>(file: string): Promise<T> {
  requireFromPackage.extensions['.ts'] = compileTypeScript;
  const exported = (
    file.endsWith('.ts') ? requireFromPackage(file) : await import(pathToFileURL(file).href)
  ) as T & { default?: T };
  return exported.default ?? exported;
}

const getPluginName = (plugin: PluginRef): string => (typeof plugin === 'string' ? plugin : plugin.resolve);

/** The site's configuration under ours. It may list the theme, as a site that also runs plain Gatsby must. */
export async function loadUserConfig(
  file: string,
  themeConfig: Required<Pick<GatsbyConfig, 'plugins'>>,
): Promise<GatsbyConfig> {
  const exported = await loadModule<GatsbyConfig | ((options: object) => GatsbyConfig)>(file);
  const {
    pathPrefix,
    plugins = [],
    ...userConfig
  } = typeof exported === 'function' ? exported({}) : exported;
  const root = dirname(file);
  const { baseUrl } = loadSettings(createDiskFiles(root)).settings;
  const listed = plugins.filter(Boolean);
  const theme = listed.find((plugin) => getPluginName(plugin) === 'gatsby-theme-refbook');
  const otherRoot = typeof theme === 'object' && resolve(root, String(theme.options?.root ?? '.'));
  const ignored = [
    pathPrefix &&
      resolve('/', pathPrefix) !== resolve(baseUrl) &&
      'pathPrefix is ignored. Set baseUrl in content/site.yaml.',
    (userConfig.trailingSlash ?? 'never') !== 'never' &&
      'trailingSlash is ignored, as no URL here ends in a slash. Remove it.',
    otherRoot &&
      otherRoot !== root &&
      `The theme's root is ignored. Run plain Gatsby, or "refbook build ${otherRoot}".`,
    listed.some((plugin) => getPluginName(plugin) === 'gatsby-plugin-mdx') &&
      'gatsby-plugin-mdx is ignored, as the theme has its own. Remove it, and list its plugins under "markdown" in content/site.yaml.',
  ];
  for (const message of process.env.GATSBY_WORKER_POOL_WORKER ? [] : ignored)
    if (message) console.log(formatProblem(createWarning({ file: basename(file), line: 1 }, message)));
  const kept = (theme ? listed : ['gatsby-theme-refbook', ...listed]).filter(
    (plugin) => getPluginName(plugin) !== 'gatsby-plugin-mdx',
  );
  return {
    ...userConfig,
    ...themeConfig,
    plugins: kept.flatMap((plugin) =>
      getPluginName(plugin) === 'gatsby-theme-refbook' ? themeConfig.plugins : plugin,
    ),
  };
}

/**
 * The site's hooks. Gatsby finds the site's `src` through a link in the workspace, and would take the query of a
 * template that is named by its real path for a second one. So each goes by the link.
 */
export async function loadUserHooks(file: string): Promise<Record<string, unknown>> {
  const source = resolve(file, '../src') + sep;
  const withLinkedComponent = <T extends { component: string }>(input: T): T =>
    typeof input?.component === 'string' && input.component.startsWith(source)
      ? { ...input, component: resolve('src') + sep + input.component.slice(source.length) }
      : input;
  const withLinkedActions = ({ actions, ...args }: NodePluginArgs): NodePluginArgs => ({
    ...(args as NodePluginArgs),
    actions: actions && {
      ...actions,
      createPage: (page, ...rest) => actions.createPage(withLinkedComponent(page), ...rest),
      createSlice: (slice, ...rest) => actions.createSlice(withLinkedComponent(slice), ...rest),
    },
  });
  // A proxy keeps a hook's number of parameters, by which Gatsby tells one that takes a callback.
  return mapValues({ ...(await loadModule<Record<string, unknown>>(file)) }, (hook) =>
    typeof hook === 'function'
      ? new Proxy(hook, {
          apply: (_, self, [args, ...rest]) =>
            hook.call(self, withLinkedActions(args as NodePluginArgs), ...rest),
        })
      : hook,
  );
}
