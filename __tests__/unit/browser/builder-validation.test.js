import { getBodyInput } from '../../../src/browser/request-builder/body';
import { listBodyErrors } from '../../../src/browser/request-builder/body-errors';
import { listParameterErrors, listParameterFields } from '../../../src/browser/request-builder/parameters';
import { toHttpRequest } from '../../../src/browser/request-builder/request';
import { connectionStore } from '../../../src/browser/request-builder/store';
import { parseUrlParts } from '../../../src/http/url';
import { createApiRules } from '../../../src/openapi/samples/api-rules';
import { createRequestForm } from '../../../src/openapi/samples/request-form';
import { splitPath } from '../../../src/openapi/validate/match-path';
import { validateRequest } from '../../../src/openapi/validate/request';
import { createTranslator } from '../../../src/support/shared/translator';
import { loadApiFromSpec } from '../../support/api-pages';

const LOCKER = {
  type: 'object',
  required: ['door'],
  properties: { id: { type: 'integer', readOnly: true }, door: { type: 'integer', maximum: 99, example: 7 } },
};

const OPERATION = {
  parameters: [
    { name: 'site', in: 'path', required: true, schema: { enum: ['north', 'south'] } },
    { name: 'limit', in: 'query', schema: { type: 'integer', minimum: 1 } },
    { name: 'sizes', in: 'query', schema: { type: 'array', items: { type: 'integer' } } },
    { name: 'code', in: 'query', schema: { type: 'string', pattern: '^[0-9]+$' } },
    { name: 'X-Depot', in: 'header', required: true, schema: { type: 'string', maxLength: 5 }, example: 'a' },
  ],
  requestBody: {
    required: true,
    content: {
      'application/json': { schema: LOCKER },
      'application/x-www-form-urlencoded': { schema: LOCKER },
      'multipart/form-data': { schema: LOCKER },
    },
  },
  responses: {},
};

const setParameter = (key, text) => ({ parameterTexts: { [key]: text } });
const setBody = (index, bodyState) => ({ body: index, bodies: { [index]: bodyState } });

test.each([
  ['the default inputs', {}, 0],
  ['a path parameter outside its enum', setParameter('path site', 'east'), 1],
  ['an integer parameter', setParameter('query limit', '5'), 0],
  ['a parameter below its minimum', setParameter('query limit', '0'), 1],
  ['a parameter of the wrong type', setParameter('query limit', 'many'), 1],
  ['an array parameter', setParameter('query sizes', '1, 2'), 0],
  ['digits in a string parameter', setParameter('query code', '007'), 0],
  ['a header above its maxLength', setParameter('header X-Depot', 'too-long'), 1],
  ['a missing required header', setParameter('header X-Depot', ''), 1],
  ['a missing required body', setBody(0, { text: '' }), 1],
  ['a missing JSON property', setBody(0, { text: '{}' }), 1],
  ['a read-only JSON property', setBody(0, { text: '{"id": 1, "door": 1}' }), 1],
  ['a valid form field', setBody(1, { fields: { door: '99' } }), 0],
  ['a form field above its maximum', setBody(1, { fields: { door: '100' } }), 1],
  ['a multipart field of the wrong type', setBody(2, { fields: { door: 'front' } }), 1],
])('the builder and validateRequest agree on %s', async (_, edits, errorCount) => {
  const api = await loadApiFromSpec({
    servers: [{ url: 'https://api.example.com' }],
    paths: { '/sites/{site}/lockers': { post: OPERATION } },
  });
  const [operation] = api.operations;
  const apiRules = createApiRules(api);
  const model = {
    api: apiRules,
    rules: apiRules.operations[operation.slug],
    samples: { form: createRequestForm(api, operation) },
    t: createTranslator({}),
    connection: connectionStore.initial,
    formState: { parameterTexts: {}, bodies: {}, ...edits },
  };
  const builderErrors = [
    ...listParameterFields(model).flatMap((field) => listParameterErrors(model, field)),
    ...listBodyErrors(model, getBodyInput(model)),
  ];
  const request = toHttpRequest(model);
  const segments = splitPath(parseUrlParts(request.url).path);
  expect(builderErrors).toHaveLength(errorCount);
  expect(validateRequest(request, { api, operation, segments })).toHaveLength(errorCount);
});
