import { z } from 'zod';
import { createFlagField, createTextField } from './fields';

/** One text stands for a list of one. */
const createTextListField = (
  each: string,
  all: string,
): z.ZodDefault<z.ZodType<string[], string | string[]>> =>
  z
    .union([
      createTextField(each)
        .min(1)
        .transform((text) => [text]),
      z.array(createTextField(each).min(1)),
    ])
    .default([])
    .describe(all);

export const overlaysSchema = createTextListField(
  "An OpenAPI Overlay: a file, from the site's directory.",
  'Overlays that change the spec, in order.',
);

const selectionSchema = z.strictObject({
  tags: createTextListField(
    'A name, in which * stands for any text.',
    'The operations with one of these tags.',
  ),
  operations: createTextListField(
    'An operationId, or a method and a path.',
    'These operations and webhooks.',
  ),
  paths: createTextListField(
    'A path, in which * stands for a segment and ** for any number.',
    'The operations at these paths.',
  ),
});

export type Selection = z.output<typeof selectionSchema>;

const extensionsSchema = z.strictObject({
  keep: createTextListField(
    'A name, in which * stands for any text.',
    'Extensions to keep, whatever "drop" says.',
  ),
  drop: createTextListField(
    'A name, in which * stands for any text.',
    'Extensions to omit, as gateway configuration is.',
  ),
});

/** The keys of an `openapi` entry that decide what readers get of its spec. */
export const transformFields = {
  overlays: overlaysSchema,
  include: selectionSchema.optional().describe('Publish only these operations.'),
  exclude: selectionSchema.optional().describe('Exclude these operations.'),
  showInternal: createFlagField(false, 'Publish what x-internal, x-excluded and x-hidden mark.'),
  download: z
    .strictObject({
      extensions: extensionsSchema.prefault({}).describe('Which x- fields it has.'),
      comments: createFlagField(false, 'Keep the HTML comments of descriptions, and $comment.'),
    })
    .prefault({})
    .describe('The spec as readers download it.'),
};
