import { z } from 'zod';
import { createTextField } from './fields';

export const verifySchema = z.strictObject({
  setup: createTextField(
    'A Markdown file whose steps run once, before every guide. The guides see its variables and files.',
  ).optional(),
  cleanup: createTextField(
    'A Markdown file whose steps run once at the end, after a failure too.',
  ).optional(),
  headers: z
    .record(z.string().regex(/^[\w-]+$/, 'a header name such as X-Tenant'), z.string())
    .default({})
    .describe('Added to each request to the server that lacks them. $NAME is a variable of the run.'),
});
