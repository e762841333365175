import { getOwnProperty } from '../../support/shared/own-property';
import type { ImportSource } from './types';

/** Packages that every site has. */
const PROVIDED = /^(react|react-dom|react-helmet|gatsby|gatsby-theme-refbook|prop-types|@mdx-js\/react)$/;

const getPackageName = (request: string): string => /^(@[^/]+\/)?[^/]+/.exec(request)?.[0] ?? request;

/** Whether the new site can import `request`: every site has the package, or the source site has it from a registry. */
export function canInstall({ dependencies }: ImportSource, request: string): boolean {
  const name = getPackageName(request);
  const version = getOwnProperty(dependencies, name);
  const isLocal = /^(workspace|link|file|portal|catalog):/.test(version ?? 'link:');
  return PROVIDED.test(name) || !isLocal;
}

/** Adds the package of `request` to the new package.json, if it is installable and not provided. */
export function addDependency(site: ImportSource, request: string): void {
  const name = getPackageName(request);
  if (canInstall(site, request) && !PROVIDED.test(name)) site.packages.set(name, site.dependencies[name]!);
}
