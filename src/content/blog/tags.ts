import capitalize from 'lodash/capitalize';
import uniqBy from 'lodash/uniqBy';
import { createError } from '../../support/problem';
import { readDataFile } from '../data-file';
import type { FrontMatter } from '../front-matter-schema';
import { type ContentContext, listContentRoots } from '../sources';
import { tagsFileSchema, createTagSlugger, type TagName } from '../tag-slugs';
import type { Locale, SourceFile } from '../types';
import { joinPath } from '../paths';
import type { BlogTag } from './types';

type GivenTag = NonNullable<FrontMatter['tags']>[number];

/** A function from one of `sources` to its tags. */
export function readTags(
  sources: SourceFile[],
  blogPath: string,
  locale: Locale,
  context: ContentContext,
): (source: SourceFile) => BlogTag[] {
  const { entries } = readDataFile('tags', tagsFileSchema, listContentRoots('blog', locale), context);
  const tagsPath = joinPath(blogPath, 'tags');

  const toTagName = (given: GivenTag): TagName =>
    typeof given === 'string'
      ? { name: given, permalink: entries?.get(given)?.permalink }
      : { name: given.label, permalink: given.permalink };
  const getSlug = createTagSlugger(
    sources.flatMap(({ frontMatter }) => frontMatter.tags ?? []).map(toTagName),
  );

  function toTag(given: GivenTag): BlogTag {
    const path = joinPath(tagsPath, getSlug(toTagName(given)));
    if (typeof given !== 'string') return { label: given.label, path };
    const defined = entries?.get(given);
    return {
      label: defined?.label ?? (entries?.has(given) ? capitalize(given) : given),
      path,
      description: defined?.description,
    };
  }

  return ({ file, frontMatter, getLine }) =>
    uniqBy(frontMatter.tags?.map(toTag), 'path').filter(({ label, path }) => {
      if (path !== tagsPath) return true;
      const fix = `Write it as {label: "${label}", permalink: /some-name}.`;
      context.report(
        createError({ file, line: getLine('tags') }, `The tag "${label}" gives no name for its URL. ${fix}`),
      );
      return false;
    });
}
