import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PACKAGE_SOURCE } from './package-source';

/** `require` from our own directory, wherever the calling code was bundled to. */
export const requireFromPackage = createRequire(join(PACKAGE_SOURCE, 'index'));

/** The file of one of Gatsby's modules, or of the very copy of a package that Gatsby uses. */
export const resolveInGatsby = (name: string): string =>
  createRequire(requireFromPackage.resolve('gatsby/package.json')).resolve(name);

export const requireInGatsby = (name: string): unknown => requireFromPackage(resolveInGatsby(name));
