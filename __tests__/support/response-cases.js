import { parseExactJson } from '../../src/json-schema/exact-numbers';

const JSON_TYPE = 'application/json';
const COUNTER = parseExactJson(
  '{"type": "object", "required": ["id"], "properties": {"id": {"type": "integer", "maximum": 9223372036854775807}, "name": {"enum": ["é"]}, "secret": {"writeOnly": true}}}',
);

export const DECLARED_RESPONSES = [
  {
    status: '200',
    content: [
      { type: JSON_TYPE, schema: COUNTER },
      { type: 'text/*', schema: { type: 'string' } },
    ],
  },
  { status: '202', content: [] },
  { status: '204', content: [{ type: JSON_TYPE, schema: COUNTER }] },
  { status: '4XX', content: [{ type: 'application/problem+json', schema: { required: ['title'] } }] },
];

/** Responses to an operation with `DECLARED_RESPONSES`, and the errors that every client of `validateResponse` finds. */
export const RESPONSE_CASES = [
  ['an integer equal to an int64 maximum', 200, JSON_TYPE, '{"id": 9223372036854775807}', []],
  [
    'an integer above an int64 maximum',
    200,
    JSON_TYPE,
    '{"id": 9223372036854775808}',
    ['"id" must be at most 9223372036854775807'],
  ],
  ['a missing property', 200, JSON_TYPE, '{}', ['"id" is required']],
  ['a write-only property', 200, JSON_TYPE, '{"id": 1, "secret": 1}', ['"secret" is write-only']],
  ['a byte-order mark', 200, 'Application/JSON; charset=utf-8', '\uFEFF{"id": 1, "name": "é"}', []],
  [
    'a declared charset',
    200,
    `${JSON_TYPE}; charset=iso-8859-1`,
    Buffer.from('{"id": 1, "name": "é"}', 'latin1'),
    [],
  ],
  ['an unknown charset', 200, `${JSON_TYPE}; charset=unknown`, '{"id": 1}', []],
  ['invalid JSON', 200, JSON_TYPE, '{', ['the body is not JSON']],
  [
    'an empty JSON body',
    200,
    JSON_TYPE,
    '',
    ['the body is empty, but the spec declares application/json or text/*'],
  ],
  ['an empty text body', 200, 'text/plain', '', []],
  [
    'an undeclared media type',
    200,
    'image/png',
    'x',
    ['Content-Type is image/png, but the spec declares application/json or text/*'],
  ],
  ['an undeclared body', 202, JSON_TYPE, '{"queued": true}', []],
  ['no body where none is declared', 202, 'text/plain', '', []],
  ['a status that never has a body', 204, JSON_TYPE, '', []],
  ['a status in a declared range', 404, 'application/problem+json', '{}', ['"title" is required']],
  ['an undeclared status', 500, JSON_TYPE, '{}', ['the spec lists only 200, 202, 204, 4XX']],
].map(([title, status, contentType, body, expected]) => ({
  title,
  response: { status, headers: [['Content-Type', contentType]], body: Buffer.from(body) },
  expected,
}));
