import once from 'lodash/once';
import type { ReferencePage, Section } from '../reference/types';
import { stripMarkdownExtension } from '../markdown/file-kinds';
import { parsePage } from '../markdown/parse';
import { createError, createWarning, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';
import { splitFrontMatter } from './front-matter';
import { readSources, getRootIndex, type ContentContext } from './sources';
import type { Locale, SourceFile } from './types';
import { isListed, type PageFile } from './visibility';

/** A file of content/api, on one page of the reference. */
export interface Prose {
  source: SourceFile;
  /** An earlier version shows the file too, and that is where it is checked. */
  isRepeat: boolean;
}

const DIRECTORIES = { spec: '', operation: '', tag: 'tags/', schema: 'schemas/' };

/** What the spec decides, though a guide's front matter may. */
const NOT_FOR_PROSE = ['id', 'title', 'slug', 'sidebar_label', 'sidebar_position', 'tags'] as const;

/** The pages of a section by the names that a file may have. A name from the spec wins over a slug. */
function indexPagesByName({ pages }: Section): Map<string, ReferencePage> {
  const listByName = (getName: (page: ReferencePage) => string | undefined): [string, ReferencePage][] =>
    pages
      .toReversed()
      .flatMap((page) => (getName(page) ? [[DIRECTORIES[page.kind] + getName(page), page]] : []));
  return new Map([
    ...listByName(({ slug }) => slug),
    ...listByName(({ name }) => name),
    ...listByName(({ kind }) => (kind === 'spec' ? 'index' : undefined)),
  ]);
}

function reportUnmatchedProse({ file, name }: SourceFile, known: string[], ids: string[]): Problem {
  const [id = ''] = name.split('/');
  const isInApi = ids.includes(id);
  const reason = isInApi
    ? 'names no operation, tag or schema of the API, or one that is excluded'
    : 'is not in the directory of an API';
  const fix = isInApi
    ? ' Name it by an operationId, as tags/<name>, as schemas/<name> or as index. Start its name with _ to set it aside.'
    : ` Move it to content/api/${ids[0] ?? '<id>'}/.`;
  const stem = stripMarkdownExtension(name);
  const moved = known.find((knownName) => knownName.endsWith(`/${stem.split('/').at(-1)}`));
  const hint = formatSuggestion(stem, known) || (moved ? ` Did you mean "${moved}"?` : fix);
  return createError({ file, line: 1 }, `"${stem}" ${reason}.${hint}`);
}

function checkUnusedFields(source: SourceFile): Problem[] {
  const { file, frontMatter, getLine } = source;
  const keys = NOT_FOR_PROSE.filter((key) => frontMatter[key] !== undefined);
  const fix = 'the spec decides that. Remove it, or change the spec with an overlay.';
  return keys.map((key) =>
    createWarning({ file, line: getLine(key) }, `"${key}" has no effect in the reference: ${fix}`),
  );
}

/** The spec gives the page its title, so a leading `#` heading becomes the first section's, as a later one would. */
async function demoteTitle(source: SourceFile, context: ContentContext): Promise<SourceFile> {
  const { file } = source;
  const { body } = splitFrontMatter(file, context.files.text(file));
  const demotedBody = body.replace(/^ {0,3}(?:#(?=\s)|=+(?= *$))/m, (marker) =>
    marker.replace('#', '##').replace(/=+/, '---'),
  );
  return { ...source, parsed: await parsePage(file, demotedBody, context) };
}

/** The pages of one API version, and the directories of their prose, most specific first. */
function indexSection(section: Section): { pages: Map<string, ReferencePage>; directories: string[] } {
  const versionDirectories = section.version ? [`${section.id}/${section.version.name}/`] : [];
  return { pages: indexPagesByName(section), directories: [...versionDirectories, `${section.id}/`] };
}

const findPage = (
  pages: Map<string, ReferencePage>,
  directory: string,
  name: string,
): ReferencePage | undefined =>
  name.startsWith(directory) ? pages.get(stripMarkdownExtension(name.slice(directory.length))) : undefined;

function reportUnlistedProse({ file, getLine }: SourceFile): Problem {
  return createWarning(
    { file, line: getLine('unlisted') },
    'This prose is not published, because it is unlisted and the spec decides whether its page is listed. To unlist the page, remove "unlisted: true" and set "x-hidden: true" in the spec.',
  );
}

/**
 * The prose of each page, by the page's key. `content/api/<id>/<name>` is shown in every version that has the page,
 * unless `content/api/<id>/<version>/<name>` replaces it.
 */
export async function readProse(
  sections: Section[],
  locale: Locale,
  context: ContentContext,
): Promise<Map<string, Prose>> {
  const getIndexes = once(() => sections.map(indexSection));
  const listIdentities = ({ name }: PageFile): string[] =>
    getIndexes().flatMap(({ pages, directories }) =>
      directories.flatMap((directory) => {
        const page = findPage(pages, directory, name);
        return page ? `${directory} ${page.key}` : [];
      }),
    );
  const { sources: allSources } = await readSources('api', locale, listIdentities, context);
  context.report(...allSources.filter(({ unlisted }) => unlisted).map(reportUnlistedProse));
  const repeatsPageTitle = ({ name, parsed }: SourceFile): boolean =>
    getIndexes().some(({ pages, directories }) =>
      directories.some((directory) => findPage(pages, directory, name)?.title === parsed.title),
    );
  const sources = await Array.fromAsync(allSources.filter(isListed), (source) =>
    source.parsed.title && !repeatsPageTitle(source) ? demoteTitle(source, context) : source,
  );
  const prose = new Map<string, Prose>();
  if (sources.length === 0) return prose;
  const byRoot = sources.toSorted((a, b) => getRootIndex(a) - getRootIndex(b));
  const used = new Set<SourceFile>();
  const published = new Set<SourceFile>();
  const known: string[] = [];
  for (const { pages, directories } of getIndexes()) {
    known.push(
      ...directories
        .toReversed()
        .flatMap((directory) => [...pages.keys()].reverse().map((name) => directory + name)),
    );
    for (const directory of directories) {
      const found = new Map<ReferencePage, SourceFile>();
      for (const source of byRoot) {
        const page = findPage(pages, directory, source.name);
        if (!page) continue;
        used.add(source);
        const duplicate = found.get(page);
        if (!duplicate) found.set(page, source);
        else if (getRootIndex(duplicate) === getRootIndex(source)) {
          const message = `${source.file} and ${duplicate.file} are both prose for "${page.name ?? 'index'}". Join them into one.`;
          context.report(createError({ file: source.file, line: 1 }, message));
        }
      }
      for (const [{ key }, source] of found) {
        if (prose.has(key)) continue;
        prose.set(key, { source, isRepeat: published.has(source) });
        published.add(source);
      }
    }
  }
  const ids = [...new Set(sections.map(({ id }) => id))];
  for (const source of sources)
    context.report(
      ...(used.has(source) ? checkUnusedFields(source) : [reportUnmatchedProse(source, known, ids)]),
    );
  return prose;
}
