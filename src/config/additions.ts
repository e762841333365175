import { z } from 'zod';
import { createFlagField, createTextField } from './fields';

/** Only these have content, which HTML takes as it is up to the closing tag. */
const WITH_CONTENT = ['script', 'style', 'noscript'];

const headTagSchema = z
  .strictObject({
    tag: z.enum(['meta', 'link', 'script', 'style', 'noscript']).describe('The element.'),
    attributes: z
      .record(
        z.string().regex(/^[a-z][\w:.-]*$/i, 'the name of an attribute, such as data-domain'),
        z.union([z.string(), z.boolean()]).nullable(),
      )
      .default({})
      .describe(
        'As in HTML. true gives an attribute with no value. A path in src or href gets the base URL.',
      ),
    content: createTextField('What a script, style or noscript holds.').optional(),
  })
  .superRefine(({ tag, content }, context) => {
    const reject = (message: string): void =>
      context.addIssue({ code: 'custom', path: ['content'], message });
    if (content === undefined) return;
    if (!WITH_CONTENT.includes(tag)) reject(`omitted, as <${tag}> holds nothing. Put it under "attributes"`);
    else if (new RegExp(`</${tag}|<!--[^]*<script`, 'i').test(content))
      reject(`only what goes between <${tag}> and </${tag}>, without those tags`);
  });

export const headSchema = z.array(headTagSchema);

export type HeadTag = z.output<typeof headTagSchema>;

export const gtagSchema = z.strictObject({
  trackingId: createTextField('The Google tag. With none, nothing is loaded.')
    .regex(/^[\w-]+$/, 'an id such as G-ABC123')
    .optional(),
  consent: z
    .enum(['banner', 'external'])
    .optional()
    .describe('Ask nothing of Google until the reader agrees: in our banner, or in a tool of your own.'),
  privacyPolicy: createTextField('The page or URL that the banner links to.').optional(),
});

export const feedbackSchema = z.strictObject({
  url: createTextField('Where responses are posted, as JSON.')
    .regex(/^(https?:\/\/[^\s/]|\/(?!\/))\S*$/, 'an http or https URL, or a path on the same host')
    .optional(),
  analytics: createFlagField(false, 'Report responses to Google Analytics.'),
});
