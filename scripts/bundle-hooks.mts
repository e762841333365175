import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSync, type BuildOptions } from 'esbuild';

const ROOT = join(import.meta.dirname, '..');
const BUNDLE_PATH = join(ROOT, '.refbook/hooks.js');

export const HOOKS_ENTRY = 'src/gatsby/index.ts';

export const NODE_BUNDLE_OPTIONS = {
  absWorkingDir: ROOT,
  bundle: true,
  packages: 'external',
  platform: 'node',
  target: 'node26',
} satisfies BuildOptions;

let isBundled = false;

/** Bundles the hooks for plain `gatsby build` and `gatsby develop`, and returns the bundle's path. */
export function bundleHooks(): string {
  if (isBundled || process.env.GATSBY_WORKER_POOL_WORKER) return BUNDLE_PATH;
  const { outputFiles } = buildSync({ ...NODE_BUNDLE_OPTIONS, entryPoints: [HOOKS_ENTRY], write: false });
  const temporaryPath = `${BUNDLE_PATH}.${process.pid}`;
  mkdirSync(dirname(BUNDLE_PATH), { recursive: true });
  writeFileSync(temporaryPath, outputFiles[0]!.contents);
  renameSync(temporaryPath, BUNDLE_PATH);
  isBundled = true;
  return BUNDLE_PATH;
}
