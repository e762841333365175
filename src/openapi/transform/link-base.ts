import { findLocalUrls, isRootRelative } from '../load/description-links';
import { mapProse } from './prose';
import type { Edit } from './rewrite';

/** The key that holds a link's URL, by the key of its object. A server's `url` is not a link. */
const URL_KEYS = new Map([
  ['externalDocs', 'url'],
  ['contact', 'url'],
  ['license', 'url'],
  ['info', 'termsOfService'],
]);

export const prependLinkBase = (url: string, linkBase = ''): string =>
  isRootRelative(url) ? linkBase + url : url;

const rebaseMarkdown = (markdown: string, linkBase: string): string =>
  findLocalUrls(markdown)
    .filter(({ url }) => isRootRelative(url))
    .reduceRight((text, { index }) => text.slice(0, index) + linkBase + text.slice(index), markdown);

/** Prepends `linkBase` to each root-relative link and image. */
export const createLinkBaseEdit =
  (linkBase: string): Edit =>
  (fields, _kind, keyPath) => {
    const result = mapProse(fields, (text) => rebaseMarkdown(text, linkBase));
    const key = URL_KEYS.get(keyPath.at(-1) ?? '');
    const url = key && fields[key];
    return key && isRootRelative(url) ? { ...result, [key]: linkBase + url } : result;
  };
