// @ts-check
// What npm and pnpm need before they install Refbook. Both read these settings only from the root project.

export const PACKAGE_NAME = 'gatsby-theme-refbook';

/** npm installs these unasked. pnpm's hoisted layout omits React unless the site lists it. */
const PEER_DEPENDENCIES = { gatsby: '5.16.1', react: '^19.3.1', 'react-dom': '^19.3.1' };

const OVERRIDES = { sharp: '^0.35', '@lezer/lr': '1.4.9' };

/** Dependencies with install scripts. None is needed: each binary comes in an optional package. */
const INSTALL_SCRIPTS = Object.fromEntries(
  [
    '@parcel/watcher',
    '@swc/core',
    'core-js',
    'core-js-pure',
    'es5-ext',
    'esbuild',
    'gatsby',
    'gatsby-cli',
    'lmdb',
    'msgpackr-extract',
  ].map((name) => [name, false]),
);

const ENGINES_COMMENT = "# Gatsby's `engines` stops before Node 26, on which it works.";

/**
 * @typedef {'npm' | 'pnpm'} PackageManager
 * @typedef {{ manifest: { dependencies?: Record<string, string>, [field: string]: unknown }, files: Record<string, string> }} InstallSettings
 */

/**
 * The package manager that started this process, as `npx` and `pnpm dlx` report it.
 * @returns {PackageManager}
 */
export const detectPackageManager = () =>
  process.env.npm_config_user_agent?.startsWith('pnpm/') ? 'pnpm' : 'npm';

/** @type {(source: string) => boolean} */
const isGitSource = (source) =>
  /^(git[+:@]|github:|gitlab:|bitbucket:|[\w-]+\/[\w.-]+(#|$))|\.git(#|$)/.test(source);

/** @type {(entries: Record<string, unknown>) => string[]} */
const toYamlEntries = (entries) =>
  Object.entries(entries).map(([key, value]) => `  ${JSON.stringify(key)}: ${JSON.stringify(value)}`);

/** @type {(source: string) => InstallSettings} */
function getNpmSettings(source) {
  const lines = [ENGINES_COMMENT, 'engine-strict=false'];
  if (isGitSource(source)) lines.push('allow-git=root');
  else if (/^https?:/i.test(source)) lines.push('allow-remote=root');
  // A git source is compiled by its `prepare` script.
  const allowScripts = { ...INSTALL_SCRIPTS, ...(isGitSource(source) && { [source]: true }) };
  return { manifest: { overrides: OVERRIDES, allowScripts }, files: { '.npmrc': `${lines.join('\n')}\n` } };
}

/** @type {(source: string) => InstallSettings} */
function getPnpmSettings(source) {
  const repository = source.replace(/#.*/, '');
  const allowBuilds = {
    ...INSTALL_SCRIPTS,
    ...(isGitSource(source) && { [`${PACKAGE_NAME}@${repository}`]: true }),
  };
  const lines = [
    ENGINES_COMMENT,
    'engineStrict: false',
    '# Gatsby loads plugins and loaders from the root of node_modules.',
    'nodeLinker: hoisted',
    'overrides:',
    ...toYamlEntries(OVERRIDES),
    'allowBuilds:',
    ...toYamlEntries(allowBuilds),
  ];
  return {
    manifest: { dependencies: PEER_DEPENDENCIES },
    files: { 'pnpm-workspace.yaml': `${lines.join('\n')}\n` },
  };
}

/**
 * The fields of package.json and the files with which `packageManager` installs Refbook from `source`.
 * @type {(packageManager: PackageManager, source: string) => InstallSettings}
 */
export const getInstallSettings = (packageManager, source) =>
  packageManager === 'pnpm' ? getPnpmSettings(source) : getNpmSettings(source);
