import { z } from 'zod';
import { createFlagField, createPathField, createTextField } from './fields';

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const createPatternField = (description: string): z.ZodString =>
  createTextField(description).refine(
    isPattern,
    'a regular expression, such as "example\\.com|example\\.org"',
  );

/** These become parts of a URL. */
const createIdField = (description: string): z.ZodString =>
  createTextField(description).regex(/^[\w-]*$/, 'an id of letters, digits and hyphens');

export const searchSchema = z.strictObject({
  searchPagePath: createPathField('Where the search page is served.').default('/search'),
  appId: createIdField('The Algolia application. With apiKey, it replaces the built-in engine.').optional(),
  apiKey: createTextField('The public, search-only key.').optional(),
  indexName: createTextField('The Algolia index.').default('docs'),
  assistantId: createIdField(
    "The Algolia assistant that answers questions. Without one, the site's text is quoted.",
  ).optional(),
  contextualSearch: createFlagField(true, "Have Algolia search only the reader's version and locale."),
  externalUrlRegex: createPatternField(
    'Results whose URL matches are opened as they are, not as paths of this site.',
  ).optional(),
  replaceSearchResultPathname: z
    .strictObject({
      from: createPatternField('A regular expression.'),
      to: createTextField('What replaces it.'),
    })
    .optional()
    .describe('Rewrites the path of each result.'),
  translations: z.record(z.string(), z.unknown()).optional().describe("DocSearch's own translations object."),
});

export type SearchSettings = z.output<typeof searchSchema>;

export const usesAlgolia = <T extends Pick<SearchSettings, 'appId' | 'apiKey'>>(
  search: T,
): search is T & { appId: string; apiKey: string } => Boolean(search.appId && search.apiKey);
