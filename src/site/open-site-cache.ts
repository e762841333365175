import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { openCache, type StoredCache } from '../support/cache';
import { computeDigest } from '../support/digest';
import { IS_COMPILED, PACKAGE_SOURCE } from '../support/package-source';
import { requireFromPackage } from '../support/require-package';
import { WORK_DIRECTORY } from './work-directory';

/** Changes with any file of ours, so that results of older code are never used. */
function getCodeVersion(): string {
  if (IS_COMPILED) return (requireFromPackage('../package.json') as { version: string }).version;
  const names = readdirSync(PACKAGE_SOURCE, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /(?<!\.d)\.\w+$/.test(name),
  );
  const stats = names.sort().map((name) => statSync(join(PACKAGE_SOURCE, name)));
  return computeDigest(stats.map(({ size, mtimeMs }) => [size, mtimeMs]));
}

type Purpose = 'build' | 'develop' | 'check' | 'mock';

/** Each purpose has its own file, because saving drops what was not used. */
export const getSiteCacheFile = (root: string, purpose: Purpose): string =>
  join(root, WORK_DIRECTORY, `${purpose}.cache`);

export const openSiteCache = (root: string, purpose: Purpose): StoredCache =>
  openCache(getSiteCacheFile(root, purpose), getCodeVersion());
