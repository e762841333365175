import kebabCase from 'lodash/kebabCase';
import { z } from 'zod';
import { createTextField } from '../../config/fields';
import { createProblemsAtLevel, createError, type Location } from '../../support/problem';
import { formatSuggestion } from '../../support/suggest';
import { isExternalUrl } from '../../support/shared/url';
import { readDataFile } from '../data-file';
import { type ContentContext, listContentRoots } from '../sources';
import type { Locale, SourceFile } from '../types';
import { joinPath } from '../paths';
import type { BlogAuthor } from './types';

const authorFields = z.looseObject({
  name: createTextField('The byline.').optional(),
  title: createTextField('A line under the name.').optional(),
  description: createTextField("Shown on the author's page.").optional(),
  email: createTextField('Given in the feeds.').optional(),
  url: createTextField('Where the name links, for an author with no page.').optional(),
  image_url: createTextField('An image: a file in static/, or a URL.').optional(),
  imageURL: createTextField('Another spelling of image_url.').optional(),
  page: z
    .union([z.boolean(), z.looseObject({ permalink: createTextField('Its path below /blog/authors.') })])
    .optional()
    .describe("Give the author a page that lists the author's posts."),
});

const authorsFileSchema = z.record(z.string(), authorFields);

type AuthorFields = z.output<typeof authorFields>;

export interface Authors {
  /** Everyone in `authors.yml`. */
  known: (BlogAuthor & Location)[];
  of(source: SourceFile): BlogAuthor[];
}

const isWebLink = (url: string): boolean => /^(https?:|mailto:|\/)/i.test(url);

function toAuthor(fields: AuthorFields, path: string | undefined): BlogAuthor {
  const { name, title, description, email, url } = fields;
  const image = fields.image_url ?? fields.imageURL;
  const imageUrl = image && (isExternalUrl(image) ? image : joinPath(image));
  return { name, title, description, email, url: url && isWebLink(url) ? url : undefined, imageUrl, path };
}

/** The keys that Docusaurus 1 had for a single author, which many older posts still use. */
function readLegacyAuthor({ frontMatter }: SourceFile): AuthorFields[] {
  const { author, author_title, authorTitle, author_url, authorURL, author_image_url, authorImageURL } =
    frontMatter;
  const { data } = authorFields.safeParse({
    name: author,
    title: author_title ?? authorTitle,
    url: author_url ?? authorURL,
    image_url: author_image_url ?? authorImageURL,
  });
  return author && data ? [data] : [];
}

export function readAuthors(blogPath: string, locale: Locale, context: ContentContext): Authors {
  const { file, entries, locate } = readDataFile(
    'authors',
    authorsFileSchema,
    listContentRoots('blog', locale),
    context,
  );

  function checkAuthor(author: BlogAuthor, fields: AuthorFields, at: Location): BlogAuthor {
    const { name, url, imageUrl } = author;
    if (!name && !imageUrl) context.report(createError(at, 'This author has no name. Add "name:".'));
    if (fields.url && !url)
      context.report(
        createError(at, `The author's url "${fields.url}" is not a link. Start it with https:// or /.`),
      );
    if (imageUrl && !isExternalUrl(imageUrl) && !context.files.has(`static${imageUrl}`)) {
      const message = `The author's image "${imageUrl}" does not exist. Add static${imageUrl}, or give a URL.`;
      context.report(...createProblemsAtLevel(context.settings.checks.brokenImages, at, message));
    }
    return author;
  }

  function getAuthorPath(key: string): string | undefined {
    const page = entries?.get(key)?.page;
    if (!page) return undefined;
    return joinPath(blogPath, 'authors', page === true ? kebabCase(key) : page.permalink);
  }

  function resolve(given: string | Record<string, unknown>, at: Location): BlogAuthor[] {
    const { key, ...overrides } = typeof given === 'string' ? { key: given } : given;
    if (typeof key === 'string' && !entries?.has(key)) {
      if (!entries) return [];
      const fix =
        formatSuggestion(key, entries.keys()) || ` Add it there, or write "authors: {name: ${key}}".`;
      context.report(createError(at, `The author "${key}" is not in ${file}.${fix}`));
      return [];
    }
    const isKnown = typeof key === 'string';
    const { data: fields, error: invalid } = authorFields.safeParse({
      ...(isKnown && entries?.get(key)),
      ...overrides,
    });
    if (!fields) {
      context.report(
        createError(
          at,
          `The author's "${invalid.issues[0]?.path.join('.')}" must be text. Put it in quotes.`,
        ),
      );
      return [];
    }
    const author = toAuthor(fields, isKnown ? getAuthorPath(key) : undefined);
    // A bare key was checked where it is defined.
    return [typeof given === 'string' ? author : checkAuthor(author, fields, at)];
  }

  return {
    known: [...(entries ?? [])].map(([key, fields]) => ({
      ...checkAuthor(toAuthor(fields, getAuthorPath(key)), fields, locate(key)),
      ...locate(key),
    })),
    of: (source) =>
      (source.frontMatter.authors ?? readLegacyAuthor(source)).flatMap((given) =>
        resolve(given, { file: source.file, line: source.getLine('authors') }),
      ),
  };
}
