import * as fc from 'fast-check';
import { generateExample } from '../../../src/json-schema/examples/generate';
import { parseExactJson } from '../../../src/json-schema/exact-numbers';
import { matchesSchema, validateValue } from '../../../src/json-schema/validate';
import { createSchemaRef } from '../../support/specs';
import { createAjvValidator, arbitrarySchema } from '../../support/json-schema';

const variant = (kind, extra) => ({ required: ['kind', extra], properties: { kind: { const: kind } } });
const schemas = {
  Self: { oneOf: [createSchemaRef('Self'), { type: 'string' }] },
  Card: { required: ['token'], properties: { method: { type: 'string' }, token: {} } },
  Invoice: { required: ['account'], properties: { method: { type: 'string' }, account: {} } },
  Pet: { properties: { kind: { type: 'string' } }, discriminator: { propertyName: 'kind' } },
  Cat: { allOf: [createSchemaRef('Pet'), { required: ['lives'] }] },
};
const payment = {
  oneOf: [createSchemaRef('Card'), createSchemaRef('Invoice')],
  discriminator: {
    propertyName: 'method',
    mapping: {
      card: createSchemaRef('Card').$ref,
      debit: createSchemaRef('Card').$ref,
      invoice: createSchemaRef('Invoice').$ref,
    },
  },
};
const closed = { allOf: [{ properties: { a: { type: 'string' } } }], unevaluatedProperties: false };

test.each([
  [{ tags: [{}] }, { properties: { tags: { items: { required: ['key'] } } } }, ['tags[0].key is required']],
  [{ n: '1' }, { properties: { n: { type: ['integer', 'null'] } } }, ['n must be integer or null']],
  [{ typo: 1 }, { additionalProperties: false }, ['typo is not a known field']],
  [{ id: 1 }, { properties: { id: { readOnly: true } } }, ['id is read-only']],
  [{}, { allOf: [{ required: ['id'] }, { properties: { id: { readOnly: true } } }] }, []],
  [{ kind: 'b' }, { oneOf: [variant('a', 'x'), variant('b', 'y')] }, ['y is required']],
  [{ at: 'soon' }, { properties: { at: { format: 'date' } } }, ['at must have the format date']],
  [{ a: 1 }, { if: { required: ['a'] }, then: { required: ['b'] } }, ['b is required']],
  [{ method: 'card', account: 'x' }, payment, ['token is required']],
  [{ method: 'debit', token: 'x', account: 'x' }, payment, []],
  [{ method: 'bitcoin' }, payment, ['method must be card, debit or invoice']],
  [{ kind: 'Cat' }, createSchemaRef('Pet'), ['lives is required']],
  [{ kind: 'c' }, { oneOf: [variant('a', 'x'), variant('b', 'y')] }, ['kind must be a or b']],
  [1, { anyOf: [{ type: 'string' }, { type: 'null' }] }, [' must be string or null']],
  [1, { enum: ['1', 'true', true] }, [' must be "1", "true" or true']],
  [{ card: 1 }, { dependentRequired: { card: ['cvv'] } }, ['cvv is required with card']],
  [{ b: 2, a: 1 }, { enum: [{ a: 1, b: 2 }] }, []],
  [
    { matte: 1 },
    { propertyNames: { enum: ['bisque', 'gloss'] } },
    ['matte has a name that must be bisque or gloss'],
  ],
  [{ a: 1 }, closed, ['a must be string']],
  [{ a: '', b: 1 }, closed, ['b is not a known field']],
  [
    [1, 'a'],
    { contains: { type: 'string' }, minContains: 2 },
    [' needs 2 or more items of the kind that it must contain'],
  ],
  [{ 'a/b %': 1 }, { properties: { 'a/b %': { type: 'string' } } }, ['a/b % must be string']],
  ['http://localhost:8000', { format: 'url' }, []],
  ['text', createSchemaRef('Self'), []],
  ['text', { pattern: '(?P<python>' }, []],
])('a request with %j against %j', (value, schema, expected) => {
  const found = validateValue(value, schema, schemas, 'request');
  expect(found.map(({ path, message }) => `${path} ${message}`)).toEqual(expected);
});

test.each([
  ['9223372036854775807', '{"type": "integer", "maximum": 9223372036854775807}', []],
  ['9223372036854775808', '{"maximum": 9223372036854775807}', ['must be at most 9223372036854775807']],
  ['9223372036854776000', '{"maximum": 9223372036854775807}', ['must be at most 9223372036854775807']],
  ['9007199254740993', '{"multipleOf": 2}', ['must be a multiple of 2']],
  ['9007199254740993', '{"enum": [9007199254740995]}', ['must be 9007199254740995']],
  ['9007199254740993', '{"type": "string", "maxLength": 1}', ['must be string']],
  ['1.00000000000000000001', '{"type": "integer"}', ['must be integer']],
  ['["a", 9007199254740993]', '{"items": {"type": "number", "minLength": 99}}', ['must be number']],
])('%s keeps its digits against %s', (value, schema, expected) => {
  expect(
    validateValue(parseExactJson(value), parseExactJson(schema), {}).map(({ message }) => message),
  ).toEqual(expected);
});

test.each([
  [{ method: 'card' }, ['token']],
  [{ method: 'other', token: 'x' }, ['account']],
  [{ account: 'x' }, []],
])('%j with a default mapping lacks %j', (value, expected) => {
  const discriminator = { ...payment.discriminator, defaultMapping: createSchemaRef('Invoice').$ref };
  expect(validateValue(value, { ...payment, discriminator }, schemas).map(({ path }) => path)).toEqual(
    expected,
  );
});

test('validateValue agrees with Ajv', () => {
  const listAjvErrors = createAjvValidator({});
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    arbitrarySchema.map((other) => generateExample(other, {})),
  );
  const agrees = (schema, values) => {
    for (const candidate of values)
      expect(validateValue(candidate, schema, {}).length > 0).toBe(
        listAjvErrors(candidate, schema).length > 0,
      );
  };
  return fc.assert(fc.property(arbitrarySchema, fc.array(value, { minLength: 2, maxLength: 2 }), agrees), {
    seed: 4,
    numRuns: 150,
  });
});

test('matchesSchema agrees with validateValue', () => {
  const property = fc.property(arbitrarySchema, fc.jsonValue({ maxDepth: 2 }), (schema, value) => {
    expect(matchesSchema(value, schema, { schemas: {} })).toBe(validateValue(value, schema, {}).length === 0);
  });
  return fc.assert(property, { seed: 5, numRuns: 200 });
});

test('a property name with a lone surrogate is validated', () => {
  const schema = { additionalProperties: { required: ['id'] } };
  expect(validateValue({ '\ud800': {} }, schema, {}).map(({ rule }) => rule)).toEqual(['required']);
});

test('the evaluation limit grows with the value, so a large array is validated to its end', () => {
  const items = [...Array(250_000).fill('a'), 1];
  const errors = validateValue(items, { items: createSchemaRef('Name') }, { Name: { type: 'string' } });
  expect(errors.map(({ path }) => path)).toEqual(['[250000]']);
});
