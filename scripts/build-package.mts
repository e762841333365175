// Compiles the theme into dist/. Gatsby skips TypeScript in node_modules, so the package ships JavaScript.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const ROOT = join(import.meta.dirname, '..');
const DIST = join(ROOT, 'dist');
const SOURCE_DIGEST_PATH = join(DIST, '.source-digest');

const BROWSER_SOURCE =
  /^src.(index|browser|components|templates|http|json-schema|mock|openapi.(validate|model.excluded-parts)|support.(decode-text|memoize|problem|suggest|terminal|text)|gatsby.patches.develop-runtime|\w+.shared)\b/;
const BROWSER_ENTRIES = ['gatsby-browser.tsx', 'gatsby-ssr.tsx'];

const isTypeScript = (file: string): boolean => /\.tsx?$/.test(file);

const listFiles = (directory: string): string[] =>
  fs
    .readdirSync(join(ROOT, directory), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.\w+$/.test(name) && !name.endsWith('.d.ts'))
    .map((name) => join(directory, name));

function computeSourceDigest(): string {
  const hash = createHash('sha1');
  const files = [
    ...listFiles('src'),
    ...listFiles('plugins'),
    ...BROWSER_ENTRIES,
    'gatsby-node.ts',
    'package.json',
    'package-lock.json',
    'scripts/build-package.mts',
    'scripts/bundle-hooks.mts',
  ];
  for (const file of files.sort()) hash.update(file).update(fs.readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

function writeDistFile(name: string, content: string | Buffer): void {
  fs.mkdirSync(dirname(join(DIST, name)), { recursive: true });
  fs.writeFileSync(join(DIST, name), content);
}

/** esbuild writes `export { Page as default }`, which gatsby-plugin-mdx's loader misses, so the page would get no body. */
function rewriteDefaultExport(template: string): void {
  const path = join(ROOT, template);
  const code = fs.readFileSync(path, 'utf8');
  fs.writeFileSync(path, code.replace(/^ {2}(\w+) as default,?\n([^]*)/m, '$2export default $1;\n'));
}

function writeManifest(sourceDigest: string): void {
  const { name, version, peerDependencies, dependencies, browserslist } = JSON.parse(
    fs.readFileSync(join(ROOT, 'package.json'), 'utf8'),
  ) as Record<string, unknown>;
  const manifest = {
    name,
    // Gatsby empties its cache when a plugin's version changes, so the version follows the code.
    version: `${version}+${sourceDigest.slice(0, 12)}`,
    main: 'index.js',
    peerDependencies,
    dependencies,
    browserslist,
  };
  writeDistFile('package.json', JSON.stringify(manifest, null, 2));
  // Gatsby takes the directory of a theme's main file for the theme.
  writeDistFile('index.js', '');
}

async function buildPackage(): Promise<void> {
  // Every command in a checkout loads this script, and most find nothing to build.
  const [{ build }, { HOOKS_ENTRY, NODE_BUNDLE_OPTIONS }] = await Promise.all([
    import('esbuild'),
    import('./bundle-hooks.mts'),
  ]);
  const sourceDigest = computeSourceDigest();
  const sourceFiles = listFiles('src');
  const pluginEntries = fs.readdirSync(join(ROOT, 'plugins')).map((name) => `plugins/${name}/gatsby-node`);
  const options = { absWorkingDir: ROOT, outdir: DIST, logLevel: 'warning' } as const;
  fs.rmSync(DIST, { recursive: true, force: true });
  await Promise.all([
    // What Node runs is bundled. Browser code stays one file for each module, so that a site can shadow it.
    build({
      ...options,
      ...NODE_BUNDLE_OPTIONS,
      entryPoints: {
        hooks: HOOKS_ENTRY,
        'gatsby-process': 'src/gatsby/gatsby-process.ts',
        'user-gatsby-files': 'src/gatsby/workspace/user-gatsby-files.ts',
        'bundler-process': 'src/gatsby/bundler/bundler-process.ts',
        cli: 'src/cli/main.ts',
        'gatsby-config': 'src/gatsby/theme-config.ts',
        'gatsby-node': 'gatsby-node.ts',
        ...Object.fromEntries(pluginEntries.map((entry) => [entry, `${entry}.ts`])),
      },
    }),
    build({
      ...options,
      entryPoints: [
        ...BROWSER_ENTRIES,
        ...sourceFiles.filter((file) => isTypeScript(file) && BROWSER_SOURCE.test(file)),
      ],
      outbase: '.',
      // For a browser, esbuild would fix process.env.NODE_ENV as "development". That is for the site's bundler to set.
      platform: 'neutral',
      format: 'esm',
      target: 'es2022',
    }),
  ]);
  listFiles('dist/src/templates').forEach(rewriteDefaultExport);
  for (const file of [...sourceFiles, ...listFiles('plugins')])
    if (!isTypeScript(file)) writeDistFile(file, fs.readFileSync(join(ROOT, file)));
  writeManifest(sourceDigest);
  fs.writeFileSync(SOURCE_DIGEST_PATH, sourceDigest);
}

const isStale = (): boolean =>
  !fs.existsSync(SOURCE_DIGEST_PATH) || fs.readFileSync(SOURCE_DIGEST_PATH, 'utf8') !== computeSourceDigest();

export async function buildIfStale(): Promise<void> {
  if (!isStale()) return;
  // Of two commands that start together, the second must not empty dist/ under the first.
  const { waitForLock } = createRequire(import.meta.url)('fs-native-extensions') as {
    waitForLock(descriptor: number): Promise<void>;
  };
  fs.mkdirSync(join(ROOT, '.refbook'), { recursive: true });
  const lock = fs.openSync(join(ROOT, '.refbook/dist.lock'), 'a');
  await waitForLock(lock);
  if (isStale()) await buildPackage();
  fs.closeSync(lock);
}

function emitDeclarations(): void {
  const tsc = join(ROOT, 'node_modules/typescript-7/bin/tsc');
  execFileSync(process.execPath, [tsc, '--project', 'tsconfig.types.json'], { cwd: ROOT, stdio: 'inherit' });
}

// No top-level await, which would stop bin/refbook.js from requiring this module.
if (import.meta.main && !process.env.REFBOOK_SKIP_PREPARE) void buildPackage().then(emitDeclarations);
