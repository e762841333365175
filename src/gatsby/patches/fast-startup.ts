import { Module } from 'node:module';
import { requireFromPackage, requireInGatsby, resolveInGatsby } from '../../support/require-package';

type Exports = Record<string | symbol, unknown>;

/** Gatsby loads all of these as it starts, which takes a second. Most builds use none of them. */
const LAZY_MODULES = [
  './dist/utils/webpack.config',
  './dist/utils/start-server',
  './dist/schema/graphql-engine/bundle-webpack',
  './dist/utils/page-ssr-module/bundle-webpack',
  './dist/utils/get-latest-gatsby-files',
  '@parcel/core',
  '@graphql-codegen/core',
  '@graphql-tools/code-file-loader',
  '@graphql-tools/load',
  'socket.io',
];

/** Loads the module when its exports are first read. Babel's imports read only `__esModule` before they are used. */
function loadLazily(file: string): void {
  const load = (): Exports => {
    if (requireFromPackage.cache[file] === lazyModule) delete requireFromPackage.cache[file];
    return requireFromPackage(file) as Exports;
  };
  const read = (_: Exports, name: string | symbol): unknown => {
    if (name === '__esModule') return true;
    return name === 'default' && !load().__esModule ? load() : load()[name];
  };
  const lazyModule = Object.assign(new Module(file), { loaded: true, exports: new Proxy({}, { get: read }) });
  requireFromPackage.cache[file] = lazyModule;
}

/** For a build in a workspace, before anything else of Gatsby's is loaded. */
export function patchStartup(): void {
  LAZY_MODULES.map(resolveInGatsby).forEach(loadLazily);
  const loadUtility = (name: string): Exports => requireInGatsby(`./dist/utils/${name}`) as Exports;
  const noop = async (): Promise<undefined> => undefined;
  // There is no gatsby-*.ts file, but Gatsby would still start Parcel to look for one.
  loadUtility('parcel/compile-gatsby-files').compileGatsbyFiles = noop;
  // Gatsby would download a list of hosts and run it, and on Netlify install an adapter that publishes the workspace.
  loadUtility('adapter/init').getAdapterInit = noop;
}
