import * as fc from 'fast-check';
import { diffApis } from '../../../../src/openapi/diff';
import { validateValue } from '../../../../src/json-schema/validate';
import { createOkResponses, createJsonContent, loadApiModel, createSpec } from '../../../support/specs';

const some = (type, keywords) =>
  fc.record({ type: fc.constant(type), ...keywords }, { requiredKeys: ['type'], noNullPrototype: true });
const small = fc.integer({ min: 0, max: 3 });
const scalar = fc.constantFrom(0, 1, 2, 3, 1.5, '', 'a', 'ab', 'bbb', true, false, null);
const names = fc.subarray(['a', 'b']);

// Every object declares both fields: one that is new and optional is taken to be one that no client sent.
const { schema } = fc.letrec((tie) => {
  const inner = tie('schema');
  return {
    schema: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(
        some('string', { minLength: small, maxLength: small, pattern: fc.constantFrom('^a', 'b$') }),
        ...['integer', 'number'].map((type) =>
          some(type, { minimum: small, exclusiveMaximum: small, multipleOf: fc.constantFrom(1, 2, 0.5) }),
        ),
        fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 }).map((values) => ({ enum: values })),
        fc.subarray(['string', 'integer', 'boolean', 'null'], { minLength: 1 }).map((type) => ({ type })),
      ),
      some('array', { items: inner, contains: inner, minItems: small, uniqueItems: fc.boolean() }),
      fc
        .tuple(
          inner,
          inner,
          some('object', {
            required: names,
            dependentRequired: names.map((a) => ({ a })),
            additionalProperties: fc.boolean(),
          }),
        )
        .map(([a, b, rest]) => ({ ...rest, properties: { a, b } })),
      fc.array(inner, { minLength: 2, maxLength: 3 }).map((anyOf) => ({ anyOf })),
    ),
  };
});

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', 'b', 'c'), tie('value'), { noNullPrototype: true }),
  ),
}));
let values;
beforeAll(async () => {
  values = await fc.sample(value, { seed: 1, numRuns: 250 });
});
const SEEDED = { seed: 13, numRuns: 80 };

const createApi = (source) =>
  loadApiModel(
    createSpec({
      '/in': { post: { requestBody: createJsonContent(source) } },
      '/out': { get: createOkResponses(source) },
    }),
  );

/** `after` has some keywords of another schema, at the top or further in. */
function mutated(before, other, depth) {
  if (depth > 0 && before.items) return { ...before, items: mutated(before.items, other, depth - 1) };
  if (depth > 0 && before.anyOf)
    return { anyOf: [mutated(before.anyOf[0], other, depth - 1), ...before.anyOf.slice(1)] };
  if (depth > 0 && before.properties)
    return {
      ...before,
      properties: { ...before.properties, a: mutated(before.properties.a, other, depth - 1) },
    };
  return before.type === other.type && before.type ? { ...before, ...other } : other;
}

test('a change that makes a valid request invalid is breaking', () =>
  fc.assert(
    fc.property(schema, schema, small, async (before, other, depth) => {
      const apis = [await createApi(before), await createApi(mutated(before, other, depth))];
      const isValid = (api, value) =>
        validateValue(value, api.operations[0].requestBody.content[0].schema, {}).length === 0;
      const rejected = values.find((value) => isValid(apis[0], value) && !isValid(apis[1], value));
      const breaks = diffApis(...apis).some(
        ({ breaking, operation }) => breaking && operation.path === '/in',
      );
      expect({ rejected, breaks }).toEqual(breaks ? { rejected, breaks } : { breaks });
    }),
    SEEDED,
  ));

const REWRITES = [
  ({ enum: values, ...rest }) => values && { ...rest, oneOf: values.map((value) => ({ const: value })) },
  ({ type }) => Array.isArray(type) && { anyOf: type.map((name) => ({ type: name })) },
  ({ anyOf }) => anyOf && { anyOf: anyOf.toReversed() },
  ({ anyOf }) => anyOf && { anyOf: [anyOf[0], { anyOf: anyOf.slice(1) }] },
  ({ type, ...rest }) => type && { allOf: [{ type }, rest] },
  (source) =>
    source.type === 'integer' &&
    'minimum' in source && { ...source, minimum: undefined, exclusiveMinimum: source.minimum - 1 },
  (source) => ({ ...source, description: 'Reworded.' }),
];

function rewritten(source, picks) {
  const inner = (part) => part && rewritten(part, picks);
  const { items, contains, anyOf, properties } = source;
  const deep = {
    ...source,
    items: inner(items),
    contains: inner(contains),
    anyOf: anyOf?.map(inner),
    properties: properties && { b: inner(properties.b), a: inner(properties.a) },
  };
  const all = REWRITES.map((rewrite) => rewrite(deep)).filter(Boolean);
  return all[picks.next().value % all.length];
}

test('a rewrite that keeps the meaning is no change', () =>
  fc.assert(
    fc.property(schema, fc.iterator(fc.nat(5), { minLength: Infinity }), async (before, picks) => {
      expect(
        diffApis(await createApi(before), await createApi(rewritten(before, picks))).map(
          ({ message }) => message,
        ),
      ).toEqual([]);
    }),
    SEEDED,
  ));
