import { getOwnProperty } from './own-property';

export type Translate = (english: string, values?: Record<string, string | number>) => string;

/** `t('See all {count} results', { count })`. The English wording is the key in a locale's text.yaml. */
export function createTranslator(text: Record<string, string>): Translate {
  return (english, values = {}) =>
    (getOwnProperty(text, english) || english).replace(/\{(\w+)\}/g, (placeholder, name: string) =>
      String(values[name] ?? placeholder),
    );
}

/**
 * Keys are in users' text.yaml, so they never change. `englishText` rewords a key for locales that do not translate
 * it. Each table is imported by the code that uses its keys, so that other pages do not load it.
 */
export function withEnglishText(translate: Translate, englishText: Record<string, string>): Translate {
  const translateToEnglish = createTranslator(englishText);
  return (key, values) => (translate(key) === key ? translateToEnglish : translate)(key, values);
}
