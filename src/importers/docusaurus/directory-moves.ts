import { join } from 'node:path';
import picomatch from 'picomatch';
import { isInside, toRelativeName } from '../../init/file-system';
import { isMarkdownFile } from '../../markdown/file-kinds';
import { findModule } from '../core/modules';
import { getVersionDirectory } from './source-site';
import type { Section, SourceSite } from './types';

/** A directory of the Docusaurus site, and its name in the new site. */
export interface DirectoryMove {
  from: string;
  to: string;
  /** Set if the directory contains docs, a blog or pages. */
  section?: Section;
}

export function listTranslatedLocales({ config }: SourceSite): { name: string; directory: string }[] {
  const { defaultLocale = 'en', locales = [], localeConfigs = {}, path = 'i18n' } = config.i18n ?? {};
  return (locales as string[])
    .filter((name) => name !== defaultLocale)
    .map((name) => ({ name, directory: join(path, localeConfigs[name]?.path ?? name) }));
}

/** Finds the file of the components that pages use with no import. */
export const findComponentsFile = (root: string): string | undefined =>
  findModule(join(root, 'src/theme/MDXComponents'));

export function listDirectoryMoves(site: SourceSite): DirectoryMove[] {
  const { root, config, docs, otherDocs, blog, pages, versions } = site;
  const sections = [
    docs && { section: docs, from: docs.directory, to: 'docs', translated: 'docs/current' },
    blog && { section: blog, from: blog.directory, to: 'blog', translated: 'blog' },
    pages && { section: pages, from: pages.directory, to: `pages${pages.path}`, translated: 'pages' },
    ...versions.map((name) => ({
      section: docs,
      from: getVersionDirectory(root, docs!, name),
      to: `versions/${name}`,
      translated: `docs/version-${name}`,
    })),
    ...otherDocs.map((section) => ({
      section,
      from: section.directory,
      to: section.id,
      translated: `docs-${section.options.id}/${section.version ? `version-${section.version}` : 'current'}`,
    })),
  ].filter((entry) => entry !== undefined);

  const content = sections.flatMap(({ section, from, to, translated }) => [
    { section, from, to: `content/${to}` },
    ...listTranslatedLocales(site).map(({ name, directory }) => ({
      section,
      from: join(root, directory, `docusaurus-plugin-content-${translated}`),
      to: `content/i18n/${name}/${to}`,
    })),
  ]);
  const staticDirectories: string[] = config.staticDirectories ?? ['static'];
  return [
    ...content,
    ...staticDirectories.map((directory) => ({ from: join(root, directory), to: 'static' })),
  ]
    .map((move) => ({ ...move, to: move.to.replace(/\/$/, '') }))
    .sort((a, b) => b.from.length - a.from.length);
}

export const findMove = (path: string, moves: DirectoryMove[]): DirectoryMove | undefined =>
  moves.find(({ from }) => isInside(from, path));

/** Whether `include` or `exclude` kept Docusaurus from making a page of a file. */
export function isExcluded(name: string, { options }: Section): boolean {
  const { include = ['**'], exclude = [] } = options;
  const matchesGlobs = (globs: string[]): boolean =>
    globs.length > 0 && picomatch.isMatch(name, [...globs], { dot: true });
  return !matchesGlobs(include) || matchesGlobs(exclude);
}

/** Returns a file's name in the new site. A file from outside `root` goes into `imported/`. */
export function getTargetName(path: string, root: string, moves: DirectoryMove[]): string {
  if (path === findComponentsFile(root)) return `content/components.${/\.tsx?$/.test(path) ? 'tsx' : 'jsx'}`;
  const move = findMove(path, moves);
  if (move) {
    const name = toRelativeName(move.from, path);
    const isReact = move.to.startsWith('content/pages') && /\.([cm]?[jt]sx?|css)$/.test(name);
    const isPage = move.section && (isReact || isMarkdownFile(name));
    // With an underscore the file is not a page here either, and can still be imported.
    const targetName =
      isPage && isExcluded(name, move.section!) && !/(^|\/)_/.test(name)
        ? name.replace(/[^/]*$/, '_$&')
        : name;
    return `${isReact ? move.to.replace('content', 'src') : move.to}/${targetName}`;
  }
  return toRelativeName(root, path).replace(/^(\.\.\/)+/, 'imported/');
}
