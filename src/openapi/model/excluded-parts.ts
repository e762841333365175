import countBy from 'lodash/countBy.js';
import minBy from 'lodash/minBy.js';
import { formatCount, indexOfWord } from '../../support/text';
import { memoizeWeak } from '../../support/memoize';
import type { Api, ExcludedPart } from './types';

const MAX_LISTED_NAMES = 10;
const KINDS = ['operation', 'parameter', 'field', 'schema', 'tag', 'server'];

export const formatExcludedMessage = (name: string, { kind, isFlagged }: ExcludedPart): string =>
  `"${name}" is ${kind === 'operation' ? 'an' : 'a'} ${kind} that is ${isFlagged ? 'marked as internal' : 'excluded from the reference'}. Remove it from this text, or publish it.`;

/** How much of a spec readers do not get, as a sentence. */
export function summarizeExcludedParts({ file, excludedParts, operations }: Api): string[] {
  const counts = { ...countBy(excludedParts, 'kind') };
  const count = (length: number | undefined, noun: string): string[] =>
    length ? [formatCount(length, noun)] : [];
  const hid = KINDS.flatMap((kind) => count(counts[kind], kind));
  const unlisted = count(operations.filter(({ isUnlisted }) => isUnlisted).length, 'operation');
  const parts = [
    ...(hid.length ? [`hid ${hid.join(', ')}`] : []),
    ...unlisted.map((text) => `unlisted ${text}`),
  ];
  const inherited = Map.groupBy(
    excludedParts.filter(({ inheritedFrom }) => inheritedFrom),
    ({ inheritedFrom }) => inheritedFrom,
  );
  const reasons = [...inherited].map(([source, inheritedParts]) => {
    const names = [...new Set(inheritedParts.map(({ name }) => name))];
    const rest = names.length > MAX_LISTED_NAMES ? ` and ${names.length - MAX_LISTED_NAMES} more` : '';
    return ` Hidden because ${source} hides them: ${names.slice(0, MAX_LISTED_NAMES).join(', ')}${rest}.`;
  });
  return parts.length > 0 ? [`${file}: ${parts.join('; ')}.${reasons.join('')}`] : [];
}

export const PROSE_KEYS = ['description', 'summary'];

/** Returns a whole-word search over `texts`. It looks only in the texts that have the rarest word of the name. */
function createNameSearch(texts: Set<string>): (name: string) => boolean {
  const listWords = (text: string): string[] => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const entries = [...texts].flatMap((text) => [...new Set(listWords(text))].map((word) => ({ word, text })));
  const entriesByWord = Map.groupBy(entries, ({ word }) => word);
  return (name) =>
    (
      minBy(
        listWords(name).map((word) => entriesByWord.get(word) ?? []),
        'length',
      ) ?? entries
    ).some(({ text }) => indexOfWord(text, name) >= 0);
}

/** Every key and string of the published spec, with its prose apart. */
function collectPublishedText({ bundled, operations }: Api): { names: Set<string>; prose: Set<string> } {
  const names = new Set<string>();
  const prose = new Set<string>();
  function visit(value: unknown, key = ''): void {
    if (typeof value !== 'object' || value === null)
      (PROSE_KEYS.includes(key) ? prose : names).add(String(value));
    else if (Array.isArray(value)) for (const item of value) visit(item);
    else for (const [name, child] of Object.entries(value)) visit(child, names.add(name) && name);
  }
  visit([bundled, operations.filter(({ isUnlisted }) => isUnlisted)]);
  return { names, prose };
}

export interface PrivateName {
  name: string;
  part: ExcludedPart;
  /** A published description has the name. */
  isDescribed: boolean;
}

/** The names of the excluded parts that no published part has too. */
export const listPrivateNames = memoizeWeak((api: Api): PrivateName[] => {
  if (api.excludedParts.length === 0) return [];
  const { names, prose } = collectPublishedText(api);
  const isPublished = createNameSearch(names);
  const isDescribed = createNameSearch(prose);
  const partsByName = new Map<string, ExcludedPart>();
  for (const part of api.excludedParts) {
    partsByName.set(part.kind === 'operation' ? part.name.replace(/^(webhook )?\S+ /, '') : part.name, part);
    if (part.operationId) partsByName.set(part.operationId, part);
  }
  return [...partsByName]
    .filter(([name]) => !isPublished(name))
    .map(([name, part]) => ({ name, part, isDescribed: isDescribed(name) }));
});

/** Whether a name cannot be an ordinary word: it has a capital, a digit or a symbol inside it. */
export const looksLikeIdentifier = (name: string): boolean =>
  /\p{Ll}\p{Lu}|[_/\d]|^x-/u.test(name.replace(/^X-/, 'x-'));
