import { z } from 'zod';
import { logoSchema, createTextField } from './fields';

const linkFields = {
  label: createTextField('The text shown.').optional(),
  to: createTextField('A path in this site.').optional(),
  href: createTextField('A URL elsewhere.').optional(),
  html: createTextField('Markup, shown in place of a link.').optional(),
};

export const footerSchema = z.strictObject({
  style: z.enum(['light', 'dark']).default('light').describe('A dark footer is dark in both colour modes.'),
  links: z
    .array(
      z.strictObject({
        ...linkFields,
        title: createTextField('The heading of a column.').optional(),
        items: z.array(z.strictObject(linkFields)).optional().describe('The links of a column.'),
      }),
    )
    .default([])
    .describe('Columns, each with a title and items, or one row of links.'),
  logo: logoSchema.optional().describe('The logo.'),
  copyright: createTextField('The last line.').optional(),
});
