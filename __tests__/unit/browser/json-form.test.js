import * as fc from 'fast-check';
import { getCurrentModel, setCredential, updateBody } from '../../../src/browser/request-builder/actions';
import { getBodyInput } from '../../../src/browser/request-builder/body';
import {
  listBodyErrors,
  listFieldErrors,
  selectChildErrors,
} from '../../../src/browser/request-builder/body-errors';
import {
  canAddItem,
  listAddableFields,
  listObjectRows,
  searchFields,
} from '../../../src/browser/request-builder/json-fields';
import {
  canEditAsForm,
  getJsonType,
  getScalarText,
  indentJson,
  listJsonMembers,
  toArrayJson,
  toObjectJson,
  toScalarJson,
} from '../../../src/browser/request-builder/json-text';
import {
  convertToVariant,
  createInitialJson,
  createItemJson,
  findVariantIndex,
} from '../../../src/browser/request-builder/json-values';
import {
  assertValidInputs,
  toHttpRequest,
  toRequestInput,
} from '../../../src/browser/request-builder/request';
import { describeValueType, listValueVariants } from '../../../src/browser/request-builder/value-variants';
import { createBuilderModel } from '../../support/builder-model';

const STRING = { type: 'string' };
const createRef = (name) => ({ $ref: `#/components/schemas/${name}` });
const SCHEMAS = {
  Payment: {
    required: ['method'],
    properties: { method: STRING, cents: { type: 'integer' } },
    oneOf: [createRef('Card'), createRef('Invoice')],
    discriminator: {
      propertyName: 'method',
      mapping: { card: createRef('Card').$ref, invoice: createRef('Invoice').$ref },
    },
  },
  Card: { type: 'object', required: ['token'], properties: { token: STRING } },
  Invoice: { type: 'object', required: ['account'], properties: { account: STRING } },
  Node: { type: 'object', required: ['next'], properties: { next: createRef('Node') } },
  Loop: { anyOf: [createRef('Loop'), createRef('Loop'), STRING] },
};
const UNDISCRIMINATED = { oneOf: [createRef('Card'), createRef('Invoice')] };
const listVariants = (schema) => listValueVariants(schema, SCHEMAS).variants;
const listNames = (items) => items.map(({ name }) => name);

describe('JSON text', () => {
  function rebuildJson(json) {
    const members = listJsonMembers(json).map((member) => ({ ...member, json: rebuildJson(member.json) }));
    const join = { object: toObjectJson, array: toArrayJson }[getJsonType(json)];
    return join ? join(members) : json;
  }

  test('splitting and joining any JSON gives the same text', async () => {
    const property = fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      expect(indentJson(rebuildJson(JSON.stringify(value)))).toBe(JSON.stringify(value, null, 2));
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('numbers, escapes, the order of numeric names and repeated names keep their source', () => {
    const json = '{"9":12345678901234567891,"1":1.10,"__proto__":[1e999,-0],"a":"\\u00e9","a":{}}';
    expect(rebuildJson(json)).toBe(json);
  });

  test.each([
    ['12345678901234567891', 'integer', '12345678901234567891'],
    ['1.0', 'number', '1.0'],
    ['1.', 'number', '"1."'],
    ['007', 'integer', '"007"'],
    ['', 'integer', '""'],
    ['12', 'string', '"12"'],
    ['a"\\', 'string', '"a\\"\\\\"'],
  ])('the text %j of a %s input is stored as %s, and shown unchanged', (text, type, expected) => {
    expect(toScalarJson(text, type)).toBe(expected);
    expect(getScalarText(expected)).toBe(text);
  });

  test.each([
    ['no body', undefined, true],
    ['invalid JSON', '{"a": 1,}', false],
    ['1,000 items', JSON.stringify(Array(1000).fill(',')), true],
    ['1,001 items', JSON.stringify(Array(1001).fill(1)), false],
  ])('canEditAsForm with %s', (_, text, expected) => expect(canEditAsForm(text)).toBe(expected));
});

describe('variants', () => {
  test.each([
    [createRef('Payment'), ['card', 'invoice'], false],
    [UNDISCRIMINATED, ['Card', 'Invoice'], false],
    [{ anyOf: [createRef('Card'), { type: 'null' }] }, ['Card'], true],
    [{ type: ['string', 'integer', 'null'] }, ['string', 'integer'], true],
    [
      {
        oneOf: [
          { title: 'Id', ...STRING },
          { title: 'Full', ...UNDISCRIMINATED },
        ],
      },
      ['Id', 'Full / Card', 'Full / Invoice'],
      false,
    ],
    [{ anyOf: [{ ...STRING, format: 'date' }, STRING] }, ['string #1', 'string #2'], false],
    [{}, ['string', 'number', 'boolean', 'object', 'array'], true],
  ])('%j has the variants %j', (schema, names, isNullable) => {
    expect(listNames(listVariants(schema))).toEqual(names);
    expect(listValueVariants(schema, SCHEMAS).isNullable).toBe(isNullable);
  });

  test('a recursive union has a finite list of variants', () => {
    expect(listVariants(createRef('Loop')).map(({ type }) => type)).toContain('string');
  });

  test.each([
    [createRef('Payment'), '{"method":"invoice","token":"t"}', 1],
    [UNDISCRIMINATED, '{"account":5}', 1],
    [{ type: ['string', 'integer'] }, '12345678901234567891', 1],
    [{ type: 'integer' }, '"x"', 0],
    [createRef('Card'), '"x"', -1],
    [STRING, '[]', -1],
  ])('in %j, the value %s has the variant index %i', (schema, json, expected) => {
    expect(findVariantIndex(json, listVariants(schema), SCHEMAS)).toBe(expected);
  });

  test('a change of variant keeps shared and unknown fields, and changing back restores the rest', () => {
    const [card, invoice] = listVariants(createRef('Payment'));
    const json = '{"method":"card","cents":5,"x":1.0,"token":"t"}';
    const converted = convertToVariant(json, { from: card, to: invoice }, SCHEMAS);
    expect(converted).toBe('{"method":"invoice","cents":5,"x":1.0,"account":""}');
    expect(convertToVariant(converted, { from: invoice, to: card, previousJson: json }, SCHEMAS)).toBe(json);
  });

  test.each([
    [{ ...STRING, format: 'date' }, 'string (date)'],
    [{ type: 'array', items: createRef('Payment') }, 'array of object'],
    [{ oneOf: [STRING, { type: 'array' }] }, 'string or array'],
    [{}, 'any'],
  ])('%j is described as %s', (schema, expected) =>
    expect(describeValueType(schema, SCHEMAS)).toBe(expected),
  );
});

describe('new values', () => {
  test.each([
    [STRING, '""'],
    [{ type: 'integer', minimum: 3 }, '3'],
    [{ type: 'boolean', default: false }, 'false'],
    [{ enum: [null, 'a', 'b'] }, '"a"'],
    [{ type: 'array', items: { enum: [1, 2] } }, '[1]'],
    [{ required: ['id', 'a'], properties: { id: { readOnly: true }, a: STRING, b: STRING } }, '{"a":""}'],
    [createRef('Payment'), '{"method":"card","token":""}'],
    [createRef('Node'), '{"next":{"next":{"next":{}}}}'],
  ])('a field with the schema %j starts as %s', (schema, expected) => {
    expect(createInitialJson(schema, SCHEMAS)).toBe(expected);
  });

  test('a new item is the first unused choice, up to maxItems', () => {
    const flat = { items: { enum: ['a', 'b'] }, maxItems: 2 };
    expect(createItemJson(flat, listJsonMembers('["a"]'), SCHEMAS)).toBe('"b"');
    expect([1, 2].map((itemCount) => canAddItem(flat, itemCount, SCHEMAS))).toEqual([true, false]);
  });
});

describe('fields', () => {
  const flat = {
    required: ['id', 'name', 'size'],
    properties: {
      old_url: { deprecated: true },
      webhook: { description: 'The URL to call.' },
      redirectUrl: STRING,
      url_scheme: STRING,
      url: STRING,
      id: { readOnly: true },
      name: STRING,
      size: STRING,
    },
  };

  test('required fields come first, even if absent, and unknown ones have a row', () => {
    const rows = listObjectRows(flat, listJsonMembers('{"x":1,"url":"","size":"","x":2}'), SCHEMAS);
    expect(rows.map(({ name, isRequired, index }) => [name, isRequired, index])).toEqual([
      ['name', true, undefined],
      ['size', true, 2],
      ['x', false, 0],
      ['url', false, 1],
      ['x', false, 3],
    ]);
  });

  test.each([
    ['', ['webhook', 'redirectUrl', 'url_scheme', 'url', 'old_url']],
    ['url', ['url', 'url_scheme', 'redirectUrl', 'old_url', 'webhook']],
    ['redirect_url', ['redirectUrl']],
    ['(', []],
  ])('a search for %j finds %j', (query, expected) => {
    const fields = listAddableFields(flat, ['name', 'size'], SCHEMAS);
    expect(listNames(searchFields(fields, query, SCHEMAS))).toEqual(expected);
  });

  test('an error is shown by its row, or by the object if it has none', () => {
    const errors = [{ keys: ['name'] }, { keys: ['webhook'] }, { keys: ['x', '0'] }, { keys: [] }];
    expect(listFieldErrors(errors, '{"x":[1]}', flat, SCHEMAS)).toEqual([
      { keys: ['webhook'] },
      { keys: [] },
    ]);
    expect(selectChildErrors(errors, 'x')).toEqual([{ keys: ['0'] }]);
  });
});

test('the rules keep the descriptions and scalar examples of request schemas only', async () => {
  const createContent = (name) => ({ 'application/json': { schema: createRef(name) } });
  const size = {
    type: 'integer',
    examples: [5],
    description: 'In **bytes**, see [`size`](/a).\n\n- <script>',
  };
  const { api } = await createBuilderModel(
    {
      requestBody: { content: createContent('Input') },
      responses: { 200: { description: '', content: createContent('Output') } },
    },
    {
      components: {
        schemas: {
          Input: { description: 'Has a `size`.', example: { size: 1 }, properties: { size } },
          Output: { type: 'object', description: 'Unused.' },
        },
      },
    },
  );
  expect(api.schemas.Input).toEqual({
    description: 'Has a `size`.',
    properties: { size: { type: 'integer', example: 5, description: 'In bytes, see `size`.\n<script>' } },
  });
  expect(api.schemas.Output?.description).toBeUndefined();
});

test('a secret in a body is sent once it is entered, and is not in the body text or a sample', async () => {
  const schema = { required: ['secret'], properties: { secret: { ...STRING, minLength: 8 } } };
  const context = await createBuilderModel({ requestBody: { content: { 'application/json': { schema } } } });
  updateBody(context, () => ({ text: '{"secret": "$SECRET", "$SECRET": "a $SECRET"}' }));
  const empty = getCurrentModel(context);
  expect(listBodyErrors(empty, getBodyInput(empty))).toEqual([]);
  expect(() => assertValidInputs(empty)).toThrow('Nothing was sent. Fill in $SECRET.');

  setCredential(context, '$SECRET', 'p"$&');
  const model = getCurrentModel(context);
  expect(toHttpRequest(model).body.text).toBe('{"secret": "p\\"$&", "$SECRET": "a $SECRET"}');
  expect(toRequestInput(model, false).body.text).toBe(getBodyInput(empty).text);
  expect(listBodyErrors(model, getBodyInput(model))).toMatchObject([
    { message: 'secret needs 8 or more characters' },
  ]);
});

test('a variable that a security scheme and the body share has one value', async () => {
  const schema = { required: ['api_key'], properties: { api_key: STRING } };
  const context = await createBuilderModel(
    { security: [{ key: [] }], requestBody: { content: { 'application/json': { schema } } } },
    { components: { securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } } } },
  );
  context.samples.form.bodies[0].variables = ['API_KEY'];
  updateBody(context, () => ({ text: '{"api_key":"$API_KEY"}' }));
  setCredential(context, 'key', 'k');
  expect(toHttpRequest(getCurrentModel(context)).body.text).toBe('{"api_key":"k"}');
});
