import { RegExpParser, type AST } from '@eslint-community/regexpp';

/** The number of positions that one match may visit. */
const MAX_STEPS = 1_000_000;

export interface ParsedPattern {
  tree: AST.Pattern;
  /** Whether `character` matches a character class, such as `[a-f]` or `\d`. */
  matchesClass: (node: AST.Node, character: string) => boolean;
  isUnicode: boolean;
}

function parseWithFlag(source: string, isUnicode: boolean): ParsedPattern | undefined {
  const classes = new Map<string, RegExp>();
  const matchesClass = ({ raw }: AST.Node, character: string): boolean =>
    (classes.get(raw) ?? classes.set(raw, new RegExp(raw, isUnicode ? 'u' : '')).get(raw)!).test(character);
  try {
    const parser = new RegExpParser({ ecmaVersion: 2022 });
    return {
      tree: parser.parsePattern(source, 0, source.length, { unicode: isUnicode }),
      matchesClass,
      isUnicode,
    };
  } catch {
    return undefined;
  }
}

const patternCache = new Map<string, ParsedPattern | undefined>();

/** Specs use many regex dialects. Returns `undefined` for a pattern that JavaScript would misinterpret. */
export function getParsedPattern(rawPattern: string): ParsedPattern | undefined {
  if (!patternCache.has(rawPattern)) {
    const source = rawPattern.replace(
      /\\./gs,
      (escape) => ({ A: '^', z: '$', Z: '$' })[escape[1]!] ?? escape,
    );
    const isForeign = /\\p\{|\[:\w+:\]/i.test(source);
    patternCache.set(
      rawPattern,
      parseWithFlag(source, true) ?? (isForeign ? undefined : parseWithFlag(source, false)),
    );
  }
  return patternCache.get(rawPattern);
}

type Positions = Set<number>;

/**
 * `RegExp` backtracks, which takes exponential time on `^(\w+\s?)*$`. This tracks the set of reachable positions
 * instead. It throws a `RangeError` at a back-reference or after `MAX_STEPS`.
 */
function searchText({ tree, matchesClass, isUnicode }: ParsedPattern, text: string): boolean {
  const characters = isUnicode ? [...text] : text.split('');
  const listAllPositions = (): Positions => new Set(Array(characters.length + 1).keys());
  const isWord = (position: number): boolean => /\w/.test(characters[position] ?? '');
  const lookbehindEnds = new Map<AST.Node, Positions>();
  let steps = 0;

  function matchAlternatives(alternatives: AST.Alternative[], from: Positions): Positions {
    const ends = alternatives.map(({ elements }) =>
      elements.reduce((position, node) => matchElement(node, position), from),
    );
    return ends.length === 1 ? ends[0]! : new Set(ends.flatMap((positions) => [...positions]));
  }

  function matchQuantifier({ element, min, max }: AST.Quantifier, from: Positions): Positions {
    let frontier = from;
    for (let count = 0; count < min && frontier.size > 0; count++) frontier = matchElement(element, frontier);
    const reached = new Set(frontier);
    for (let count = min; count < max && frontier.size > 0; count++)
      frontier = new Set(
        [...matchElement(element, frontier)].filter((position) => reached.size < reached.add(position).size),
      );
    return reached;
  }

  function matchesAssertion(node: AST.Assertion, position: number): boolean {
    if (node.kind === 'word') return (isWord(position - 1) !== isWord(position)) !== node.negate;
    if (!('alternatives' in node)) return position === (node.kind === 'start' ? 0 : characters.length);
    if (node.kind === 'lookahead')
      return matchAlternatives(node.alternatives, new Set([position])).size > 0 !== node.negate;
    if (!lookbehindEnds.has(node))
      lookbehindEnds.set(node, matchAlternatives(node.alternatives, listAllPositions()));
    return lookbehindEnds.get(node)!.has(position) !== node.negate;
  }

  function matchElement(node: AST.Element, from: Positions): Positions {
    if (from.size === 0) return from;
    if ((steps += from.size) > MAX_STEPS || node.type === 'Backreference') throw new RangeError();
    if (node.type === 'Quantifier') return matchQuantifier(node, from);
    if (node.type === 'Assertion')
      return new Set([...from].filter((position) => matchesAssertion(node, position)));
    if ('alternatives' in node) return matchAlternatives(node.alternatives, from);
    const matchesCharacter = (character = ''): boolean =>
      node.type === 'Character' ? character.codePointAt(0) === node.value : matchesClass(node, character);
    return new Set(
      [...from].flatMap((position) => (matchesCharacter(characters[position]) ? position + 1 : [])),
    );
  }

  return matchAlternatives(tree.alternatives, listAllPositions()).size > 0;
}

/** Whether `text` matches. Undefined for a pattern of another dialect, at a back-reference, and past `MAX_STEPS`. */
export function tryMatchPattern(text: string, source: string): boolean | undefined {
  const pattern = getParsedPattern(source);
  try {
    return pattern && text.length <= MAX_STEPS ? searchText(pattern, text) : undefined;
  } catch (error) {
    // A `SyntaxError` is a Unicode property that is newer than this browser.
    if (error instanceof RangeError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

/** A text whose match cannot be decided is accepted. */
export const matchesPattern = (text: string, source: string): boolean =>
  tryMatchPattern(text, source) ?? true;
