import { validateExampleValue } from '../../../../src/openapi/validate/example-value';
import { parseLooseJson } from '../../../../src/http/parse/loose-json';
import { numberLines } from '../../../../src/http/parse/source-text';

const source = { oneOf: [{ required: ['url'] }, { required: ['file'] }] };
const overlapping = { oneOf: [{ properties: { a: {} } }, { properties: { b: {} } }] };
const conditional = {
  properties: { kind: {} },
  if: { properties: { kind: { const: 'a' } } },
  then: { properties: { size: { type: 'integer' } } },
  else: { properties: { size: { type: 'string' } } },
};

test.each([
  [
    '{"url": "a", "file": "b"}',
    source,
    ['It matches more than one of its alternatives. Keep what belongs to one of them.'],
  ],
  ['{"url": "a"}', source, []],
  ['[3]', { enum: [[1, 2]] }, [expect.stringContaining('It cannot be [3].')]],
  ['[1, ...]', { enum: [[1, 2]] }, []],
  ['{"b": 2, "a": 1}', { enum: [{ a: 1, b: 2 }] }, []],
  ['{"b": 1}', overlapping, []],
  ['{"kind": "b", "size": "big"}', conditional, []],
  ['{"kind": "<kind>", "size": 1}', conditional, []],
  ['{"kind": "a", "size": "big"}', conditional, ['"size" in it must be of type integer, not string.']],
])('validateExampleValue checks %s against %j', (text, schema, expected) => {
  const subject = { api: { schemasByName: {} }, direction: 'request', subject: 'it' };
  const problems = validateExampleValue(parseLooseJson(numberLines(text, 1)), schema, subject);
  expect(problems.map(({ message }) => message)).toEqual(expected);
});
