import kebabCase from 'lodash/kebabCase.js';
import { computeDigest } from './digest';

/** Leaves space, in the 255 bytes of a file name, for a suffix and an extension. */
const MAX_BYTES = 160;

/** Names that Windows keeps for devices, and one that would mean its directory. */
const RESERVED = /^(con|prn|aux|nul|index)$/;

/** lodash's kebab case, as a name that every file system takes. Empty if `text` has no letter or digit. */
export function toSlug(text: string): string {
  const slug = kebabCase(text.normalize())
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, '-')
    .replace(/^-|-$/g, '');
  if (RESERVED.test(slug)) return `${slug}-page`;
  if (Buffer.byteLength(slug) <= MAX_BYTES) return slug;
  const start = Buffer.from(slug)
    .toString('utf8', 0, MAX_BYTES - 8)
    .replace(/[\uFFFD-]+$/, '');
  return `${start}-${computeDigest(slug).slice(0, 6)}`;
}

export interface SlugRequest {
  preferredSlug: string;
  /** Unique, and what the suffix is made from, so that a slug does not depend on the order of the spec. */
  identity: string;
}

/** A slug for each request. Of those that prefer the same one, the first by identity has it and the others get a suffix. */
export function assignUniqueSlugs(requests: SlugRequest[]): string[] {
  // Upper case, because file systems that ignore case also take `ς` for `σ`.
  const fold = (slug: string): string => slug.toUpperCase();
  const owners = new Map<string, string>();
  for (const { preferredSlug, identity } of requests) {
    const owner = owners.get(fold(preferredSlug));
    if (owner === undefined || identity < owner) owners.set(fold(preferredSlug), identity);
  }
  return requests.map(({ preferredSlug, identity }) => {
    if (preferredSlug && owners.get(fold(preferredSlug)) === identity) return preferredSlug;
    let suffix = computeDigest(identity);
    const slug = (): string => [preferredSlug, suffix.slice(0, 6)].filter(Boolean).join('-');
    while (owners.has(fold(slug()))) suffix = computeDigest(suffix);
    owners.set(fold(slug()), identity);
    return slug();
  });
}

export const assignNameSlugs = (names: string[]): string[] =>
  assignUniqueSlugs(names.map((name) => ({ preferredSlug: toSlug(name), identity: name })));
