import { readFileSync } from 'node:fs';
import type { Compiler, Configuration } from 'webpack';
import { computeDigest } from '../../support/digest';
import { requireFromPackage } from '../../support/require-package';

const TOOLS = [
  '../package.json',
  'gatsby/package.json',
  'esbuild/package.json',
  'gatsby-plugin-mdx/package.json',
];

function clearBuildDependencies(compiler: Compiler): void {
  compiler.hooks.done.tap('refbook', ({ compilation }) => compilation.buildDependencies.clear());
}

/**
 * Before webpack stores its cache, it traces every package that any loader or plugin depends on, which takes
 * longer than compiling. The versions of the tools say as much.
 */
export function simplifyWebpackCache(config: Configuration): void {
  if (typeof config.cache !== 'object' || config.cache.type !== 'filesystem') return;
  const siteConfigs = (config.cache.buildDependencies?.config ?? [])
    .map(String)
    .filter((file) => /gatsby-node/.test(file));
  config.cache.version = computeDigest([
    TOOLS.map((name) => (requireFromPackage(name) as { version: string }).version),
    // The bundle of our hooks, which set webpack up. It can change where the package's version does not.
    readFileSync(__filename, 'utf8'),
    siteConfigs.map((file) => readFileSync(file, 'utf8')),
  ]);
  config.cache.buildDependencies = { defaultWebpack: [] };
  config.plugins?.push(clearBuildDependencies);
}
