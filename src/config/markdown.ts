import { z } from 'zod';
import { createFlagField, createTextField } from './fields';

const name = createTextField(
  "A package, or a file from the site's directory such as ./plugins/glossary.mjs.",
).min(1);

const createPluginsField = (description: string) =>
  z
    .array(z.union([name, z.tuple([name], z.unknown())]))
    .default([])
    .describe(`${description} One with options is [name, options].`);

export const markdownSchema = z.strictObject({
  math: createFlagField(false, 'Render TeX between $ and $, or $$ and $$.'),
  remarkPlugins: createPluginsField("Plugins that work on Markdown's tree, in order."),
  rehypePlugins: createPluginsField("Plugins that work on HTML's tree, in order."),
});
