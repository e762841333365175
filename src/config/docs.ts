import { z } from 'zod';
import { createFlagField, createPathField, createTextField } from './fields';

const headingLevel = z.number().int().min(2).max(6);

/** The directories of content/ that an area cannot have. */
export const RESERVED_DIRECTORIES = /^(api|blog|docs|i18n|pages|versions)$/i;

const areaSchema = z
  .strictObject({
    id: createTextField('Its name, and its directory in content/.')
      .regex(/^[a-z\d][\w-]*$/i, 'one word of letters, digits and hyphens, such as kb')
      .refine(
        (id) => !RESERVED_DIRECTORIES.test(id),
        'a name other than api, blog, docs, i18n, pages and versions, whose directories have a use already',
      ),
    label: createTextField('Its name for readers. By default, its id.').optional(),
    path: createPathField('Where it is served. By default, at its id.').optional(),
    editUrl: createTextField('In place of docs.editUrl.').optional(),
    search: z
      .enum(['scoped', 'shared', 'separate'])
      .default('scoped')
      .describe(
        'scoped: a search from its pages finds only them. shared: it finds the whole site. separate: as scoped, and other searches exclude it.',
      ),
  })
  .transform(({ id, label = id, path = `/${id}`, ...rest }) => ({ id, label, path, ...rest }));

export type Area = z.output<typeof areaSchema>;

export const docsSchema = z.strictObject({
  path: createPathField('Where the guides are served.').default('/docs'),
  editUrl: createTextField(
    'The URL at which the site\'s directory can be edited. It turns on "Edit this page".',
  ).optional(),
  showLastUpdateTime: createFlagField(false, 'Show when each doc last changed, from git.'),
  showLastUpdateAuthor: createFlagField(false, 'Show who last changed each doc, from git.'),
  sidebar: z
    .strictObject({
      hideable: createFlagField(true, 'Let readers hide the sidebar.'),
      autoCollapseCategories: createFlagField(false, 'Close the other categories when one opens.'),
    })
    .prefault({})
    .describe('How the sidebar behaves.'),
  tableOfContents: z
    .strictObject({
      minHeadingLevel: headingLevel.default(2).describe('The highest heading listed.'),
      maxHeadingLevel: headingLevel.default(3).describe('The lowest heading listed.'),
    })
    .prefault({})
    .describe('The headings in "On this page".'),
  includeCurrentVersion: createFlagField(true, 'Publish content/docs beside the frozen versions.'),
  lastVersion: createTextField(
    'The version that readers get first. By default, the newest frozen one.',
  ).optional(),
  versions: z
    .array(
      z.strictObject({
        name: createTextField('Its directory in content/versions, or current.'),
        label: createTextField('Its name for readers.').optional(),
        path: createPathField("Where it is served, from the docs' path. By default, its name.").optional(),
        banner: z
          .enum(['none', 'unreleased', 'unmaintained'])
          .optional()
          .describe('The notice on its pages. By default, by its position.'),
        noIndex: createFlagField(false, 'Keep its pages out of search engines.'),
        api: z
          .union([z.string(), z.record(z.string(), z.string())])
          .optional()
          .describe('The API version that its links and examples are checked against, or one for each id.'),
      }),
    )
    .default([])
    .describe('The order of versions, newest first, and their labels. By default they are sorted by number.'),
  areas: z
    .array(areaSchema)
    .refine(
      (areas) => new Set(areas.map(({ id }) => id.toLowerCase())).size === areas.length,
      'a list in which each area has an id of its own',
    )
    .default([])
    .describe('Further sets of docs, such as a knowledge base. They have no versions.'),
});

export const blogSchema = z.strictObject({
  path: createPathField('Where the blog is served.').default('/blog'),
  title: createTextField('The title of its first page and its feeds.').default('Blog'),
  description: createTextField('The description of its first page and its feeds.').optional(),
  postsPerPage: z.number().int().positive().default(10).describe('The length of each list page.'),
  showReadingTime: createFlagField(true, 'Show how long each post takes to read.'),
});

export const LOCALE_NAME = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i;

const localeName = z.string().regex(LOCALE_NAME, 'a language tag such as en or pt-BR');

export const i18nSchema = z.strictObject({
  defaultLocale: localeName.default('en').describe('The language of content/docs.'),
  locales: z
    .array(localeName)
    .optional()
    .describe('By default, the default locale, each directory in content/i18n and each translated spec.'),
  localeConfigs: z
    .record(
      z.string(),
      z.strictObject({
        label: createTextField('Its name in the dropdown. By default, its own name for itself.').optional(),
        direction: z.enum(['ltr', 'rtl']).optional().describe("By default, the language's own."),
        htmlLang: createTextField('The lang attribute.').optional(),
        calendar: createTextField('The calendar of dates.').optional(),
      }),
    )
    .default({})
    .describe('Details for each locale.'),
});
