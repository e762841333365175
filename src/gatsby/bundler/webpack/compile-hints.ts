import type { Compiler } from 'webpack';
import { COMPILE_HINT } from '../browser-target';

const RUN_ON_LOAD = /^(app-|framework-|commons-|component---).*\.js$/;

export function addCompileHints(compiler: Compiler): void {
  const { BannerPlugin, Compilation } = compiler.webpack;
  // After the minifier, which drops comments.
  const stage = Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1;
  new BannerPlugin({ banner: COMPILE_HINT, raw: true, test: RUN_ON_LOAD, stage }).apply(compiler);
}
