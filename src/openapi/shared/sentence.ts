import type { Tree } from '../../markdown/shared/tree';
import { withEnglishText, type Translate } from '../../support/shared/translator';
import type { ViewTextKey } from './text-keys';

/** Interface text with `{placeholders}`, each of which holds another sentence, or values that render as code. */
export interface Sentence {
  words: ViewTextKey;
  gaps?: Record<string, Sentence | string[]>;
}

/** The English of schema rules, for the keys that it differs from. */
export const RULE_ENGLISH_TEXT: Partial<Record<ViewTextKey, string>> = {
  'it fits the condition above': 'it matches the condition above',
  'It must not fit the following:': 'It must not match the following:',
  'The name of each field must fit the following:': 'The name of each field must match the following:',
  'At least {least} of its items must fit the following:':
    'At least {least} of its items must match the following:',
  'From {least} to {most} of its items must fit the following:':
    'From {least} to {most} of its items must match the following:',
  'Once decoded, its content must fit the following:': 'Once decoded, its content must match the following:',
};

/** Renders a sentence as text and `code` elements. */
export function renderSentence({ words, gaps: placeholders = {} }: Sentence, t: Translate): Tree {
  const template = withEnglishText(t, RULE_ENGLISH_TEXT)(words);
  return template
    .split(/\{(\w+)\}/)
    .flatMap((piece, index): Tree => {
      const content = index % 2 ? placeholders[piece] : undefined;
      if (!content) return [piece];
      if (!Array.isArray(content)) return renderSentence(content, t);
      return content.flatMap((value, valueIndex): Tree => [valueIndex ? ', ' : '', ['code', null, value]]);
    })
    .filter(Boolean);
}
