import { dirname, join } from 'node:path';
import { build, type BuildFailure, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin } from 'rolldown';
import { CUSTOM_CSS } from './aliases';
import { addAsset } from './assets';
import { BROWSER_TARGETS } from './browser-target';
import { STYLESHEET, type StyleCompiler } from './compile-styles';
import { listCssLayers, isThemeFile } from './css-scope';
import { FALLBACK_MODULE_DIRECTORIES } from './resolve';
import type { BundleContext } from './types';

/** Named exports let the theme's names be inlined. Other code may import a default too, which CommonJS allows. */
function generateClassNamesModule(isTheme: boolean, classNames: Record<string, string> = {}): string {
  if (!isTheme) return `module.exports = ${JSON.stringify(classNames)};`;
  const statements = Object.entries(classNames).map(
    ([local, name], index) =>
      `const name${index} = ${JSON.stringify(name)}; export { name${index} as ${JSON.stringify(local)} };`,
  );
  return `${statements.join('\n')}\nexport {};`;
}

/** To scripts, a stylesheet is only its class names. `bundleStylesheet` gathers the rules. */
export function createClassNamesPlugin({ themeSource }: BundleContext, compileStyles: StyleCompiler): Plugin {
  return {
    name: 'refbook:class-names',
    load: {
      filter: { id: STYLESHEET },
      async handler(path) {
        const { classNames } = await compileStyles(path);
        return {
          code: generateClassNamesModule(isThemeFile(path, themeSource), classNames),
          moduleType: 'js',
          moduleSideEffects: false,
        };
      },
    },
  };
}

function createCssPlugin(context: BundleContext, compileStyles: StyleCompiler): EsbuildPlugin {
  return {
    name: 'refbook:css',
    setup({ onResolve, onLoad, resolve }) {
      onResolve({ filter: /./ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
        if (pluginData) return undefined;
        const isUrl = kind === 'url-token';
        // A `url()` from the root is a file of static/.
        if (/^([a-z][\w+.-]+:|\/\/|#)/i.test(path) || (isUrl && path.startsWith('/')))
          return { path, external: true };
        const [, file = '', fragment = ''] = isUrl ? (/^([^?#]*)[^#]*(.*)$/.exec(path) ?? []) : [path, path];
        const request = (isUrl ? decodeURI(file) : file)
          .replace(/^~/, '')
          .replace(/^@site(?=\/)/, () => context.root);
        const resolved = await resolve(request, { kind, resolveDir, importer, pluginData: true });
        if (resolved.errors.length)
          return {
            errors: [
              {
                text: `"${path}" names no file. Its path starts from this file, or from the site with @site/.`,
              },
            ],
          };
        return isUrl
          ? { path: addAsset(context, resolved.path) + fragment, external: true }
          : { path: resolved.path };
      });
      onLoad({ filter: /./ }, async ({ path }) => {
        const { css } = await compileStyles(path);
        return { contents: css, loader: 'css', resolveDir: dirname(path) };
      });
    },
  };
}

/** Joins the stylesheets among `modules`, in their order but with `theme.customCss` last, and the theme's in layers. */
export async function bundleStylesheet(
  context: BundleContext,
  modules: string[],
  compileStyles: StyleCompiler,
): Promise<string> {
  const customCss = join(context.stagingDirectory, CUSTOM_CSS);
  const paths = [...modules.filter((path) => STYLESHEET.test(path) && path !== customCss), customCss];
  const imports = paths.map((path) => {
    const layer = listCssLayers(context.themeSource).find((entry) => path.startsWith(entry.path))?.layer;
    return `@import ${JSON.stringify(path)}${layer ? ` layer(${layer})` : ''};`;
  });
  try {
    const { outputFiles } = await build({
      stdin: { contents: imports.join('\n'), loader: 'css', resolveDir: context.root },
      absWorkingDir: context.root,
      nodePaths: FALLBACK_MODULE_DIRECTORIES,
      conditions: ['style'],
      mainFields: ['style', 'main'],
      plugins: [createCssPlugin(context, compileStyles)],
      bundle: true,
      minify: context.mode === 'production',
      target: BROWSER_TARGETS,
      logLevel: 'silent',
      write: false,
    });
    return outputFiles[0]!.text;
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    if (!errors) throw error;
    for (const { location, text } of errors)
      context.report({ path: join(context.root, location?.file ?? ''), line: location?.line ?? 1 }, text);
    return '';
  }
}
