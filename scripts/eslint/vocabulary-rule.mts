import type { Rule, Scope } from 'eslint';
import words from 'lodash/words.js';

/** Everyday words, each with the standard term. A plural or a verb form with -s is rejected too. */
const GLOSSARY: Record<string, string> = {
  address: 'URL, path or base URL',
  answer: 'response',
  doubt: 'unresolved link',
  draw: 'render',
  fact: 'constraint',
  fault: 'validation error',
  finding: 'problem',
  fit: 'match',
  folder: 'directory',
  holder: 'parent',
  judge: 'validate',
  'left out': 'excluded or omitted',
  lineage: 'ancestors',
  mend: 'fix',
  mistake: 'syntax error',
  offer: 'suggestion',
  own: 'custom or user-defined',
  patience: 'timeout',
  picture: 'image',
  place: 'index, position or location',
  refusal: 'error',
  refuse: 'reject',
  refused: 'rejected',
  rehearsal: 'dry run',
  remember: 'memoize',
  restate: 'normalize',
  seal: 'manifest',
  shape: 'transform or schema summary',
  shown: 'documented or visible',
  slip: 'typo',
  spot: 'position',
  stamp: 'cache key',
  'stand in': 'stub or mock',
  tidy: 'normalize',
  trail: 'ancestors',
  twin: 'Markdown export',
  wanted: 'expected',
  written: 'raw or source',
};

const GLOSSARY_WORD = new RegExp(`\\b(${Object.keys(GLOSSARY).join('|')})(?:e?s)?\\b`);

/** Terms of networking and JavaScript that contain a glossary word. */
const TECHNICAL_TERM = /\b(?:(?:ip|email|loopback) address(?:es)?|(?:has|get) own|in place)\b/g;

/** Names that end in a preposition and are terms of JSON Schema or of the field. */
const CONVENTIONAL_ENDING =
  /\b(?:(?:all|any|one|multiple) of|(?:sign|signed|built|opt) in|wait for|\w+(?:ed|es) at)$/;

/** Exports that users import. */
const PUBLIC_NAMES = new Set(['useFrame']);

/** What is wrong with `name`, if anything. */
export function checkName(name: string): string | undefined {
  if (PUBLIC_NAMES.has(name)) return undefined;
  if (name === 'one') return 'Name it with its noun.';
  if (name === 'cause') return 'Use "error".';
  if (/^(MOST|LONGEST)_/.test(name)) return 'Start a limit with MAX_.';
  const phrase = words(name).join(' ').toLowerCase();
  const word = GLOSSARY_WORD.exec(phrase.replace(TECHNICAL_TERM, ''))?.[1];
  if (word) return `Use ${GLOSSARY[word]}, not "${word}".`;
  if (/ (of|for|in|at)$/.test(phrase) && !CONVENTIONAL_ENDING.test(phrase))
    return 'Use a verb and a noun, such as listPages, not a trailing preposition.';
  return undefined;
}

/** An import or a destructured property repeats a name that is declared elsewhere, perhaps by a library or for users. */
function isDeclaredElsewhere({ type, name }: Scope.Definition): boolean {
  const { parent } = name as Rule.Node;
  const property = parent?.type === 'AssignmentPattern' ? parent.parent : parent;
  return type === 'ImportBinding' || (property?.type === 'Property' && property.shorthand);
}

/** Rejects the glossary's words in the names of variables, parameters, functions, classes and types. */
export const vocabularyRule: Rule.RuleModule = {
  create: (context) => ({
    Program() {
      const definitions = context.sourceCode.scopeManager.scopes.flatMap(({ variables }) =>
        variables.flatMap(({ defs }) => defs.filter((definition) => !isDeclaredElsewhere(definition))),
      );
      for (const node of new Set(definitions.map(({ name }) => name))) {
        const advice = node.type === 'Identifier' && checkName(node.name);
        if (advice) context.report({ node, message: `"${node.name}" is not a standard name. ${advice}` });
      }
    },
  }),
};
