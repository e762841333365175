import { createRequire } from 'node:module';
import { dirname, isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import { readText } from '../../init/file-system';
import { InputError } from '../../support/problem';
import { findModule } from '../core/modules';
import { createStub, recordExportOrigins } from './value-origins';

type Exports = { default?: unknown };
type StubMissingModule = (missingPath: string) => unknown;

function createStubbingRequire(
  file: string,
  run: (file: string) => unknown,
  stubMissingModule: StubMissingModule,
): (id: string) => unknown {
  const nodeRequire = createRequire(file);
  const isPath = (id: string): boolean => id.startsWith('.') || isAbsolute(id);
  const resolveId = (id: string): string => (isPath(id) ? resolve(dirname(file), id) : id);

  function require(id: string): unknown {
    if (isPath(id)) {
      const resolved = findModule(resolveId(id));
      return resolved
        ? recordExportOrigins(resolved, run(resolved))
        : (stubMissingModule(resolveId(id)) ?? nodeRequire(id));
    }
    if (id === 'module' || id === 'node:module') return { ...nodeRequire(id), createRequire: () => require };
    try {
      return recordExportOrigins(id, nodeRequire(id));
    } catch {
      return createStub({ source: id });
    }
  }
  return Object.assign(require, { resolve: resolveId });
}

function runModules(entry: string, loadedFiles: Set<string>, stubMissingModule: StubMissingModule): Exports {
  const modules = new Map<string, { exports: Exports }>();
  function run(file: string): Exports {
    const cached = modules.get(file);
    if (cached) return cached.exports;
    loadedFiles.add(file);
    const text = readText(file);
    if (file.endsWith('.json')) return JSON.parse(text) as Exports;

    const { code } = transformSync(text, {
      loader: /\.[cm]?ts$/.test(file) ? 'ts' : 'tsx',
      format: 'cjs',
      supported: { 'dynamic-import': false },
      define: {
        'import.meta.url': JSON.stringify(pathToFileURL(file).href),
        'import.meta.dirname': JSON.stringify(dirname(file)),
      },
    });
    const module = { exports: {} };
    modules.set(file, module);
    const scope = {
      module,
      exports: module.exports,
      require: createStubbingRequire(file, run, stubMissingModule),
      __dirname: dirname(file),
      __filename: file,
    };
    // Inside a block, the code may redeclare any of these names.
    new Function(...Object.keys(scope), `{${code}\n}`)(...Object.values(scope));
    return module.exports;
  }
  return run(entry);
}

/** Returns a module's default export. Missing packages are stubbed, and no cache is written. */
export function loadModule(
  file: string,
  loadedFiles: Set<string>,
  stubMissingModule: StubMissingModule = () => undefined,
): unknown {
  const exports = runModules(file, loadedFiles, stubMissingModule);
  return exports.default ?? exports;
}

/** Calls `run` as `docusaurus build` would: with `root` as the working directory, and `NODE_ENV=production`. */
export async function runInProduction<T>(root: string, run: () => T): Promise<Awaited<T>> {
  const directory = process.cwd();
  const { env } = process;
  const previousNodeEnv = env.NODE_ENV;
  process.chdir(root);
  env.NODE_ENV = 'production';
  try {
    return await run();
  } finally {
    process.chdir(directory);
    if (previousNodeEnv === undefined) delete env.NODE_ENV;
    else env.NODE_ENV = previousNodeEnv;
  }
}

/**
 * Evaluates a config or sidebars file. Each file that it loads is added to `loadedFiles`, and `stubMissingModule`
 * may return the exports of one that does not exist.
 */
export async function runConfig(
  root: string,
  file: string,
  loadedFiles: Set<string>,
  stubMissingModule?: StubMissingModule,
): Promise<object> {
  try {
    const value: unknown = await runInProduction(root, () => {
      const exported = loadModule(file, loadedFiles, stubMissingModule);
      return typeof exported === 'function' ? exported() : exported;
    });
    if (typeof value !== 'object' || value === null) throw new Error('It exports no object.');
    return value;
  } catch (error) {
    const reason = String((error as Error).message ?? error).replace(/\nRequire stack:.*/s, '');
    throw new InputError(
      `Cannot read ${file}: ${reason}\nFix the file, or install that site's packages and set the variables that it reads.`,
    );
  }
}
