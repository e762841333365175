import type { Location } from '../../support/problem';

/** A link in a description or in `externalDocs` that leads to an operation, an anchor or a path of the site. */
export interface DescriptionLink extends Location {
  url: string;
  /** The path and hash that a link to a part of an API, such as `api:AddDocument`, resolves to. */
  target?: string;
}

const CODE = /(?<!`)(`+|~{3,})(?!`)[^]*?\1|<(pre|code)\b[^]*?<\/\2>/;
/** What precedes a URL: in an inline link or image, in a link definition, and in an HTML attribute. */
const URL_START = /\]\(\s*<?|^ {0,3}\[(?!\^)[^\]\n]+\]:\s*<?|<[a-z]+\s(?:[^<>]*?\s)?(?:href|src)\s*=\s*["']?/;
const CODE_OR_LINK = new RegExp(`${CODE.source}|(${URL_START.source})(?=api:|#|/(?!/))`, 'gim');

const URL_BY_DELIMITER: Record<string, RegExp> = { '<': /[^>\n]*/y, '"': /[^"]*/y, "'": /[^']*/y };
const BARE_URL = /(?:[^\s()>]|\([^\s()]*\))*/y;

/** The URLs in `markdown`, outside code, that start with `api:`, `#` or one `/`. */
export function findLocalUrls(markdown: string): { url: string; index: number }[] {
  if (!/\][(:]|(href|src)\s*=/i.test(markdown)) return [];
  return [...markdown.matchAll(CODE_OR_LINK)].flatMap(({ 3: start, index: startIndex }) => {
    if (start === undefined) return [];
    const index = startIndex + start.length;
    const pattern = URL_BY_DELIMITER[start.at(-1)!] ?? BARE_URL;
    pattern.lastIndex = index;
    return { url: pattern.exec(markdown)![0], index };
  });
}

export const isRootRelative = (url: unknown): url is string =>
  typeof url === 'string' && /^\/(?!\/)/.test(url);
