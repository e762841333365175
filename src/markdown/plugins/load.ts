import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, Loader, Plugin } from 'esbuild';
import { computeDigest } from '../../support/digest';
import type { SiteFiles } from '../../support/site-files';

export interface LoadedPlugin {
  /** A function, or a preset. */
  value: unknown;
  /** Changes with its own files, and with the version of each package that they import. */
  digest: string;
  /** The paths of its own files. */
  sources: string[];
}

function readPackageManifest(path: string): string {
  const file = join(dirname(path), 'package.json');
  return existsSync(file)
    ? readFileSync(file, 'utf8')
    : dirname(path) === path
      ? ''
      : readPackageManifest(dirname(path));
}

/** Packages stay where they are. Each of the site's files keeps its `__dirname`, from which it may read others. */
const preserveLocations = (manifests: string[], sources: string[]): Plugin => ({
  name: 'in-place',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (pluginData || isBuiltin(path)) return undefined;
      const found = await build.resolve(path, { kind, resolveDir, pluginData: true });
      if (!/[\\/]node_modules[\\/]/.test(found.path)) return undefined;
      manifests.push(readPackageManifest(found.path));
      return { external: true, path: kind === 'require-call' ? found.path : pathToFileURL(found.path).href };
    });
    build.onLoad({ filter: /\.[cm]?[jt]s$|\.json$/ }, async ({ path }) => {
      sources.push(path);
      if (extname(path) === '.json') return undefined;
      const locations = {
        __dirname: dirname(path),
        __filename: path,
        'import.meta.url': pathToFileURL(path).href,
        'import.meta.dirname': dirname(path),
      };
      const define = Object.fromEntries(
        Object.entries(locations).map(([key, location]) => [key, JSON.stringify(location)]),
      );
      const loader: Loader = path.endsWith('ts') ? 'ts' : 'js';
      return build.esbuild.transform(readFileSync(path), { define, loader, sourcefile: path }).then(
        ({ code }) => ({ contents: code }),
        ({ errors }: BuildFailure) => ({ errors }),
      );
    });
  },
});

/** The default export, or the only function. A CommonJS file may have wrapped it once more. */
function findPluginExport(exported: Record<string, unknown>): unknown {
  const { default: main, ...named } = exported;
  const functions = Object.values(named).filter((value) => typeof value === 'function');
  if (typeof main === 'object' && main) return 'plugins' in main ? main : findPluginExport({ ...main });
  return main ?? (functions.length === 1 ? functions[0] : undefined);
}

/**
 * A plugin by its name in the settings. The site's own files are bundled, so that they may be TypeScript or either
 * kind of module, and so that an edit to any of them makes a new module. Throws why it cannot be loaded.
 */
export async function loadPlugin(name: string, files: SiteFiles): Promise<LoadedPlugin> {
  const { build } = await import('esbuild');
  const manifests: string[] = [];
  const sources: string[] = [];
  const root = files.absolute('');
  const request = !name.startsWith('.') && files.has(name) ? `./${name}` : name;
  const { outputFiles } = await build({
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    logLevel: 'silent',
    absWorkingDir: root,
    stdin: { contents: `export * as plugin from ${JSON.stringify(request)};`, resolveDir: root },
    banner: {
      js: `const require = (await import('node:module')).createRequire(${JSON.stringify(join(root, 'index.js'))});`,
    },
    plugins: [preserveLocations(manifests, sources)],
  }).catch(({ errors: [first] }: BuildFailure) => {
    const { file = '', line } = first?.location ?? {};
    if (file !== '<stdin>') throw new Error(`${file}:${line}: ${first?.text}. Correct the code.`);
    throw new Error(
      name.startsWith('.')
        ? "There is no such file. Give its path from the site's directory."
        : `It is not installed. Run "npm install ${name}".`,
    );
  });
  const code = outputFiles![0]!.text;
  const { plugin } = (await import(
    `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
  )) as { plugin: Record<string, unknown> };
  const value = findPluginExport(plugin);
  if (!value) throw new Error('It exports no plugin. Make the plugin its default export.');
  return { value, sources, digest: computeDigest([code, manifests.sort()]) };
}
