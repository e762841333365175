import { formatResponseError, validateResponse } from '../../../../src/openapi/validate/response';
import { DECLARED_RESPONSES, RESPONSE_CASES } from '../../../support/response-cases';

const CONTEXT = { method: 'GET', responses: DECLARED_RESPONSES, schemas: {} };

const listErrors = (response, context) =>
  validateResponse(response, { ...CONTEXT, ...context }).errors.map(formatResponseError);

const createResponse = (status, contentType, body) => ({
  status,
  headers: [['content-type', contentType]],
  body: Buffer.from(body),
});

test.each(RESPONSE_CASES)('validates a response with $title', ({ response, expected }) => {
  expect(listErrors(response)).toEqual(expected);
});

test('a response to HEAD needs its required headers, in any case, but no body', () => {
  const headers = [
    { name: 'ETag', required: true },
    { name: 'Content-Type', required: true },
    { name: 'Link', required: false },
  ];
  const context = { method: 'HEAD', responses: [{ ...DECLARED_RESPONSES[0], headers }] };
  expect(listErrors(createResponse(200, 'application/json', ''), context)).toEqual([
    'the header ETag is required',
  ]);
});

test.each([
  ['undeclaredBody', createResponse(202, 'text/plain', 'x'), {}],
  ['notJson', createResponse(200, 'text/plain', 'x'), {}],
  ['tooLarge', createResponse(200, 'application/json', '{'), { isBodyTruncated: true }],
])('a body that is not validated has the skipReason %s', (skipReason, response, context) => {
  expect(validateResponse(response, { ...CONTEXT, ...context })).toEqual({ errors: [], skipReason });
});

const UTF_16 = Buffer.from('\ufeff"é"', 'utf16le');

test.each([
  ['UTF-16LE with a byte-order mark', 'application/json', UTF_16],
  ['UTF-16BE with a byte-order mark', 'application/json; charset=utf-16', Buffer.from(UTF_16).swap16()],
  ['a byte-order mark that contradicts its charset', 'application/json; charset=iso-8859-1', UTF_16],
  ['the legacy encoding that its charset names', 'application/json; charset=macintosh', [0x22, 0x8e, 0x22]],
])('a JSON body is read in %s', (_, contentType, body) => {
  const responses = [{ status: '200', content: [{ type: 'application/json', schema: { const: 'é' } }] }];
  expect(listErrors(createResponse(200, contentType, body), { responses })).toEqual([]);
});
