import * as fc from 'fast-check';
import {
  compareNumbers,
  isMultipleOf,
  parseExactJson,
  parseExactNumber,
  stringifyScalar,
  stringifyExactJson,
} from '../../../src/json-schema/exact-numbers';

test.each([
  ['12', 12],
  ['+007.50', 7.5],
  ['-.5', -0.5],
  ['1e3', 1000],
  ['9007199254740992', 9007199254740992],
  ['1.7976931348623157E308', Number.MAX_VALUE],
  ['', undefined],
  ['0x10', undefined],
  ['.', undefined],
])('%j is the plain %j', (text, number) => expect(parseExactNumber(text)).toBe(number));

test.each(['9223372036854775807', '-9007199254740993', '0.12345678901234567891', '1e400', '1e-400'])(
  '%s keeps its digits, and the same text in quotes stays text',
  (digits) => {
    const json = `{"${digits}":[${digits},"${digits}","\\" ${digits}",1.5]}`;
    expect([stringifyScalar(parseExactNumber(digits)), stringifyExactJson(parseExactJson(json))]).toEqual([
      digits,
      json,
    ]);
  },
);

test('integers of any size compare and divide as BigInt does', () => {
  const whole = fc.oneof(fc.bigInt(-(10n ** 20n), 10n ** 20n), fc.bigInt(-50n, 50n));
  const read = (number) => parseExactNumber(`${number}`);
  const property = fc.property(whole, whole, fc.bigInt(-1n, 1n), (a, b, off) => {
    expect(compareNumbers(read(a), read(a + off)) + Number(off)).toBe(0);
    if (b) expect(isMultipleOf(read(a * b + off), read(b))).toBe(off % b === 0n);
  });
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ['0.3', '0.1', true],
  ['0.35', '0.1', false],
  ['1e999999999', '1024', true],
  ['9223372036854775807.5', '1', false],
])('%s is a multiple of %s: %s', (value, step, expected) =>
  expect(isMultipleOf(parseExactNumber(value), parseExactNumber(step))).toBe(expected),
);
