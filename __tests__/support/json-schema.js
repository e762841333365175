import Ajv from 'ajv/dist/2020';
import addFormats from 'ajv-formats';
import * as fc from 'fast-check';
import { mapSubschemas } from '../../src/json-schema/subschemas';
import { flattenSchema } from '../../src/json-schema/flatten';

/**
 * Returns an independent validator, `(value, schema) => errors`, built on Ajv. With a `direction`, a property that
 * is not sent in that direction is forbidden instead of required.
 */
export function createAjvValidator(schemas, direction) {
  const keyword = { request: 'readOnly', response: 'writeOnly' }[direction];
  const adaptSchema = (schema) => {
    const { properties = {} } = flattenSchema(schema, schemas);
    const hidden = Object.keys(properties).filter(
      (name) => flattenSchema(properties[name], schemas)[keyword],
    );
    const { discriminator, ...adapted } = mapSubschemas(schema, adaptSchema);
    if (adapted.required) adapted.required = adapted.required.filter((name) => !hidden.includes(name));
    if (hidden.length)
      adapted.properties = {
        ...adapted.properties,
        ...Object.fromEntries(hidden.map((name) => [name, false])),
      };
    return JSON.parse(JSON.stringify(adapted).replaceAll('"#/components/schemas/', '"api#/$defs/'));
  };
  const ajv = addFormats(
    new Ajv({ strict: false, logger: false, validateSchema: false, code: { optimize: false } }),
  );
  ajv.addSchema(
    { $defs: Object.fromEntries(Object.entries(schemas).map(([name, item]) => [name, adaptSchema(item)])) },
    'api',
  );
  return (value, schema) => {
    const check = ajv.compile(adaptSchema(schema));
    return check(value) ? [] : [`${ajv.errorsText(check.errors)} in ${JSON.stringify(value)}`];
  };
}

const arbitraryInteger = (min, max) => fc.integer({ min, max });
const name = fc.constantFrom('a', 'b', 'c', 'id', 'name');

const scalar = fc.oneof(
  fc
    .tuple(arbitraryInteger(0, 9), arbitraryInteger(0, 9))
    .map(([minLength, more]) => ({ type: 'string', minLength, maxLength: minLength + more })),
  fc
    .constantFrom('email', 'uuid', 'date', 'date-time', 'time', 'uri', 'ipv4', 'ipv6', 'hostname', 'byte')
    .map((format) => ({ type: 'string', format })),
  fc
    .constantFrom('^\\d{4}$', '^[a-z]+-[A-Z]{2}$', '^v\\d+\\.\\d+$')
    .map((pattern) => ({ type: 'string', pattern })),
  fc.tuple(arbitraryInteger(-50, 50), arbitraryInteger(1, 7)).map(([minimum, step]) => ({
    type: 'integer',
    minimum,
    maximum: minimum + step,
    multipleOf: step,
  })),
  arbitraryInteger(-9, 9).map((low) => ({
    type: 'number',
    exclusiveMinimum: low,
    exclusiveMaximum: low + 0.5,
  })),
  fc
    .uniqueArray(fc.string(), { minLength: 1, maxLength: 3 })
    .map((values) => ({ type: 'string', enum: values })),
  fc.constantFrom(
    { type: 'boolean', default: false },
    { type: ['string', 'null'] },
    { type: 'integer', example: 'wrong' },
    { const: 0 },
  ),
);

/** Schemas that some value satisfies. */
export const arbitrarySchema = fc.letrec((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    scalar,
    tie('object'),
    tie('array'),
    tie('union'),
    tie('merged'),
    tie('ruled'),
  ),
  property: fc
    .tuple(tie('schema'), fc.constantFrom({}, {}, {}, { readOnly: true }, { writeOnly: true }))
    .map(([schema, flag]) => ({ ...schema, ...flag })),
  object: fc
    .tuple(fc.dictionary(name, tie('property'), { maxKeys: 3 }), arbitraryInteger(0, 3))
    .map(([properties, count]) => ({
      type: 'object',
      properties: { ...properties },
      required: Object.keys(properties).slice(0, count),
    })),
  array: fc.oneof(
    fc
      .tuple(tie('schema'), arbitraryInteger(0, 3))
      .map(([items, minItems]) => ({ type: 'array', items, minItems, maxItems: 3 })),
    fc
      .constantFrom('string', 'integer', 'boolean')
      .map((type) => ({ type: 'array', items: { type }, minItems: 2, uniqueItems: true })),
  ),
  union: fc.oneof(
    fc.array(tie('schema'), { minLength: 1, maxLength: 2 }).map((anyOf) => ({ anyOf })),
    fc.array(tie('object'), { minLength: 1, maxLength: 3 }).map((objects) => ({
      oneOf: objects.map((object, n) => ({
        ...object,
        properties: { ...object.properties, kind: { const: n } },
      })),
    })),
  ),
  ruled: fc.tuple(scalar, scalar, arbitraryInteger(1, 2)).chain(([a, b, count]) =>
    fc.constantFrom(
      {
        type: 'object',
        propertyNames: { enum: ['bisque', 'gloss'] },
        additionalProperties: a,
        minProperties: count,
      },
      {
        type: 'object',
        patternProperties: { '^x-[a-z]+$': a },
        additionalProperties: false,
        minProperties: count,
      },
      { type: 'object', properties: { a, b: { ...b, deprecated: true } }, dependentRequired: { a: ['b'] } },
      {
        type: 'object',
        properties: { a },
        dependentSchemas: { a: { properties: { b }, required: ['b'] } },
      },
      { type: 'object', properties: { a, b }, not: { required: ['a', 'b'] } },
      {
        type: 'object',
        properties: { a },
        if: { required: ['a'] },
        then: { properties: { b }, required: ['b'] },
      },
      { type: 'array', contains: a, minContains: count },
      { type: 'array', prefixItems: [a, b], items: { not: {} } },
    ),
  ),
  merged: fc
    .tuple(tie('object'), scalar)
    .map(([base, extra]) => ({ allOf: [base, { properties: { extra }, required: ['extra'] }] })),
})).schema;
