import * as fc from 'fast-check';
import { generateExample } from '../../../src/json-schema/examples/generate';
import { matchesPattern } from '../../../src/json-schema/patterns';
import { validateValue } from '../../../src/json-schema/validate';
import { validateExampleValue } from '../../../src/openapi/validate/example-value';

const WORDS = '^([a-zA-Z0-9]+\\s?)*$';
const SENTENCE = 'Quarterly report for the northern sales region 2025.';

test.each([
  [WORDS, SENTENCE, false],
  [WORDS, SENTENCE.slice(0, -1), true],
  ['^(a|a)*$', `${'a'.repeat(200)}!`, false],
  ['^(?=(a+)+b)', 'a'.repeat(200), false],
  ['^(?=.*[A-Z])(?=.*\\d).{8,}$', 'password1', false],
  ['^\\p{Lu}.$', 'É😀', true],
  ['^[\\w-.]+\\_$', 'a-b.c_', true],
  ['\\A\\d+\\z', '12', true],
  ['\\A\\d+\\z', 'a', false],
])('%s on %s is %s', (pattern, text, expected) => expect(matchesPattern(text, pattern)).toBe(expected));

test.each([
  ['another dialect', '^\\p{Alnum}+$', '!'],
  ['a back-reference', '^(a+)+\\1$', `${'a'.repeat(99)}!`],
  ['a count past the limit', '^(a?){999999999}$', 'b'],
  ['a text past the limit', '^a*$', `${'a'.repeat(1_000_000)}!`],
])('an undecidable match counts as a match: %s', (_, pattern, text) =>
  expect(matchesPattern(text, pattern)).toBe(true),
);

test('every consumer of a backtracking pattern terminates', () => {
  const schema = { type: 'string', pattern: WORDS, example: SENTENCE };
  expect(validateValue(SENTENCE, schema, {})).toMatchObject([{ message: `must match ${WORDS}` }]);
  expect(generateExample(schema, {})).toBe('string');
  const map = { patternProperties: { [WORDS]: { type: 'integer' } }, additionalProperties: false };
  expect(validateValue({ [SENTENCE]: 1, 'a b': '', c: 1 }, map, {})).toMatchObject([
    { path: 'a b', rule: 'type' },
    { path: SENTENCE, rule: 'unknown' },
  ]);
  const subject = { api: { schemasByName: {} }, direction: 'request', subject: 'it' };
  expect(validateExampleValue({ kind: 'scalar', value: SENTENCE, line: 1 }, schema, subject)).toHaveLength(1);
});

test('matchesPattern agrees with RegExp', () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('a', 'b', '.', '[^a]', '\\w', '\\s', '^', '$', '\\b', '\\B', ''),
      fc.array(tie('pattern'), { minLength: 2, maxLength: 3 }).map((parts) => parts.join('')),
      fc.tuple(tie('pattern'), tie('pattern')).map((parts) => parts.join('|')),
      fc
        .tuple(tie('pattern'), fc.constantFrom('*', '+', '?', '{2}', '{1,2}', '*?'))
        .map(([inner, count]) => `(${inner})${count}`),
      fc
        .tuple(fc.constantFrom('=', '!', '<=', '<!'), tie('pattern'))
        .map(([kind, inner]) => `(?${kind}${inner})`),
    ),
  }));
  const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '\n'), maxLength: 5 });
  const agrees = (source, text) => matchesPattern(text, source) === new RegExp(source, 'u').test(text);
  return fc.assert(fc.property(pattern, text, agrees), { seed: 4, numRuns: 3000 });
});
