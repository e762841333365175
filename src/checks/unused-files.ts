import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { distance } from 'fastest-levenshtein';
import uniqBy from 'lodash/uniqBy';
import { GATSBY_FILES, isCheckout, findUserGatsbyFiles, SHADOW_DIRECTORY } from '../config/gatsby-files';
import { findYamlFile } from '../config/load-settings';
import { isMarkdownFile } from '../markdown/file-kinds';
import { PACKAGE_SOURCE } from '../support/package-source';
import { createWarning, type Problem } from '../support/problem';
import { listFilesRecursively, type SiteFiles } from '../support/site-files';
import { findNearest } from '../support/suggest';

const CODE = /\.[cm]?[jt]sx?$/;
const DATA = /\.(ya?ml|json|toml|[cm]?[jt]s)(\.txt)?$/i;

const getStem = (file: string): string => basename(file).replace(/\..*/, '').toLowerCase();
const isNear = (a: string, b: string): boolean => distance(a, b) <= 2;

function listEntries(files: SiteFiles, directory: string): string[] {
  const path = files.absolute(directory);
  const names = existsSync(`${path}/`) ? readdirSync(path) : [];
  return names.map((name) => (directory ? `${directory}/${name}` : name));
}

function getGatsbyFileFix(file: string, files: SiteFiles): string | undefined {
  const name = Object.keys(GATSBY_FILES).find((candidate) => isNear(getStem(file), candidate));
  const used = name && findUserGatsbyFiles(files).get(name);
  // Not `gatsby-node.test.js`, nor a file that the one in use may import.
  if (!name || used === file || !/^[^.]+\.[cm]?[jt]sx?(\.txt)?$/.test(basename(file))) return undefined;
  if (used) return file.includes('/') ? undefined : `${used} is used instead. Keep one of the two.`;
  return `Put it beside content/, as ${name}.${GATSBY_FILES[name]?.join(' or .')}.`;
}

function getSettingsFileFix(file: string, files: SiteFiles): string | undefined {
  if (!DATA.test(file)) return undefined;
  if (/^\.?refbook(rc|\.config)?\./i.test(basename(file))) return 'Settings go in content/site.yaml.';
  // Any other kind of file, and any outside content/, may well be another tool's.
  const isYaml = /\.ya?ml/i.test(file);
  const isInContent = file.startsWith('content/');
  const name = ['site', 'sidebars', 'redirects'].find((candidate) =>
    isYaml && isInContent
      ? isNear(getStem(file), candidate)
      : (isYaml || isInContent) && getStem(file) === candidate,
  );
  const used = name && findYamlFile(files, `content/${name}.yaml`);
  if (!name || used === file) return undefined;
  if (!used) return `Refbook reads content/${name}.yaml.`;
  return file === `content/${name}.yml` ? `${used} is used instead. Keep one of the two.` : undefined;
}

/** Files among the shadows that replace nothing of ours, and that no other shadow imports. */
function findUnusedShadows(files: SiteFiles): [string, string][] {
  const stripExtension = (name: string): string => name.replace(CODE, '');
  const shadows = listFilesRecursively(files.absolute(SHADOW_DIRECTORY)).filter(([name]) => CODE.test(name));
  if (shadows.length === 0) return [];
  const ours = listFilesRecursively(PACKAGE_SOURCE).map(([name]) => stripExtension(name));
  const imports = shadows.flatMap(
    ([, path]) => readFileSync(path, 'utf8').match(/(?<=['"])\.\.?\/[^'"]+/g) ?? [],
  );
  return shadows.flatMap(([name]): [string, string][] => {
    const isImported = imports.some(
      (candidate) => getStem(candidate) === getStem(name.replace(/\/index\.\w+$/, '')),
    );
    if (ours.includes(stripExtension(name)) || isImported) return [];
    const intended =
      ours.find((candidate) => basename(candidate) === basename(stripExtension(name))) ??
      findNearest(stripExtension(name), ours);
    return [
      [
        `${SHADOW_DIRECTORY}/${name}`,
        `The theme has no ${stripExtension(name)} to replace. ${intended ? `Did you mean "${intended}"?` : 'Remove it.'}`,
      ],
    ];
  });
}

/** The first page in a directory such as `content/doc`, which is one letter from a directory of pages. */
function findMisnamedDirectories(files: SiteFiles, areas: string[]): [string, string][] {
  const read = ['docs', 'blog', 'pages', ...areas];
  const getDirectory = (file: string): string => file.split('/')[1] ?? '';
  const pages = files.list('content').filter((file) => isMarkdownFile(file) && !file.includes('/_'));
  return uniqBy(pages, getDirectory).flatMap((file): [string, string][] => {
    const intended = read.find((candidate) => distance(getDirectory(file).toLowerCase(), candidate) <= 1);
    return intended && !read.includes(getDirectory(file))
      ? [[file, `Move its directory's pages to content/${intended}.`]]
      : [];
  });
}

/** Files that look meant for Refbook, and that it does not read. */
export function checkUnusedFiles(files: SiteFiles, areas: string[] = []): Problem[] {
  if (isCheckout(files)) return [];
  const inContent = files.list('content').filter((file) => file.split('/').length === 2);
  const inSource = listEntries(files, 'src');
  const pluginFiles = findUserGatsbyFiles(files).has('gatsby-config')
    ? listEntries(files, 'plugins').map((directory) => `${directory}/gatsby-node.ts`)
    : [];
  const advice: (readonly [string, string | undefined])[] = [
    ...[...listEntries(files, ''), ...inContent].map(
      (file) => [file, getGatsbyFileFix(file, files) ?? getSettingsFileFix(file, files)] as const,
    ),
    ...inSource.map(
      (file) =>
        [
          file,
          file !== SHADOW_DIRECTORY && isNear(file, SHADOW_DIRECTORY)
            ? `Shadows go in ${SHADOW_DIRECTORY}.`
            : getGatsbyFileFix(file, files),
        ] as const,
    ),
    ...pluginFiles
      .filter(files.has)
      .map((file) => [file, '"refbook build" compiles no local plugin. Write it in JavaScript.'] as const),
    ...findUnusedShadows(files),
    ...findMisnamedDirectories(files, areas),
  ];
  return advice.flatMap(([file, fix]) =>
    fix ? createWarning({ file, line: 1 }, `This is not read. ${fix}`) : [],
  );
}
