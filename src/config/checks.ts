import { z } from 'zod';

const level = z.enum(['error', 'warn', 'ignore']);

export const checksSchema = z.strictObject({
  brokenLinks: level.default('error').describe('A link to a page or a file that does not exist.'),
  brokenImages: level.default('error').describe('An image that does not exist.'),
  brokenMarkdownLinks: level.default('warn').describe('A link to a Markdown file that is not a page.'),
  brokenAnchors: level.default('warn').describe('A link to a heading that does not exist.'),
  examples: level
    .default('warn')
    .describe('A request or a response in a guide that does not match the spec.'),
  outsideFiles: level
    .default('warn')
    .describe("A partial, an import, code or a symbolic link from outside the site's directory."),
  answers: level
    .default('error')
    .describe('A response that `refbook verify` received and that does not match the spec.'),
});
