import { z } from 'zod';
import { createFlagField, logoSchema, createTextField } from './fields';

export const NAVBAR_ITEM_TYPES = [
  'default',
  'dropdown',
  'localeDropdown',
  'search',
  'html',
  'doc',
  'docSidebar',
  'docsVersion',
  'docsVersionDropdown',
  'button',
] as const;

const icon = createTextField('The name of an icon, or an emoji, to show before the label.').optional();

const itemFields = {
  type: createTextField(
    `One of ${NAVBAR_ITEM_TYPES.join(', ')}. By default a link, or a dropdown when it has items.`,
  ).optional(),
  label: createTextField('The text shown.').optional(),
  icon,
  to: createTextField('A path in this site.').optional(),
  href: createTextField('A URL elsewhere.').optional(),
  position: z.enum(['left', 'right']).default('left').describe('The group that the item is in.'),
  html: createTextField('Markup, shown in place of the label.').optional(),
  value: createTextField('For html: the markup.').optional(),
  className: createTextField('A class for your own stylesheet.').optional(),
  'aria-label': createTextField('The name that a screen reader gives it.').optional(),
  docId: createTextField('For doc: the id of the doc.').optional(),
  sidebarId: createTextField('For docSidebar: the name of the sidebar.').optional(),
  area: createTextField('For doc and docSidebar: the id of the docs area that it is in.').optional(),
  version: createTextField(
    'For docsVersion: the name of the version. By default, the one being read.',
  ).optional(),
};

const itemSchema = z.strictObject({
  ...itemFields,
  items: z.array(z.strictObject(itemFields)).optional().describe('For dropdown: its entries.'),
});

const tabSchema = z.strictObject({
  label: createTextField('The text shown.'),
  icon,
  sidebarId: createTextField('The sidebar whose first page it opens.').optional(),
  area: createTextField('The id of the docs area that has the sidebar.').optional(),
  to: itemFields.to,
  href: itemFields.href,
});

const productSchema = tabSchema.extend({
  tabs: z.array(tabSchema).default([]).describe('Its own tabs. With no link of its own, it opens the first.'),
});

export const navbarSchema = z.strictObject({
  title: createTextField("The text beside the logo. By default, the site's title.").optional(),
  logo: logoSchema.optional().describe('The logo.'),
  hideOnScroll: createFlagField(false, 'Hide the bar while the reader scrolls down.'),
  items: z.array(itemSchema).optional().describe('By default, a link to each part that the site has.'),
  tabs: z.array(tabSchema).default([]).describe('A row of tabs under the bar.'),
  products: z
    .array(productSchema)
    .default([])
    .describe('The entries of a switcher at the start of that row.'),
});

export type TabSettings = z.output<typeof tabSchema>;
export type ProductSettings = z.output<typeof productSchema>;
export type NavbarItemSettings = z.output<typeof itemSchema>;
