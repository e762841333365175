import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findUserGatsbyFiles } from '../../config/gatsby-files';
import { readManifest } from '../../init/package-source';
import { WORK_DIRECTORY } from '../../site/work-directory';
import { computeDigest } from '../../support/digest';
import { PACKAGE_SOURCE } from '../../support/package-source';
import { requireFromPackage } from '../../support/require-package';
import { isFile } from '../../support/site-files';
import type { WorkspaceKind } from './lock';
import { STATE_MANIFEST, STATE_DIRECTORIES } from './state-manifest';

const THEME = dirname(PACKAGE_SOURCE);
const GATSBY = dirname(requireFromPackage.resolve('gatsby/package.json'));

/** What a workspace has of its own, and what Gatsby must not find there: we copy static/, and choose the compilers. */
const NOT_LINKED =
  /^(node_modules|package\.json|static|\.git|gatsby.(config|node)\b.*|\.?(babel|browserslist).*)$/;

function createLink(target: string, name: string): void {
  try {
    if (fs.existsSync(target)) fs.symlinkSync(target, name, isFile(target) ? 'file' : 'junction');
  } catch {
    fs.copyFileSync(target, name); // Windows lets few users link a file.
  }
}

const removePath = (path: string): void => fs.rmSync(path, { recursive: true });

/** The project's package.json and Gatsby files, by name. */
function generateWorkspaceFiles(root: string, userFiles: Map<string, string>): Map<string, string> {
  const config = JSON.stringify({
    trailingSlash: 'never',
    jsxRuntime: 'automatic',
    plugins: [{ resolve: join(THEME, 'index.js') }],
  });
  const [userConfig, userNode] = ['gatsby-config', 'gatsby-node'].map((name) => userFiles.get(name));
  // The state holds absolute paths, and what plugins wrote. It is discarded when this changes.
  const key = computeDigest([
    root,
    ...[userConfig, userNode].map((file) => file && computeDigest(fs.readFileSync(join(root, file)))),
  ]);
  const generateProxyModule = (call: string, file: string): string =>
    `// ${key}\nimport loaders from ${JSON.stringify(pathToFileURL(join(THEME, 'user-gatsby-files.js')))};\n` +
    `export default await loaders.${call}(${JSON.stringify(join(root, file))}, ${config});\n`;
  const { browserslist } = requireFromPackage('../package.json') as { browserslist: string[] };
  // Gatsby takes the queries out of a package in node_modules only when the project lists it.
  const dependencies = {
    ...(userFiles.size && readManifest(root)?.dependencies),
    gatsby: '5',
    'gatsby-theme-refbook': '*',
  };
  const files = new Map([
    ['package.json', JSON.stringify({ name: 'site', private: true, key, dependencies, browserslist })],
  ]);
  if (userConfig) files.set('gatsby-config.mjs', generateProxyModule('loadUserConfig', userConfig));
  else files.set('gatsby-config.js', `module.exports = ${config};\n`);
  if (userNode) files.set('gatsby-node.mjs', generateProxyModule('loadUserHooks', userNode));
  return files;
}

/** A Gatsby project inside the site's directory, with this theme and the site's own Gatsby files. It needs no node_modules. */
export function createWorkspace(root: string, kind: WorkspaceKind): string {
  const workspace = join(root, WORK_DIRECTORY, kind);
  const userFiles = findUserGatsbyFiles({ has: (name) => isFile(join(root, name)) });
  const files = generateWorkspaceFiles(root, userFiles);
  const isState = (name: string): boolean => name === STATE_MANIFEST || STATE_DIRECTORIES.includes(name);
  const isUpToDate = (name: string): boolean =>
    files.has(name) && fs.readFileSync(join(workspace, name), 'utf8') === files.get(name);
  fs.mkdirSync(workspace, { recursive: true });
  fs.writeFileSync(join(root, WORK_DIRECTORY, '.gitignore'), '*\n');
  for (const name of fs.readdirSync(workspace))
    if (!isState(name) && !isUpToDate(name)) removePath(join(workspace, name));
  for (const [name, text] of files)
    if (!isFile(join(workspace, name))) fs.writeFileSync(join(workspace, name), text);
  createLink(dirname(GATSBY), join(workspace, 'node_modules'));
  // Gatsby files and plugins name paths from the working directory, such as ./src/templates/a.js. A site without them
  // may share its directory with a product's code, which Gatsby would search for queries.
  if (!userFiles.size) fs.mkdirSync(join(workspace, 'src'));
  const linked = userFiles.size
    ? fs.readdirSync(root).filter((name) => !isState(name) && !NOT_LINKED.test(name))
    : ['src/pages'];
  for (const name of linked) createLink(join(root, name), join(workspace, name));
  return workspace;
}
