import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { decodeText } from './decode-text';

/** A site's directory. Every name is relative to it and uses `/`, whatever the system. */
export interface SiteFiles {
  /** Every file below `directory`, at any depth, sorted. */
  list(directory: string): string[];
  /** Whether the file exists with exactly this spelling, even where the disk ignores letter case. */
  has(file: string): boolean;
  bytes(file: string): Buffer;
  text(file: string): string;
  absolute(file: string): string;
  /** The real path of a file or directory that `..` or a symbolic link puts outside the site's directory. */
  outside(file: string): string | undefined;
  /** The symbolic links in the site's own directories. */
  links: string[];
}

export const SITE_DIRECTORIES = ['content', 'openapi', 'static', 'src/pages'];
const IGNORED_NAME = /^(\.DS_Store|Thumbs\.db|desktop\.ini|\.git|node_modules|\._.*|\.#.*|.*~|.*\.swp)$/;

function createSiteFiles(names: string[], source: Omit<SiteFiles, 'list' | 'text'>): SiteFiles {
  const sorted = names.toSorted();
  const known = new Set(names);
  const isListed = (file: string): boolean =>
    SITE_DIRECTORIES.some((directory) => file.startsWith(`${directory}/`));
  return {
    ...source,
    list: (directory) => sorted.filter((name) => name.startsWith(`${directory}/`)),
    has: (file) => known.has(file) || (!isListed(file) && source.has(file)),
    text: (file) => decodeText(source.bytes(file)),
  };
}

function isKind(kind: 'isFile' | 'isDirectory', path: string): boolean {
  try {
    return statSync(path)[kind]();
  } catch {
    return false; // Missing, or a link that dangles or points at itself.
  }
}

/** The name that a site in `root` has for a path on disk. */
export const toSiteFileName = (root: string, path: string): string =>
  relative(root, path).replaceAll(sep, '/').normalize();

export const isFile = (path: string): boolean => isKind('isFile', path);

/** Whether `path` is a symbolic link that dangles, or points at one of its own ancestors. */
export function isLinkLoop(path: string): boolean {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
  try {
    const target = realpathSync(path).replace(/[\\/]?$/, sep);
    for (let ancestor = path; ancestor !== dirname(ancestor);) {
      ancestor = dirname(ancestor);
      if ((realpathSync(ancestor) + sep).startsWith(target)) return true;
    }
    return false;
  } catch {
    return true;
  }
}

/** Names mapped to paths. macOS may store `é` as two code points, so names are composed as people type them. */
function walkDirectory(path: string, name: string, found: Map<string, string>, links?: string[]): void {
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    if (IGNORED_NAME.test(entry.name)) continue;
    const childPath = join(path, entry.name);
    const childName = `${name}/${entry.name.normalize()}`;
    if (entry.isSymbolicLink() && !isLinkLoop(childPath)) links?.push(childName);
    if (entry.isFile() || isKind('isFile', childPath)) found.set(childName, childPath);
    else if (isKind('isDirectory', childPath) && !isLinkLoop(childPath))
      walkDirectory(childPath, childName, found, links);
  }
}

/** Every file below any directory on disk: its name from there, and its path. */
export function listFilesRecursively(directory: string): [name: string, path: string][] {
  const found = new Map<string, string>();
  if (isKind('isDirectory', directory)) walkDirectory(directory, '', found);
  return [...found].map(([name, path]) => [name.slice(1), path]);
}

const getRealPath = (path: string): string => (existsSync(path) ? realpathSync.native(path) : resolve(path));

/** On Windows, the way to another drive is an absolute path. */
function getPathIfOutside(root: string, path: string): string | undefined {
  const relativePath = relative(root, path);
  return relativePath.split(sep)[0] === '..' || isAbsolute(relativePath) ? path : undefined;
}

export function createDiskFiles(root: string): SiteFiles {
  const found = new Map<string, string>();
  const directories = SITE_DIRECTORIES.filter((directory) => existsSync(join(root, directory)));
  const links = directories.filter((directory) => lstatSync(join(root, directory)).isSymbolicLink());
  for (const directory of directories) walkDirectory(join(root, directory), directory, found, links);
  const absolute = (file: string): string => found.get(file) ?? resolve(root, file);
  return createSiteFiles([...found.keys()], {
    absolute,
    links,
    outside: (file) => getPathIfOutside(getRealPath(root), getRealPath(absolute(file))),
    has: (file) => isKind('isFile', absolute(file)),
    bytes: (file) => readFileSync(absolute(file)),
  });
}

export function createMemoryFiles(files: Record<string, string | Buffer>): SiteFiles {
  return createSiteFiles(Object.keys(files), {
    absolute: (file) => resolve('/site', file),
    links: [],
    outside: (file) => getPathIfOutside(resolve('/site'), resolve('/site', file)),
    has: () => false,
    bytes: (file) => Buffer.from(files[file] ?? ''),
  });
}
