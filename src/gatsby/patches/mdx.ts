// gatsby-plugin-mdx offers its compiler only as a webpack loader that reads Gatsby's nodes. This calls it directly.
import { createRequire } from 'node:module';
import type { SourceMapPayload } from 'node:module';
import { computeDigest } from '../../support/digest';
import { requireFromPackage } from '../../support/require-package';

export interface CompiledMdx {
  code: string;
  map: SourceMapPayload;
}

interface PluginInternals {
  parseFrontmatter(cacheKey: string, text: string): { body: string };
  enhanceMdxOptions(pluginOptions: object, helpers: object): Promise<{ remarkPlugins: unknown[] }>;
  compileMDX(
    file: object,
    options: object,
    cache: object,
    reporter: object,
  ): Promise<{ processedMDX: string }>;
}

const loadInternals = (name: string): PluginInternals =>
  requireFromPackage(`gatsby-plugin-mdx/dist/${name}`) as PluginInternals;

/** Compiles `text`, the content of the file at `path`. Rejects with the parser's error, which has a `line`. */
export async function compileMdx(path: string, text: string, basePath: string): Promise<CompiledMdx> {
  const store = { getState: () => ({ config: { jsxRuntime: 'automatic' } }) };
  const options = await loadInternals('plugin-options').enhanceMdxOptions(
    {},
    { store, pathPrefix: basePath },
  );
  const { body } = loadInternals('frontmatter').parseFrontmatter(computeDigest(text), text);
  // Blank lines in place of the front matter keep the line numbers.
  const source = '\n'.repeat(text.split('\n').length - body.split('\n').length) + body;
  // The plugin returns only the code. The source map is on the file that remark plugins are given.
  let file: { map: SourceMapPayload } | undefined;
  options.remarkPlugins.push(() => (_tree: unknown, current: typeof file) => void (file = current));
  const { SourceMapGenerator } = createRequire(requireFromPackage.resolve('postcss'))('source-map-js') as {
    SourceMapGenerator: unknown;
  };
  const reporter = {
    panicOnBuild({ context }: { context: { errorMeta: Error } }) {
      throw context.errorMeta;
    },
  };
  const { processedMDX } = await loadInternals('compile-mdx').compileMDX(
    { absolutePath: path, source },
    { ...options, SourceMapGenerator, development: false },
    { get: async () => undefined },
    reporter,
  );
  return { code: processedMDX, map: { ...file!.map, sources: [path] } };
}
