import once from 'lodash/once';
import type { ZodType } from 'zod';
import { expandProduct } from '../config/product';
import { parseYamlFile, type YamlFile } from '../config/yaml-file';
import { isMarkdownFile } from '../markdown/file-kinds';
import { parsePage } from '../markdown/parse';
import type { MarkdownContext, ParsedPage } from '../markdown/types';
import { createError, type Problem } from '../support/problem';
import { splitFrontMatter } from './front-matter';
import type { Locale, SourceFile } from './types';
import { getStem, resolveVisibility, type ListIdentities, type PageFile } from './visibility';

export interface ContentContext extends MarkdownContext {
  /** Drafts are pages only in development. */
  drafts: boolean;
  report(...problems: Problem[]): void;
  /** The files that this load has read, as each locale requests again those that it has not translated. */
  loadedFiles: Map<string, Promise<LoadedFile>>;
}

interface LoadedFile extends Pick<SourceFile, 'frontMatter' | 'getLine'> {
  /** Parses the body, once. A draft's body is never parsed in a build. */
  parse(): Promise<ParsedPage>;
}

export const HIDDEN_NAME_PATTERN = /(^|\/)[_.]/;

export const isPageName = (name: string): boolean => isMarkdownFile(name) && !HIDDEN_NAME_PATTERN.test(name);

/** Where the files of `directory` are looked for: among the locale's translations first. */
export const listContentRoots = (directory: string, locale: Locale): string[] => [
  ...(locale.prefix ? [`content/i18n/${locale.name}/${directory}`] : []),
  `content/${directory}`,
];

/** Which of its roots a file is in. The lower wins, so a translation comes before its original. */
export const getRootIndex = ({ file, roots }: SourceFile): number =>
  roots.findIndex((root) => file.startsWith(`${root}/`));

/** The files below `roots` that `isIncluded` accepts, by name. An earlier root's file hides a later one's. */
export function indexFilesByName(
  roots: string[],
  isIncluded: (name: string) => boolean,
  { files, settings, report }: Pick<ContentContext, 'files' | 'settings' | 'report'>,
): Map<string, string> {
  const found = new Map<string, string>();
  for (const root of roots.toReversed()) {
    const inRoot = new Map<string, string>();
    for (const file of files.list(root)) {
      const name = expandProduct(file.slice(root.length + 1), settings.product);
      if (!isIncluded(name) || (settings.checks.outsideFiles === 'error' && files.outside(file))) continue;
      const duplicate = inRoot.get(name);
      if (duplicate)
        report(
          createError(
            { file, line: 1 },
            `${file} and ${duplicate} both stand for ${name}. Rename or remove one.`,
          ),
        );
      else inRoot.set(name, file);
    }
    const stems = new Set([...inRoot.keys()].map(getStem));
    for (const name of found.keys()) if (!inRoot.has(name) && stems.has(getStem(name))) found.delete(name);
    inRoot.forEach((file, name) => found.set(name, file));
  }
  return found;
}

async function loadFile(file: string, context: ContentContext): Promise<LoadedFile> {
  const text = context.files.text(file);
  const { product } = context.settings;
  const { frontMatter, lines, problems, body } = await context.cache.getOrCompute(
    ['front matter', file, text, product],
    () => splitFrontMatter(file, text, product),
  );
  context.report(...problems);
  const parse = once(async () => {
    const parsed = await parsePage(file, body, context);
    context.report(...parsed.problems);
    return parsed;
  });
  return { frontMatter, getLine: (key) => lines[key] ?? 1, parse };
}

function loadRoot(root: string, context: ContentContext): Promise<(PageFile & LoadedFile)[]> {
  return Promise.all(
    [...indexFilesByName([root], isPageName, context)].map(async ([name, file]) => {
      const loading = context.loadedFiles.get(file) ?? loadFile(file, context);
      context.loadedFiles.set(file, loading);
      return { ...(await loading), file, name };
    }),
  );
}

/** The Markdown pages of `content/<directory>` in one locale. An untranslated page uses its original file. */
export async function readSources(
  directory: string,
  locale: Locale,
  listIdentities: ListIdentities,
  context: ContentContext,
): Promise<{ sources: SourceFile[]; drafts: PageFile[] }> {
  const roots = listContentRoots(directory, locale);
  const [originalFiles = [], translationFiles = []] = await Promise.all(
    roots.toReversed().map((root) => loadRoot(root, context)),
  );
  const { published, drafts } = resolveVisibility(originalFiles, translationFiles, {
    listIdentities,
    includesDrafts: context.drafts,
  });
  const sources = await Promise.all(
    published.map(async ({ page: { parse, ...page }, originals: [original], unlisted }) => ({
      ...page,
      roots,
      unlisted,
      original: original && {
        file: original.file,
        date: original.frontMatter.date,
        openapi: original.frontMatter.openapi,
      },
      parsed: await parse(),
    })),
  );
  return { sources, drafts };
}

/** A YAML or JSON file of the content, with `{product}` filled in. Its problems are reported. */
export function readContentYaml<T>(file: string, schema: ZodType<T>, context: ContentContext): YamlFile<T> {
  const fill = (text: string): string => expandProduct(text, context.settings.product);
  const read = parseYamlFile(file, context.files.text(file), schema, fill);
  context.report(...read.problems);
  return read;
}
