import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import memoize from 'lodash/memoize';
import omitBy from 'lodash/omitBy';
import once from 'lodash/once';
import { parse } from 'yaml';
import { memoizeWeak } from '../support/memoize';
import { PACKAGE_DIRECTORY } from '../support/package-source';
import type { Locale } from './types';
import { stripMarkdownComments } from '../markdown/strip-comments';

const readTranslationFile = memoize((name: string): unknown => {
  const file = join(PACKAGE_DIRECTORY, 'translations', `${name}.yaml`);
  return existsSync(file) ? parse(readFileSync(file, 'utf8')) : undefined;
});

/** The interface text that ships for a language tag. `pt-BR` gets Portuguese, but `zh-TW` is not simplified. */
export function getBundledText(tag: string): Record<string, string> {
  const [language = ''] = tag.toLowerCase().split('-');
  const isShipped = /^[a-z]{2}$/.test(language) && !/^zh-(hant|tw|hk|mo)\b/i.test(tag);
  return ((isShipped && readTranslationFile(language)) || {}) as Record<string, string>;
}

/** A locale without the text that only the reference shows, which is most of it. */
export const omitReferenceText = memoizeWeak((locale: Locale): Locale => {
  const unused = new Set((readTranslationFile('keys') as { reference: string[] }).reference);
  const shipped = getBundledText(locale.name);
  // A site's own words stay, as its own components may use them.
  return { ...locale, text: omitBy(locale.text, (text, key) => unused.has(key) && text === shipped[key]) };
});

/** The text of `locale` that `omitReferenceText` omits. */
export const getReferenceText = memoizeWeak((locale: Locale): Locale['text'] =>
  omitBy(locale.text, (_text, key) => Object.hasOwn(omitReferenceText(locale).text, key)),
);

const listInterfaceKeys = once(
  () => new Set(Object.values(readTranslationFile('keys') as Record<string, string[]>).flat()),
);

/**
 * `locale` as browsers get it. Its `text` loses the translations of `hiddenLabels` and of markup with a comment,
 * which only the build uses.
 */
export function omitPrivateText(locale: Locale, hiddenLabels: string[]): Locale {
  const hiddenKeys = new Set(hiddenLabels);
  const isPrivate = (text: string, key: string): boolean =>
    (hiddenKeys.has(key) || [key, text].some((source) => stripMarkdownComments(source) !== source)) &&
    !listInterfaceKeys().has(key);
  return { ...locale, text: omitBy(locale.text, isPrivate) };
}
