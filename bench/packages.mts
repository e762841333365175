import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const SCRATCH = path.resolve(process.env.BENCH_SCRATCH ?? path.join(import.meta.dirname, 'scratch'));

const DOCUSAURUS = '3.10.2';
const OPENAPI_DOCS = '5.3.0';
const FUMADOCS = '16.20.6';
const REACT = { react: '19.3.1', 'react-dom': '19.3.1' };

/** The packages that the benchmark installs. Each set has a separate node_modules. */
export const PACKAGE_SETS = {
  // Peer dependencies are pinned to one version, because a second copy of a Docusaurus package fails the build.
  docusaurus: {
    ...REACT,
    '@docusaurus/core': DOCUSAURUS,
    '@docusaurus/faster': DOCUSAURUS,
    '@docusaurus/plugin-client-redirects': DOCUSAURUS,
    '@docusaurus/plugin-content-docs': DOCUSAURUS,
    '@docusaurus/preset-classic': DOCUSAURUS,
    '@docusaurus/remark-plugin-npm2yarn': DOCUSAURUS,
    '@docusaurus/theme-common': DOCUSAURUS,
    '@docusaurus/theme-mermaid': DOCUSAURUS,
    '@docusaurus/tsconfig': DOCUSAURUS,
    '@docusaurus/types': DOCUSAURUS,
    '@docusaurus/utils': DOCUSAURUS,
    '@docusaurus/utils-validation': DOCUSAURUS,
    '@mdx-js/react': '^3',
    clsx: '^2',
    'create-docusaurus': DOCUSAURUS,
    'docusaurus-plugin-openapi-docs': OPENAPI_DOCS,
    'docusaurus-plugin-sass': '^0.2.7',
    'docusaurus-theme-openapi-docs': OPENAPI_DOCS,
    'path-browserify': '^1',
    'prism-react-renderer': '^2',
    redocusaurus: '^2.5',
    'rehype-katex': '^7',
    'remark-math': '^6',
    'remark-smartypants': '^3',
  },
  starlight: {
    ...REACT,
    '@astrojs/react': '7.1.13',
    '@astrojs/starlight': '0.43.3',
    astro: '7.5.8',
    sharp: '0.35.6',
    'starlight-openapi': '0.27.0',
  },
  fumadocs: {
    ...REACT,
    '@tailwindcss/postcss': '4.3.6',
    // The latest fumadocs-ui requires exactly this version, not 17.0.0.
    'fumadocs-core': FUMADOCS,
    'fumadocs-mdx': '16.1.7',
    // 12.0.1 depends on @fumadocs/json-schema, for which npm install got status 404.
    'fumadocs-openapi': '11.4.3',
    'fumadocs-ui': FUMADOCS,
    next: '16.5.3',
    tailwindcss: '4.3.6',
  },
  zudoku: { ...REACT, zudoku: '0.76.0' },
  pagefind: { pagefind: '1.6.0' },
  lighthouse: { lighthouse: '13.9.1' },
  prism: { '@stoplight/prism-cli': '5.16.0' },
  github: { '@octokit/openapi': '24.0.0' },
};

export type PackageSet = keyof typeof PACKAGE_SETS;

/** Installs a set into the scratch directory, unless it is installed, and returns the path of its node_modules. */
export function installPackages(set: PackageSet): string {
  const directory = path.join(SCRATCH, 'packages', set);
  const installedManifest = path.join(directory, 'installed.json');
  const manifest = JSON.stringify({ private: true, dependencies: PACKAGE_SETS[set] }, null, 2);

  if (!fs.existsSync(installedManifest) || fs.readFileSync(installedManifest, 'utf8') !== manifest) {
    console.error(`Installing ${set} into ${directory}`);
    fs.rmSync(directory, { recursive: true, force: true });
    fs.mkdirSync(directory, { recursive: true });
    fs.writeFileSync(path.join(directory, 'package.json'), manifest);
    const { status } = spawnSync('npm install --no-audit --no-fund', {
      cwd: directory,
      shell: true,
      stdio: ['ignore', process.stderr, process.stderr],
    });
    if (status !== 0) throw new Error(`npm install exited with status ${status} in ${directory}.`);
    fs.writeFileSync(installedManifest, manifest);
  }
  return path.join(directory, 'node_modules');
}

/**
 * Creates a node_modules in `siteDirectory` with a symbolic link to each package of a set. Bundlers store their
 * caches in node_modules, so a new site always has a cold cache.
 */
export function linkPackages(set: PackageSet, siteDirectory: string): void {
  const source = installPackages(set);
  const target = path.join(siteDirectory, 'node_modules');
  fs.mkdirSync(target, { recursive: true });
  for (const entry of fs.readdirSync(source).filter((name) => !name.startsWith('.')))
    fs.symlinkSync(path.join(source, entry), path.join(target, entry), 'junction');
}

/** The command line that runs `script`, a path in a set's node_modules, with the current Node.js. */
export function createPackageCommand(set: PackageSet, script: string, args: string[]): string[] {
  return [process.execPath, path.join(installPackages(set), script), ...args];
}
