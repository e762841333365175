#!/usr/bin/env node
// @ts-check
// Node runs no TypeScript from node_modules and this package has no build, so its types are in comments, which `tsc` checks.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { detectPackageManager, getInstallSettings, PACKAGE_NAME } from './package-manager.js';

const INSTALL_COMMANDS = {
  npm: 'npm install --no-audit --no-fund --loglevel=error',
  // In CI, pnpm would not update the lock file for the packages of an imported site.
  pnpm: 'pnpm install --no-frozen-lockfile --loglevel=error',
};

const USAGE = `Usage: create-refbook <dir> [options]

  --openapi <file or URL>  start from this spec
  --docusaurus <site>      start from this Docusaurus site
  --package <source>       Refbook's git URL or tarball. By default, $REFBOOK`;

/** @type {(status: number, message: string) => never} */
function exit(status, message) {
  (status ? console.error : console.log)(message);
  process.exit(status);
}

function readArguments() {
  const text = /** @type {const} */ ({ type: 'string' });
  try {
    const options = /** @type {const} */ ({
      openapi: text,
      docusaurus: text,
      package: text,
      help: { type: 'boolean', short: 'h' },
    });
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    return exit(2, `${/** @type {Error} */ (error).message}\n\n${USAGE}`);
  }
}

const { values, positionals } = readArguments();
const { openapi, docusaurus, package: source = process.env.REFBOOK } = values;
const [dir] = positionals;
if (values.help) exit(0, USAGE);
if (!dir || positionals.length > 1 || (openapi && docusaurus)) exit(2, USAGE);
if (!source)
  exit(2, `Refbook is not in the npm registry. Give its git URL or its tarball with --package.\n\n${USAGE}`);
for (const input of [openapi, docusaurus])
  if (input && !/^https?:/i.test(input) && !existsSync(input))
    exit(1, `${input} does not exist. Check its path.`);

const directory = resolve(dir);
const existingNames = existsSync(directory) ? readdirSync(directory) : undefined;
if (existingNames?.some((name) => !name.startsWith('.')))
  exit(
    1,
    `${dir} is not empty. Give a new directory, or install ${PACKAGE_NAME} there and run "refbook init".`,
  );

const packageManager = detectPackageManager();

/** @param {string} dependency */
function writeInstallFiles(dependency) {
  const name =
    basename(directory)
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .replace(/^-|-$/g, '') || 'docs';
  const settings = getInstallSettings(packageManager, dependency);
  const manifest = {
    name,
    private: true,
    ...settings.manifest,
    dependencies: { [PACKAGE_NAME]: dependency, ...settings.manifest.dependencies },
  };
  const files = { ...settings.files, 'package.json': `${JSON.stringify(manifest, null, 2)}\n` };
  mkdirSync(directory, { recursive: true });
  // An existing .npmrc may name the user's registry, so it is never overwritten.
  for (const [file, text] of Object.entries(files))
    if (!existingNames?.includes(file)) writeFileSync(join(directory, file), text);
}

function installPackages() {
  // npx passes the user's settings on in the environment, where they would win over the site's .npmrc.
  const env = { ...process.env, npm_config_engine_strict: 'false' };
  execSync(INSTALL_COMMANDS[packageManager], { cwd: directory, env, stdio: 'inherit' });
}

/** Restores the directory, so that the command can be run again. @param {string} message */
function rollBack(message) {
  for (const name of readdirSync(directory))
    if (!existingNames?.includes(name)) rmSync(join(directory, name), { recursive: true });
  if (!existingNames) rmSync(directory, { recursive: true });
  exit(1, message);
}

writeInstallFiles(existsSync(source) ? `file:${resolve(source)}` : source);
try {
  installPackages();
} catch {
  rollBack(`${packageManager} could not install ${source}, so no site was created.`);
}

const command = docusaurus
  ? ['import-docusaurus', docusaurus, dir]
  : ['init', dir, ...(openapi ? ['--openapi', openapi] : [])];
const { status } = spawnSync(
  process.execPath,
  [join(directory, 'node_modules', PACKAGE_NAME, 'bin/refbook.js'), ...command],
  { stdio: 'inherit' },
);
if (!existsSync(join(directory, 'content'))) rollBack('No site was created.');
// An imported site has dependencies of its own.
if (docusaurus) installPackages();
process.exitCode = status ?? 1;
