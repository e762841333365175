import { z } from 'zod';
import { settingsSchema } from './settings';
import { sidebarsSchema } from './sidebars';

/** `${NAME}` and `{product}` are replaced before a value is checked, so an editor must let them through. */
const PLACEHOLDER = String.raw`\$\{\w+|\{product[.}]`;

/** JSON Schema patterns have no flags, so a pattern that ignores case there would reject `#FFF`. */
function overridePattern({
  zodSchema,
  jsonSchema,
}: {
  zodSchema: z.core.$ZodTypes;
  jsonSchema: z.core.JSONSchema.BaseSchema;
}): void {
  if (!jsonSchema.pattern || jsonSchema.pattern.endsWith(PLACEHOLDER)) return;
  const needsFlags = zodSchema._zod.def.checks?.some(
    ({ _zod: { def } }) => 'pattern' in def && (def.pattern as RegExp).flags !== '',
  );
  if (needsFlags) delete jsonSchema.pattern;
  else jsonSchema.pattern = `${jsonSchema.pattern}|${PLACEHOLDER}`;
}

const toJsonSchema = (title: string, schema: z.ZodType): object => ({
  title,
  ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7', override: overridePattern }),
});

/** The contents of schemas/, by file name. */
export const createJsonSchemas = (): Record<string, object> => ({
  site: toJsonSchema('Refbook settings', settingsSchema),
  sidebars: toJsonSchema('Refbook sidebars', sidebarsSchema),
});
