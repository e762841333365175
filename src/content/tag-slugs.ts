import groupBy from 'lodash/groupBy';
import kebabCase from 'lodash/kebabCase';
import { computeDigest } from '../support/digest';
import { joinPath } from './paths';
import { z } from 'zod';
import { createTextField } from '../config/fields';

/** A `tags.yml`, of the blog or of docs. */
export const tagsFileSchema = z.record(
  z.string(),
  z
    .looseObject({
      label: createTextField('Its name for readers. By default, the key with a capital.').optional(),
      permalink: createTextField('Its path below the path of the tags.').optional(),
      description: createTextField("Shown on the tag's page.").optional(),
    })
    .nullable(),
);

/** A tag as it is written. A `permalink` is the writer's choice, and is never changed. */
export interface TagName {
  name: string;
  permalink?: string;
}

const SYMBOL_WORDS: Record<string, string> = {
  '+': 'plus',
  '#': 'sharp',
  '&': 'and',
  '@': 'at',
  '*': 'star',
  '.': 'dot',
};
const SYMBOLS = /[+#&@*]|^\./g;
const SEPARATORS = /(?<=[^\s_./:,'’-])[\s_./:,'’-]+/g;

/** Letter case and what stands between words are only spelling: `Node.js` is `node-js`, but `.NET` is not `NET`. */
const normalizeTagName = (name: string): string =>
  name.normalize().trim().toLowerCase().replace(SEPARATORS, '');

const getTagKey = (name: string): string => `${kebabCase(name)} ${normalizeTagName(name)}`;

/** Whether its slug drops nothing but spelling. */
const isPlain = (name: string): boolean => normalizeTagName(kebabCase(name)) === normalizeTagName(name);

/** `c-plus-plus`, or nothing where words cannot say what the slug drops. */
function spellOutSymbols(name: string): string | undefined {
  const words = name.trim().replace(SYMBOLS, (symbol) => ` ${SYMBOL_WORDS[symbol]} `);
  return isPlain(words) ? kebabCase(words) : undefined;
}

/**
 * A function from each of `tags` to its path below the tags' page. Where different tags want one slug, a plain name
 * keeps it, and each other has one made from its own name, so the order of pages does not matter.
 */
export function createTagSlugger(tags: TagName[]): (tag: TagName) => string {
  const getRequestedSlug = ({ name, permalink }: TagName): string =>
    permalink === undefined ? kebabCase(name) : joinPath(permalink).slice(1);
  const claims = new Map(Object.entries(groupBy(tags, getRequestedSlug)));
  const clashing = [...claims.values()]
    .filter((group) => new Set(group.map(({ name }) => normalizeTagName(name))).size > 1)
    .flat()
    .filter(({ name, permalink }) => permalink === undefined && !isPlain(name))
    .map(({ name }) => name);

  const taken = new Set(claims.keys());
  const moved = new Map<string, string>();
  for (const name of clashing.sort()) {
    if (moved.has(getTagKey(name))) continue;
    const words = spellOutSymbols(name);
    const suffixed = [kebabCase(name), computeDigest(normalizeTagName(name)).slice(0, 6)]
      .filter(Boolean)
      .join('-');
    const slug = words && !taken.has(words) ? words : suffixed;
    taken.add(slug);
    moved.set(getTagKey(name), slug);
  }
  return ({ name, permalink }) => permalink ?? moved.get(getTagKey(name)) ?? kebabCase(name);
}
