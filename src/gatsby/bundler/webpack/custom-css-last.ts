import type { Compiler, NormalModule } from 'webpack';

const LAST_INDEX_OFFSET = 1e9;

/**
 * All CSS ends up in one file, where each template's rules follow those of gatsby-browser, the site's own
 * stylesheet among them. Putting that at the end of every chunk group puts it at the end of the file.
 */
export const createCustomCssPlugin =
  (stylesheet: string) =>
  (compiler: Compiler): void => {
    compiler.hooks.thisCompilation.tap('refbook', (compilation) => {
      compilation.hooks.afterChunks.tap('refbook', () => {
        const { modules, moduleGraph, chunkGroups } = compilation;
        for (const module of modules) {
          if ((moduleGraph.getIssuer(module) as NormalModule | null)?.resource !== stylesheet) continue;
          const index = LAST_INDEX_OFFSET + (moduleGraph.getPostOrderIndex(module) ?? 0);
          for (const group of chunkGroups) group.setModulePostOrderIndex(module, index);
        }
      });
    });
  };
