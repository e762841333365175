import { distance } from 'fastest-levenshtein';
import { frontMatterSchema, type FrontMatter } from './front-matter-schema';

const YES = /^(true|yes|y|on|1)$/i;
const NO = /^(false|no|n|off|0)$/i;
const UNREADY = /^(draft|wip|unpublished|unlisted|private|hidden|internal)$/i;

/** Keys that hide a page, ours and other tools', each with the values that do so. */
const HIDING: [keys: string[], value: RegExp][] = [
  [['draft', 'unlisted', 'unlist', 'unpublished', 'hidden', 'hide', 'private', 'internal', 'wip'], YES],
  [['published', 'publish', 'public', 'visible', 'listed'], NO],
];
/** These may only describe the page's subject, as a proposal's status does, so `draft: false` overrules them. */
const STATUS = /^(status|state|visibility)$/;

const normalizeKey = (key: string): string => key.toLowerCase().replace(/[^a-z]/g, '');
const sortLetters = (word: string): string => [...word].sort().join('');

/** One letter is wrong, missing or extra, or the letters are out of order. */
const isTypo = (typed: string, key: string): boolean =>
  typed === key || (key.length > 4 && (distance(typed, key) < 2 || sortLetters(typed) === sortLetters(key)));

function seemsToHide(key: string, value: string, { draft, unlisted }: FrontMatter): boolean {
  const typed = normalizeKey(key).replace(/^is/, '');
  if (unlisted && /^(hid|unlist|listed|visible)/.test(/^(hid|unlist)/.test(value) ? value : typed))
    return false;
  if (STATUS.test(typed)) return draft !== false && UNREADY.test(value);
  if (typed === 'draft' || typed === 'unlisted') return !NO.test(value);
  return HIDING.some(
    ([keys, hides]) => hides.test(value) && keys.some((candidate) => isTypo(typed, candidate)),
  );
}

type Typo = { key: string; hides: boolean; message: string };

/** The keys that we do not know and that seem meant for us. `hides` is set on those that would hide the page. */
export function findFrontMatterTypos(frontMatter: FrontMatter): Typo[] {
  const known = Object.keys(frontMatterSchema.shape);
  return Object.entries(frontMatter).flatMap(([key, value]): Typo[] => {
    if (known.includes(key)) return [];
    if (!frontMatter.draft && seemsToHide(key, String(value).trim(), frontMatter)) {
      const toPublish = STATUS.test(normalizeKey(key)) ? 'add "draft: false"' : 'remove this key';
      const message = `"${key}: ${value}" seems meant to hide this page, so it is not published. Write "draft: true" to exclude it, or "unlisted: true" to build it unlisted. To publish it, ${toPublish}.`;
      return [{ key, hides: true, message }];
    }
    const intended = known.find(
      (candidate) =>
        normalizeKey(candidate) === key.toLowerCase().replace(/[-_ ]/g, '') && !(candidate in frontMatter),
    );
    return intended
      ? [{ key, hides: false, message: `The key "${key}" does nothing. Did you mean "${intended}"?` }]
      : [];
  });
}
