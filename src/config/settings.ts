import { z } from 'zod';
import { feedbackSchema, gtagSchema, headSchema } from './additions';
import { announcementBarSchema, colorModeSchema, socialCardsSchema, themeSchema } from './appearance';
import { checksSchema } from './checks';
import { blogSchema, docsSchema, i18nSchema } from './docs';
import { createFlagField, createPathField, createTextField, createWordField } from './fields';
import { footerSchema } from './footer';
import { markdownSchema } from './markdown';
import { navbarSchema } from './navbar';
import { openapiSchema } from './openapi';
import { searchSchema } from './search';
import { verifySchema } from './verify';

export const SETTINGS_FILE = 'content/site.yaml';

export const productSchema = z.strictObject({
  name: createTextField('What {product.name} stands for.'),
  slug: createWordField('What {product} stands for.'),
});

export const settingsSchema = z.strictObject({
  title: createTextField("The site's name. By default, the product's or the API's.").optional(),
  titleDelimiter: createTextField(
    "What stands between a page's title and the site's, in the browser's tab.",
  ).default('|'),
  tagline: createTextField('One line about the site, used where a page has no description.').optional(),
  url: createTextField(
    'The origin that the site is published at, for canonical links, the sitemap and feeds.',
  )
    .regex(/^https?:\/\/[^/\s?#]+\/?$/, 'an origin such as https://docs.example.com (a path goes in baseUrl)')
    .transform((url) => url.replace(/\/$/, ''))
    .optional(),
  baseUrl: createPathField('The path that the site is published under.')
    .refine(
      (path) => /^[\w/.~!$&'()*+,;=@-]*$/.test(path),
      'a path of ASCII letters, digits and hyphens with no space or "%", such as /my-docs/',
    )
    .transform((path) => path.replace(/\/?$/, '/'))
    .default('/'),
  noIndex: createFlagField(false, 'Asks search engines to list no page, as a preview deployment should.'),
  favicon: createTextField('A file in static/.').optional(),
  image: createTextField('The image shown when a page is shared: a file in static/.').optional(),
  socialCards: socialCardsSchema.prefault({}).describe('An image for each page, in place of `image`.'),
  product: productSchema.optional().describe('The product that the site documents.'),
  navbar: navbarSchema.prefault({}).describe('The bar at the top.'),
  footer: footerSchema.prefault({}).describe('The footer.'),
  announcementBar: announcementBarSchema.optional().describe('A message above the navbar.'),
  colorMode: colorModeSchema.prefault({}).describe('Light and dark.'),
  theme: themeSchema.prefault({}).describe('Colours, fonts and your own stylesheet.'),
  docs: docsSchema.prefault({}).describe('The guides.'),
  blog: blogSchema.prefault({}).describe('The blog.'),
  markdown: markdownSchema.prefault({}).describe('Maths, and remark and rehype plugins.'),
  i18n: i18nSchema.prefault({}).describe('Languages.'),
  openapi: openapiSchema
    .optional()
    .describe('One spec or a list. By default, each root document in openapi/.'),
  search: searchSchema.prefault({}).describe('Search.'),
  head: headSchema.default([]).describe('Tags for the head of every page.'),
  gtag: gtagSchema.prefault({}).describe('Analytics.'),
  feedback: feedbackSchema
    .prefault({})
    .describe('"Was this helpful?", shown once it has somewhere to report to.'),
  checks: checksSchema.prefault({}).describe('What each kind of problem does to the build.'),
  verify: verifySchema.prefault({}).describe('What `refbook verify` does for every guide.'),
});

export type Product = z.output<typeof productSchema>;
export type Settings = z.output<typeof settingsSchema>;

export const createDefaultSettings = (): Settings => settingsSchema.parse({});
