import { posix } from 'node:path';
import { getDocPath } from '../../content/docs/doc-path';
import { splitFrontMatter } from '../../content/front-matter';
import { readText, toRelativeName } from '../../init/file-system';
import type { NewFiles } from '../../init/new-files';
import { isFile, listFilesRecursively } from '../../support/site-files';
import { createCopier, type Copier } from '../core/copier';
import { getFrontMatterLength } from '../core/page-references';
import { getIntroPath } from './api-paths';
import { findComponentsFile, findMove, getTargetName, listDirectoryMoves } from './directory-moves';
import { applyFrontMatterHook } from './front-matter';
import { findApiByFile, GENERATED_PAGE } from './generated-pages';
import { createReplacementModules, createSvgComponent } from './replacements';
import type { SourceApi, SourceSite } from './types';

const BUILT_IN_IMPORTS =
  /^@theme\/(Tabs|TabItem|Admonition|CodeBlock|Details|DocCardList|TOCInline|Mermaid)$|^@docusaurus\/(Link|Head)$/;
/** The older way to pass `<DocCardList>` the items that are now its default. */
const CURRENT_CATEGORY_ITEMS =
  /\sitems=\{useCurrentSidebarCategory\(\)\.items\}|^import \{\s*useCurrentSidebarCategory\s*\} from .*\n?/gm;
const DISPLAYED_SIDEBAR = /^(displayed_sidebar:\s*)(['"]?)([^'"\s]+)\2/m;
const REACT_PAGE = /^src\/pages\/(?!(.*\/)?_)(?!.*\.(test|d)\.).*\.[jt]sx?$/;

/** Points `displayed_sidebar` at the API's generated sidebar, where that replaces the one that it names. */
function fixDisplayedSidebar(page: string, site: SourceSite, apiSidebars: Map<string, SourceApi>): string {
  const length = getFrontMatterLength(page);
  const frontMatter = page
    .slice(0, length)
    .replace(DISPLAYED_SIDEBAR, (line, key: string, _quote, name: string) => {
      const api = apiSidebars.get(name);
      if (!api) return line;
      const currentApi = api.parent?.api ?? api;
      return key + (currentApi === site.apis[0] ? 'openApiSidebar' : `${currentApi.id}Sidebar`);
    });
  return frontMatter + page.slice(length);
}

/** Returns a copier with the site's content, static files and MDX components queued. */
export function copyContent(site: SourceSite, files: NewFiles, apiSidebars: Map<string, SourceApi>): Copier {
  const moves = listDirectoryMoves(site);

  /** Finds the API that the file at `path` was generated for, and the file's name in the docs directory. */
  function findGeneratedFile(path: string): { api: SourceApi; name: string } | undefined {
    const move = findMove(path, moves);
    if (!move) return undefined;
    const name = toRelativeName(move.from, path);
    const apis = site.apis.filter(({ docs }) => docs === move.section);
    const api = findApiByFile(name, apis);
    return api && { api, name };
  }

  function getGeneratedPageUrl(path: string): string | undefined {
    const generated = GENERATED_PAGE.test(path) && findGeneratedFile(path);
    if (!generated) return undefined;
    const { api, name } = generated;
    const { frontMatter } = splitFrontMatter(name, isFile(path) ? readText(path) : '');
    return posix.join(api.docs.path, getDocPath(name.replace(GENERATED_PAGE, '.mdx'), frontMatter).slug);
  }

  const copier = createCopier(site, files, {
    rootAlias: '@site/',
    modulesDirectory: 'src/docusaurus',
    builtInImports: BUILT_IN_IMPORTS,
    replacementModules: new Map(Object.entries(createReplacementModules(site.config))),
    getTargetName: (path) => getTargetName(path, site.root, moves),
    getGeneratedPageUrl,
    wrapAsset: (specifier) => (specifier.endsWith('.svg') ? createSvgComponent(specifier) : undefined),
    transformPage: async (text, path) =>
      fixDisplayedSidebar(await applyFrontMatterHook(text, path, site), site, apiSidebars),
    transformPageScript: (code) => code.replace(CURRENT_CATEGORY_ITEMS, ''),
  });

  function queueFile(path: string): void {
    const api = findGeneratedFile(path)?.api;
    const name = getTargetName(path, site.root, moves);
    const unsupportedImport = REACT_PAGE.test(name) && copier.findUnsupportedImport(path);
    const origin = toRelativeName(site.root, path);
    if (api || unsupportedImport) site.usedFiles.add(path);
    if (unsupportedImport) {
      site.notes.push(
        `The React page ${origin}, which needs ${unsupportedImport}. Replace that, and copy the page to ${name}.`,
      );
    } else if (api) {
      const url = getGeneratedPageUrl(path);
      const redirectReason = 'Its spec no longer has it';
      if (url) site.removedPages.push({ path: url, to: getIntroPath(api), origin, redirectReason });
    } else if (REACT_PAGE.test(name) || !name.startsWith('src/pages/')) {
      // Any other file in src/pages is copied only if a page refers to it.
      copier.copy(path);
    }
  }

  for (const { from } of moves) for (const [, path] of listFilesRecursively(from)) queueFile(path);
  const componentsFile = findComponentsFile(site.root);
  if (componentsFile) copier.copy(componentsFile);
  return copier;
}
