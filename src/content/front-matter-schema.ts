import { z } from 'zod';

const headingLevel = z.number().int().min(2).max(6);
const oneOrMany = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z.union([z.array(item), item.transform((value) => [value])]);

/** As UTC in ISO form. `01/02/2024` is rejected, because it is two different days. */
const date = z.string().transform((value, context) => {
  const iso = value
    .trim()
    .replace(/^(\d{4})[/.-](\d\d?)[/.-](\d\d?)/, (_, year: string, month: string, day: string) =>
      [year, month.padStart(2, '0'), day.padStart(2, '0')].join('-'),
    );
  const hasZone = /(Z|GMT|UTC|:\d\d\s*[+-]\d\d:?\d\d)$/i.test(iso);
  const time = /^\d{4}-|[a-z]{3}/i.test(iso)
    ? Date.parse(hasZone ? iso : `${iso.replace(/(\d)T/, '$1 ')} UTC`)
    : NaN;
  const day = /^\d{4}-\d\d-\d\d/.exec(iso)?.[0];
  if (!Number.isNaN(time) && (!day || new Date(day).toJSON()?.startsWith(day)))
    return new Date(time).toISOString();
  context.addIssue({ code: 'custom', message: 'a date such as 2025-03-31' });
  return z.NEVER;
});

const tag = z.union([z.string(), z.looseObject({ label: z.string(), permalink: z.string().optional() })]);

const authorSchema = z.looseObject({
  key: z.string().optional(),
  name: z.string().optional(),
  title: z.string().optional(),
  url: z.string().optional(),
  image_url: z.string().optional(),
});

/** The keys of docs, posts and pages. Others are allowed, and kept. */
export const frontMatterSchema = z
  .looseObject({
    id: z.string().regex(/^[^/]+$/, 'a name with no slash (use slug to move the page)'),
    title: z.string(),
    slug: z.string().regex(/^[^?#\\]*$/, 'a path with no "?", "#" or backslash'),
    description: z.string(),
    openapi: z.string().regex(/\S/, 'an operation, such as POST /pets or createPet'),
    keywords: oneOrMany(z.string()),
    image: z.string(),
    tags: oneOrMany(tag),
    date,
    authors: oneOrMany(z.union([z.string(), authorSchema])),
    sidebar_label: z.string(),
    sidebar_position: z.number(),
    sidebar_icon: z.string(),
    sidebar_badge: z.string(),
    sidebar_class_name: z.string(),
    displayed_sidebar: z.string().nullable(),
    pagination_label: z.string(),
    pagination_prev: z.string().nullable(),
    pagination_next: z.string().nullable(),
    hide_title: z.boolean(),
    hide_table_of_contents: z.boolean(),
    toc_min_heading_level: headingLevel,
    toc_max_heading_level: headingLevel,
    parse_number_prefixes: z.boolean(),
    custom_edit_url: z.string().nullable(),
    last_update: z.object({ date: date.optional(), author: z.string().optional() }),
    draft: z.boolean(),
    unlisted: z.boolean(),
    verify: z.boolean(),
  })
  .partial();

export type FrontMatter = z.output<typeof frontMatterSchema>;
