// Installs the package outside the checkout, by the manual's steps and by create-refbook under each package manager,
// and tests the built sites in Chromium.
// node scripts/check-install.mts [--tarball <file>] [manual | <npm@11|npm@12|pnpm@12>:<tarball|git>]...
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { PACKAGE_NAME } from '../create-refbook/package-manager.js';
import { findChromium } from './chromium.js';
import { loadSource } from './load-source.js';

const ROOT = join(import.meta.dirname, '..');
const DEFAULT_CHECKS = ['manual', 'npm@11:tarball', 'npm@12:git', 'pnpm@12:tarball'];

const { serveDirectory } = loadSource(
  'output/hosting/static-server',
) as typeof import('../src/output/hosting/static-server');

const MANUAL = fs.readFileSync(join(ROOT, 'docs/installing.md'), 'utf8');
const CODE_BLOCKS = Array.from(MANUAL.matchAll(/^```\w+\r?\n(.*?)^```/gms), ([, code = '']) => code);

/** Without what `npm run` adds: its PATH leads into the checkout, and its npm_* variables carry the checkout's settings. */
const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(registry|cache)$)/.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(delimiter)
    .filter((directory) => !directory.startsWith(ROOT + sep))
    .join(delimiter),
  CI: '1',
  GATSBY_TELEMETRY_DISABLED: '1',
  GATSBY_ADAPTERS_MANIFEST: 'module.exports = [];',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
};

function runCommand(command: string, cwd: string, env = USER_ENV): string {
  console.log(`$ ${command}`);
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 2 ** 28 });
}

function readJson<T>(...path: string[]): T {
  return JSON.parse(fs.readFileSync(join(...path), 'utf8'));
}

function checkPackageContents(directory: string): void {
  const names = fs
    .readdirSync(directory, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'));
  const excluded = /^(dist\/)?(content|openapi|static|__tests__|bench)\/|(?<!\.d)\.tsx?$/;
  assert.deepEqual(
    names.filter((name) => !name.startsWith('node_modules/') && excluded.test(name)),
    [],
  );
  const { types } = readJson<{ types: string }>(directory, 'package.json');
  for (const name of [types, 'schemas/site.json', 'schemas/sidebars.json', 'translations/ja.yaml'])
    assert.ok(names.includes(name), `The package lacks ${name}.`);
}

function getPackageSource(site: string): string {
  const source = readJson<{ dependencies: Record<string, string> }>(site, 'package.json').dependencies[
    PACKAGE_NAME
  ]!;
  return source.startsWith('file:') ? resolve(site, source.slice('file:'.length)) : source;
}

/** Navigates from a guide to an operation through search. */
async function checkInBrowser(site: string, footerText?: string): Promise<void> {
  const server = await serveDirectory(join(site, 'public'), { port: 0 });
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  try {
    const page = await browser.newPage();
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => {
      if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
    });

    await page.goto(`${server.url}docs/guides/write-a-guide`);
    await page.getByRole('heading', { level: 1, name: 'Write a guide' }).waitFor();
    await page.waitForFunction(() => 'hydrated' in document.documentElement.dataset);
    if (footerText) await page.getByText(footerText).waitFor();

    await page.getByRole('banner').getByRole('button', { name: 'Search' }).click();
    await page.keyboard.type('create a note');
    await page
      .getByRole('option', { name: /Create a note/ })
      .first()
      .click();
    await page.getByRole('heading', { level: 1, name: 'Create a note' }).waitFor();
    assert.deepEqual(errors, []);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}

/** Writes each code block of the manual that starts with a file name, which makes `site` a plain Gatsby site. */
function addGatsbyFiles(site: string): void {
  for (const code of CODE_BLOCKS) {
    const name = /^\/\/ (\S+)/.exec(code)?.[1];
    if (!name) continue;
    fs.mkdirSync(dirname(join(site, name)), { recursive: true });
    fs.writeFileSync(join(site, name), code);
  }
}

async function checkManualSteps(directory: string, source: string): Promise<void> {
  const site = join(directory, 'site');
  fs.mkdirSync(site);
  for (const command of CODE_BLOCKS[0]!.trim().split(/\r?\n/))
    runCommand(command, site, { ...USER_ENV, REFBOOK: source });
  checkPackageContents(join(site, 'node_modules', PACKAGE_NAME));
  await checkInBrowser(site);

  const otherSite = join(directory, 'other/docs');
  runCommand(`npx refbook init "${otherSite}"`, site);
  assert.equal(getPackageSource(otherSite), getPackageSource(site));

  fs.rmSync(join(site, 'public'), { recursive: true });
  // A Gatsby site lists Gatsby itself.
  runCommand('npm pkg set dependencies.gatsby=5', site);
  addGatsbyFiles(site);
  runCommand('npx gatsby build', site);
  await checkInBrowser(site, 'Made by the docs team');
}

/** `packageManager` is a name and a version, such as `npm@12`. The user's settings are the strictest that it has. */
async function checkCreate(directory: string, source: string, packageManager: string): Promise<void> {
  const tools = join(directory, 'tools');
  runCommand(`npm install --prefix "${tools}" ${packageManager}`, directory);
  const config = join(directory, 'config');
  fs.mkdirSync(join(config, 'pnpm'), { recursive: true });
  fs.writeFileSync(join(config, 'npmrc'), 'engine-strict=true\n');
  fs.writeFileSync(join(config, 'pnpm/config.yaml'), 'engineStrict: true\n');
  const env = {
    ...USER_ENV,
    PATH: join(tools, 'node_modules/.bin') + delimiter + USER_ENV.PATH,
    XDG_CONFIG_HOME: config,
    npm_config_globalconfig: join(config, 'npmrc'),
  };
  const [name, version] = packageManager.split('@');
  assert.equal(runCommand(`${name} --version`, directory, env).split('.')[0], version);

  const runner = name === 'pnpm' ? 'pnpm dlx' : 'npx --yes';
  runCommand(`${runner} "${join(ROOT, 'create-refbook')}" site --package "${source}"`, directory, env);
  runCommand(`${name} run build`, join(directory, 'site'), env);
  await checkInBrowser(join(directory, 'site'));
}

const { values, positionals } = parseArgs({
  options: { tarball: { type: 'string' } },
  allowPositionals: true,
});
const workDirectory = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'refbook-install-')));
let tarball = values.tarball && resolve(values.tarball);

function getTarball(): string {
  if (tarball) return tarball;
  const output = runCommand(`npm pack --silent --pack-destination "${workDirectory}"`, ROOT);
  tarball = join(workDirectory, output.trim().split('\n').at(-1)!);
  return tarball;
}

console.log(`Working in ${workDirectory}, which is kept if a check fails.`);
for (const check of positionals.length > 0 ? positionals : DEFAULT_CHECKS) {
  const [packageManager = '', sourceKind] = check.split(':');
  const source = sourceKind === 'git' ? `git+${pathToFileURL(ROOT)}` : getTarball();
  const directory = fs.mkdtempSync(join(workDirectory, 'check-'));
  if (check === 'manual') await checkManualSteps(directory, source);
  else await checkCreate(directory, source, packageManager);
  fs.rmSync(directory, { recursive: true });
  console.log(`${check}: the installed package builds a working site.`);
}
fs.rmSync(workDirectory, { recursive: true });
