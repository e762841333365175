import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import postcss, { type AcceptedPlugin } from 'postcss';
import loadPostcssConfig from 'postcss-load-config';
import postcssModules from 'postcss-modules';
import { getScopedClassName, isThemeFile } from './css-scope';
import { compileSass, SASS } from './sass';
import type { BundleContext, SourcePosition } from './types';

export const STYLESHEET = /\.(css|s[ac]ss)$/;
const CSS_MODULE = /\.module\.\w+$/;

export interface CompiledStyles {
  /** Plain CSS, which may still have `@import` and `url()`. */
  css: string;
  /** For a CSS module, the published name of each class. */
  classNames?: Record<string, string>;
}

export type StyleCompiler = (path: string) => Promise<CompiledStyles>;

/** The theme's compiled files, by path and content. Unlike a site's, they depend on no other file. */
const themeStyles = new Map<string, CompiledStyles>();

/** The fields of Sass's errors and of PostCSS's. */
interface StyleError extends Error {
  sassMessage?: string;
  span?: { url?: URL; start: { line: number } };
  reason?: string;
  file?: string;
  line?: number;
}

function getErrorPosition({ span, file, line = 1 }: StyleError, path: string): SourcePosition {
  if (span) return { path: span.url ? fileURLToPath(span.url) : path, line: span.start.line + 1 };
  return { path: file ?? path, line };
}

async function loadUserPlugins(context: BundleContext): Promise<AcceptedPlugin[]> {
  try {
    const { root, mode } = context;
    const { plugins, file } = await loadPostcssConfig({ cwd: root, env: mode }, root, { stopDir: root });
    context.watchFiles.add(file);
    return plugins;
  } catch (error) {
    const { message } = error as Error;
    if (message.startsWith('No PostCSS Config found')) return [];
    throw new Error(`The PostCSS config failed to load: ${message.split('\n')[0]}`, { cause: error });
  }
}

/** The returned function runs Sass, the site's PostCSS plugins and CSS modules on a file, once for each file. */
export function createStyleCompiler(context: BundleContext): StyleCompiler {
  const compilations = new Map<string, Promise<CompiledStyles>>();
  let userPlugins: Promise<AcceptedPlugin[]> | undefined;

  async function compileStyles(path: string): Promise<CompiledStyles> {
    context.watchFiles.add(path);
    const source = SASS.test(path)
      ? compileSass(path, context.root)
      : { css: readFileSync(path, 'utf8'), files: [] };
    for (const file of source.files) context.watchFiles.add(file);
    const cacheKey = `${path}\n${source.css}`;
    if (themeStyles.has(cacheKey)) return themeStyles.get(cacheKey)!;
    const isTheme = isThemeFile(path, context.themeSource);
    const plugins = isTheme ? [] : [...(await (userPlugins ??= loadUserPlugins(context)))];
    let classNames: CompiledStyles['classNames'];
    if (CSS_MODULE.test(path))
      plugins.push(
        postcssModules({
          generateScopedName: (local, file) =>
            getScopedClassName(local, file, context.root, context.themeSource),
          localsConvention: 'dashes',
          getJSON: (_file, names) => void (classNames = names),
        }),
      );
    // Parsed even with no plugins, as a syntax error would otherwise swallow the rules of the next file.
    const { css, messages } = await postcss(plugins).process(postcss.parse(source.css, { from: path }), {
      from: path,
      map: false,
    });
    for (const { type, file } of messages) if (type === 'dependency') context.watchFiles.add(file as string);
    if (isTheme) themeStyles.set(cacheKey, { css, classNames });
    return { css, classNames };
  }

  return (path) =>
    compilations.getOrInsertComputed(path, () =>
      compileStyles(path).catch((error: StyleError) => {
        const position = getErrorPosition(error, path);
        context.watchFiles.add(position.path);
        context.report(position, error.sassMessage ?? error.reason ?? error.message);
        return { css: '', classNames: {} };
      }),
    );
}
