import { parseExactJson } from '../../../src/json-schema/exact-numbers';
import { validateValue } from '../../../src/json-schema/validate';

test.each([
  [{ format: 'int32' }, '2147483647', []],
  [{ format: 'int32' }, '2147483648', ['must be at most 2147483647']],
  [{ format: 'int32' }, '-2147483648', []],
  [{ format: 'int32' }, '-2147483649', ['must be at least -2147483648']],
  [{ format: 'int32' }, '12345678901234567891', ['must be at most 2147483647']],
  [{ format: 'int32', maximum: 10 }, '2147483648', ['must be at most 10']],
  [{ format: 'int32', maximum: 1e12 }, '2147483648', ['must be at most 2147483647']],
  [{ format: 'int64' }, '9223372036854775807', []],
  [{ format: 'int64' }, '-9223372036854775808', []],
  [{ format: 'int64' }, '9223372036854775808', ['must be at most 9223372036854775807']],
  [{ format: 'uint8' }, '-1', ['must be at least 0']],
  [{ format: 'uint8' }, '255', []],
  [{ format: 'int32', type: 'string' }, '"2147483648"', []],
])('the integer schema %j validates %s', (keywords, json, expected) => {
  const errors = validateValue(parseExactJson(json), { type: 'integer', ...keywords }, {});
  expect(errors.map(({ message }) => message)).toEqual(expected);
});
