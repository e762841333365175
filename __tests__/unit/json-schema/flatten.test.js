import { flattenSchema } from '../../../src/json-schema/flatten';
import { createSchemaRef } from '../../support/specs';

const schemas = {
  Name: { type: 'string', description: 'A name.', examples: ['Ada'], minLength: 1 },
  Loop: { allOf: [createSchemaRef('Loop'), { type: 'object' }] },
  Pet: { required: ['kind'], oneOf: [createSchemaRef('Cat')] },
  Cat: { allOf: [createSchemaRef('Pet'), { required: ['lives'] }] },
};

test.each([
  [
    'the siblings of a $ref win',
    { ...createSchemaRef('Name'), description: 'Mine.', example: 'Bo' },
    { type: 'string', description: 'Mine.', example: 'Bo', minLength: 1 },
  ],
  [
    'bounds tighten, and enums and types keep what is common',
    {
      allOf: [
        { type: 'integer', minimum: 5, maximum: 9, enum: [5, 6] },
        { type: 'number', minimum: 1, maximum: 7, enum: [6, 7] },
      ],
    },
    { type: 'integer', minimum: 5, maximum: 7, enum: [6] },
  ],
  [
    'a property of two members must satisfy both',
    { allOf: [{ properties: { a: { type: 'string' } } }, { properties: { a: { readOnly: true }, b: {} } }] },
    { properties: { a: { allOf: [{ type: 'string' }, { readOnly: true }] }, b: {} } },
  ],
  [
    'a second pattern is kept',
    { allOf: [{ pattern: 'a' }, { pattern: 'b' }] },
    { pattern: 'a', allOf: [{ pattern: 'b' }] },
  ],
  ['a schema may extend itself', createSchemaRef('Loop'), { type: 'object' }],
  [
    'a variant that extends its union is not a union',
    createSchemaRef('Cat'),
    { required: ['kind', 'lives'] },
  ],
])('%s', (_, schema, expected) => {
  expect(flattenSchema(schema, schemas)).toEqual(expected);
});
