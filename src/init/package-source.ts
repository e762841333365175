import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { PACKAGE_NAME } from '../../create-refbook/package-manager';
import { toRelativeName, readJsonFile } from './file-system';

export { PACKAGE_NAME };

export interface Manifest {
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  overrides?: Record<string, unknown>;
  [field: string]: unknown;
}

export const readManifest = (directory: string): Manifest | undefined =>
  readJsonFile(join(directory, 'package.json'));

export const getListedSource = (manifest: Manifest | undefined): string | undefined =>
  manifest?.dependencies?.[PACKAGE_NAME] ?? manifest?.devDependencies?.[PACKAGE_NAME];

/**
 * Returns the dependency specifier by which `siteDirectory` can install the copy of Refbook in `packageDirectory`.
 * The package is not in the registry, so this is the git URL or tarball that it was installed from, or else its
 * path.
 */
export function resolvePackageSource(packageDirectory: string, siteDirectory: string): string {
  const isInstalled = basename(dirname(packageDirectory)) === 'node_modules';
  const host = dirname(dirname(packageDirectory));
  const listed = isInstalled ? getListedSource(readManifest(host)) : undefined;
  if (listed === undefined) return `file:${toRelativeName(siteDirectory, packageDirectory)}`;

  const path = /^(?:file:|(?=[./]|~\/))(.+)/.exec(listed)?.[1];
  if (path === undefined) return listed;
  return `file:${toRelativeName(siteDirectory, resolve(host, path.replace(/^~(?=\/)/, homedir())))}`;
}
