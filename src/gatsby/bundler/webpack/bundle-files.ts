import type { Compiler } from 'webpack';
import { listBundleFiles, setBundleFiles } from '../../workspace/bundle-files';

export function recordBundleFiles(compiler: Compiler): void {
  compiler.hooks.done.tap('refbook', ({ compilation }) =>
    setBundleFiles(compilation.getAssets().map(({ name }) => `/${name}`)),
  );
}

/**
 * Gatsby renders pages again when the server bundle changes, which a change to plain CSS does not make it do.
 * They would then link a stylesheet that is gone.
 */
export function dependOnStylesheets(compiler: Compiler): void {
  compiler.hooks.thisCompilation.tap('refbook', (compilation) =>
    compilation.hooks.chunkHash.tap('refbook', (_chunk, hash) => {
      hash.update(
        listBundleFiles()
          .filter((path) => path.endsWith('.css'))
          .join(),
      );
    }),
  );
}
