import type { AST } from '@eslint-community/regexpp';
import { getParsedPattern } from '../patterns';

const MIXED_CHARACTERS = [...'a1A!'];
const ALPHABET = [
  ...'a1A0xX-_ ',
  ...Array.from({ length: 256 }, (_, code) => String.fromCharCode((code + 33) % 256)),
  ...'αжあア中한',
];

export interface PatternOptions {
  /** The number of repetitions of an unbounded quantifier. */
  repeats: number;
  /** Selects the alternative, and the character of a class. */
  variation: number;
  /** Alternates lower case, digits, upper case and symbols, as password rules require. */
  isMixed?: boolean;
}

/** Generates text that matches most regular expressions. Lookarounds are ignored, so the caller validates it. */
export function generateMatchingText(
  source: string,
  { repeats, variation, isMixed }: PatternOptions,
  maxLength: number,
): string {
  const pattern = getParsedPattern(source);
  const captured = new Map<unknown, string>();
  let steps = 0;
  let mixedIndex = 0;

  function generateAlternative(alternatives: AST.Alternative[]): string {
    const nonEmpty = alternatives.filter(({ elements }) => elements.some(({ type }) => type !== 'Assertion'));
    return (nonEmpty[variation % nonEmpty.length]?.elements ?? [])
      .map(generateElement)
      .join('')
      .slice(0, maxLength);
  }

  function generateCharacter(node: AST.Node): string {
    const matchesClass = (character: string): boolean => pattern!.matchesClass(node, character);
    const mixed = isMixed ? MIXED_CHARACTERS.filter(matchesClass) : [];
    if (mixed.length > 1) return mixed[mixedIndex++ % mixed.length]!;
    const matching = variation ? [...new Set(ALPHABET)].filter(matchesClass) : [];
    const literal = /\\u(\w{4})|[^ -~]/u.exec(node.raw);
    const named = literal?.[1] ? String.fromCharCode(parseInt(literal[1], 16)) : literal?.[0];
    return matching[variation % matching.length] ?? ALPHABET.find(matchesClass) ?? named ?? '';
  }

  function generateElement(node: AST.Element): string {
    if (node.type === 'Assertion' || ++steps > 4 * maxLength) return '';
    if (node.type === 'Character') return String.fromCodePoint(node.value);
    if (node.type === 'Backreference') return captured.get(node.resolved) ?? '';
    if ('alternatives' in node) return captured.set(node, generateAlternative(node.alternatives)).get(node)!;
    if (node.type !== 'Quantifier') return generateCharacter(node);
    const isOptional = node.min === 0 && node.max === 1 && !variation;
    const count = isOptional ? 0 : Math.min(Math.max(node.min, repeats), node.max, maxLength);
    return Array.from({ length: count }, () => generateElement(node.element)).join('');
  }

  return pattern ? generateAlternative(pattern.tree.alternatives) : '';
}
