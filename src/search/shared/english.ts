const STOP_WORDS = new Set(
  `a an and are as at be by can could do does for from happen happens how i if in into is it its me much my of on or our should that
  the their there this to use using was we what when where which who why will with would you your`.split(
    /\s+/,
  ),
);

export const isStopWord = (term: string): boolean => STOP_WORDS.has(term);

/** Each pair of suffixes is tried in both directions. A form that the site never uses matches nothing. */
type SuffixRules = [stem: RegExp, one: string, other: string][];

const PLURALS: SuffixRules = [
  [/..[^s]$|^id$/, '', 's'],
  [/.(s|x|z|ch|sh|o)$/, '', 'es'],
  [/.[^aeiou]$/, 'y', 'ies'],
  [/.../, 'ex', 'ices'],
  [/.../, 'is', 'es'],
];

const VERB_FORMS: SuffixRules = [
  [/.../, '', 'ing'],
  [/.../, '', 'ed'],
  [/.../, 'e', 'ing'],
  [/.../, 'e', 'ed'],
  [/.[^aeiou]$/, 'y', 'ied'],
  [/...[ts]$/, '', 'ion'],
  [/...[ts]$/, 'e', 'ion'],
  [/..../, '', 'ation'],
  [/..../, 'e', 'ation'],
  ...[...'gnpt'].flatMap((last): SuffixRules => [
    [/.[aeiou]$/, last, `${last}${last}ing`],
    [/.[aeiou]$/, last, `${last}${last}ed`],
  ]),
];

function swapSuffixes(term: string, suffixes: SuffixRules): string[] {
  const swapSuffix = (stem: RegExp, from: string, to: string): string[] => {
    const start = term.slice(0, term.length - from.length);
    return term.endsWith(from) && stem.test(start) ? [start + to] : [];
  };
  return suffixes.flatMap(([stem, first, second]) => [
    ...swapSuffix(stem, first, second),
    ...swapSuffix(stem, second, first),
  ]);
}

/** Lists the plurals of a singular, and the singulars of a plural. */
export const listNumberForms = (term: string): string[] => swapSuffixes(term, PLURALS);

/** Lists `deleting` and `deletion` for `delete`, and vice versa. */
export function listVerbForms(term: string): string[] {
  const forms = [term, ...listNumberForms(term)].flatMap((form) => swapSuffixes(form, VERB_FORMS));
  const stems = forms.filter((form) => form.length < term.length);
  return [
    ...forms,
    ...stems.flatMap((stem) => [...listNumberForms(stem), ...swapSuffixes(stem, VERB_FORMS)]),
  ];
}

/** Verbs that APIs and their readers use for the same thing. */
const SYNONYMS = [
  ['add', 'create'],
  ['delete', 'remove'],
  ['get', 'list', 'fetch'],
  ['update', 'change', 'edit'],
  ['copy', 'duplicate'],
];

/** Filler words of a question, each with the synonyms that a page may use. */
const FILLER_WORDS = new Map([
  ['setup', ['create', 'add', 'configure']],
  ['configure', ['setup', 'create', 'update']],
  ['enable', ['setup', 'configure']],
  ['make', ['create', 'add']],
  ['see', ['get', 'list']],
  ...['new', 'need', 'needed', 'want', 'work', 'works', 'way'].map((word): [string, string[]] => [word, []]),
]);

export const isFillerWord = (term: string): boolean => FILLER_WORDS.has(term);

export const joinPhrasalVerbs = (query: string): string => query.replace(/\bset(?:ting|s)? up\b/gi, 'setup');

export const listSynonyms = (term: string): string[] =>
  SYNONYMS.find((group) => group.includes(term))?.filter((second) => second !== term) ??
  FILLER_WORDS.get(term) ??
  [];

const NEGATIONS = /^(un|de|dis|non|in|re|en|im|ex|up|down|a(?=sy))/;

/** `install` and `uninstall`, or `encode` and `decode`: a small edit distance, but never a typo. */
export function areOpposites(first: string, second: string): boolean {
  const [a, b] = [first, second].map((word) => word.replace(NEGATIONS, ''));
  return a === second || b === first || (a === b && a !== first && b !== second);
}
