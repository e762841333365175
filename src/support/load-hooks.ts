import { IS_COMPILED } from './package-source';
import { requireFromPackage } from './require-package';

/**
 * Gatsby compiles all that a gatsby-*.ts file imports with Parcel, which takes seconds and cannot split off a lazy
 * import. So those files import only this. The package ships the bundle, and a checkout makes it afresh each run.
 */
export const loadHooks = <Hooks>(): Hooks =>
  requireFromPackage(
    IS_COMPILED
      ? '../hooks.js'
      : (requireFromPackage('../scripts/bundle-hooks.mts') as { bundleHooks(): string }).bundleHooks(),
  ) as Hooks;
