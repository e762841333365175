import { z } from 'zod';

export const createTextField = (description: string): z.ZodString => z.string().describe(description);

export const createWordField = (description: string): z.ZodString =>
  createTextField(description).regex(
    /^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u,
    'one word of letters, digits and hyphens',
  );

export const createFlagField = (fallback: boolean, description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(fallback).describe(description);

/** A path inside the site, given with or without its slashes: `docs/` is `/docs`. */
export const createPathField = (
  description: string,
): z.ZodPipe<z.ZodString, z.ZodTransform<string, string>> =>
  z
    .string()
    .regex(/^(?!.*(?:^|\/)\.\.(?:\/|$))[^?#:\\]*$/, 'a path such as /docs, with no host, query or ".."')
    .describe(description)
    .transform((path) => `/${path.split('/').filter(Boolean).join('/')}`);

export const createColorField = (description: string): z.ZodString =>
  z
    .string()
    .regex(
      /^(#[\da-f]{3,8}|[a-z]+|(rgb|hsl|oklch)a?\([\d\s.,%/a-z]+\))$/i,
      'a CSS colour in quotes, such as "#2952cc"',
    )
    .describe(description);

export const logoSchema = z.strictObject({
  src: createTextField('The image: a file in static/, or a URL.'),
  srcDark: createTextField('The image for dark mode.').optional(),
  alt: createTextField('Its text alternative.').default(''),
  width: z.number().positive().optional().describe('In pixels.'),
  height: z.number().positive().optional().describe('In pixels.'),
  href: createTextField('Where it links. By default, the home page.').optional(),
});
