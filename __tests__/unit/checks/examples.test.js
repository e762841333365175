import * as fc from 'fast-check';
import { checkExamples } from '../../../src/checks/examples';
import {
  createOkResponses,
  createJsonContent,
  loadSpec,
  createSchemaRef,
  createSpec,
} from '../../support/specs';

const text = { type: 'string' };
const object = (properties, required) => ({ type: 'object', properties, required });
const query = (name, schema, rest) => ({ name, in: 'query', schema, ...rest });
const body = (type, schema) => ({ required: true, content: { [type]: { schema } } });

const spec = createSpec(
  {
    '/version': { get: { operationId: 'GetVersion' } },
    '/documents': {
      get: {
        operationId: 'GetDocuments',
        parameters: [
          query('limit', { type: 'integer', maximum: 100 }),
          query('status', { type: 'string', enum: ['ACTIVE', 'DELETED'] }),
          query('filter', { type: 'object' }, { style: 'deepObject' }),
          query('date', text, { deprecated: true }),
        ],
      },
      post: {
        operationId: 'AddDocument',
        requestBody: body('application/json', createSchemaRef('Document')),
        responses: {
          201: createJsonContent(createSchemaRef('Document')),
          204: {},
          '4XX': createJsonContent(object({ code: text }, ['code'])),
        },
      },
    },
    '/documents/{id}': {
      get: { operationId: 'GetDocument', ...createOkResponses(createSchemaRef('Document')) },
    },
    '/sites/{id}': { get: { parameters: [{ name: 'id', in: 'path', schema: { format: 'uuid' } }] } },
    '/sites/global/keys': { get: {} },
    '/documents/{id}/tags': { get: { operationId: 'GetTags', deprecated: true } },
    '/search': {
      get: {
        operationId: 'Search',
        parameters: [
          query('q', text, { required: true }),
          { name: 'X-Tenant', in: 'header', required: true },
        ],
      },
    },
    '/upload': {
      post: {
        operationId: 'Upload',
        requestBody: body(
          'multipart/form-data',
          object({ file: text, copies: { type: 'integer' } }, ['file']),
        ),
      },
    },
    '/token': {
      post: {
        operationId: 'Token',
        requestBody: body(
          'application/x-www-form-urlencoded',
          object({ grant: text, scope: text }, ['grant']),
        ),
      },
    },
  },
  {
    Document: object(
      {
        id: { type: 'string', format: 'uuid', readOnly: true },
        path: text,
        size: { type: 'integer' },
        old: { ...text, deprecated: true },
        labels: { type: 'object', additionalProperties: text },
        actions: { type: 'array', maxItems: 2, items: createSchemaRef('Action') },
        pet: createSchemaRef('Pet'),
        where: createSchemaRef('Where'),
        range: { ...object({ from: text, to: text }), dependentRequired: { from: ['to'] } },
      },
      ['id', 'path'],
    ),
    Where: {
      oneOf: [
        object({ field: text }, ['field']),
        object({ all: { type: 'array', items: createSchemaRef('Where') } }, ['all']),
      ],
    },
    Pet: {
      oneOf: [createSchemaRef('Dog')],
      discriminator: { propertyName: 'kind', mapping: { dog: 'Dog', puppy: 'Dog' } },
    },
    Dog: object({ kind: text }),
    Action: {
      oneOf: [createSchemaRef('Ocr'), createSchemaRef('Notify')],
      discriminator: { propertyName: 'type' },
    },
    Ocr: object({ type: { const: 'OCR' }, engine: text }, ['type']),
    Notify: object({ type: { const: 'NOTIFY' }, to: { ...text, format: 'email' } }, ['type', 'to']),
  },
  {
    servers: [
      { url: 'https://api.example.com/v1' },
      { url: 'https://{tenant}.example.com', variables: { tenant: { default: 'demo' } } },
    ],
    components: { securitySchemes: { key: { type: 'apiKey', in: 'query', name: 'key' } } },
  },
);

let apis;
beforeAll(async () => ({ apis } = await loadSpec(spec)));

/** The fence is on line 0, so lines count from the top of the code. */
function checkBlock(code, fence = 'bash', level = 'warn') {
  const [language, ...meta] = fence.split(' ');
  const { problems, operations } = checkExamples(
    [{ file: 'a.md', line: 0, language, meta: meta.join(' '), code }],
    apis,
    level,
  );
  return {
    messages: problems.map(({ line, message }) => `${line}: ${message}`),
    used: operations.map((key) => key.split(':').at(-1)),
    problems,
  };
}

const createAddCommand = (json) => `curl "$API_URL/documents" \\\n  -d '${json}'`;

test.each([
  ['curl https://api.example.com/v1/version', 'get-version'],
  ['curl -sS -o out.json https://eu.example.com/version | jq .', 'get-version'],
  [
    'curl -g "${BASE_URL}/v1/documents?limit=$N&status=ACTIVE&filter[a]=1&key=k" 2>/dev/null',
    'get-documents',
  ],
  ['curl https://<your-host>/documents/<document id> # or curl $API_URL/nope', 'get-document'],
  ['curl https://HTTP_API_URL/documents/{id}', 'get-document'],
  ['for id in a b; do\n  curl -f "$API_URL/documents/$id" > "$id.json" || exit 1\ndone', 'get-document'],
  ['ID=$(curl -s "$API_URL/documents/$(cat id.txt)" | jq -r ".id")', 'get-document'],
  ['curl -G $API_URL/search --data-urlencode "q=a & b" -H "x-tenant: $T"', 'search'],
  ['curl "$API_URL/search?..." ...', 'search'],
  ['curl -XPOST "$API_URL/documents" "${AUTH[@]}" --json @body.json', 'add-document'],
  [createAddCommand(`{"path": "'"$NAME"'.pdf", "size": '"$SIZE"'}`), 'add-document'],
  [
    createAddCommand('{"size": <bytes>, "actions": [{"type": "NOTIFY", "to": "<email>"}, ...], ...}'),
    'add-document',
  ],
  [
    createAddCommand('{"path": "a", "labels": {"any": "b"}, "actions": [{...}], "range": "..."}'),
    'add-document',
  ],
  ['curl $API_URL/documents -d "{\\"path\\": \\"$(basename "$F")\\"}"', 'add-document'],
  ['curl $API_URL/documents -d "$(jq -n --arg p "$P" \'{path: $p}\')"', 'add-document'],
  [createAddCommand('{"path": "a", "pet": {"kind": "puppy"}}'), 'add-document'],
  ['curl $API_URL/upload -F file=@a.pdf -F copies=2', 'upload'],
  ['curl $API_URL/token -d grant=a -d scope=b', 'token'],
  ["$ curl $API_URL/version\n{'it's': curl $API_URL/nope}", 'get-version'],
])('accepts the valid request %s', (code, operation) =>
  expect(checkBlock(code)).toMatchObject({ messages: [], used: [operation] }),
);

test.each([
  'curl -X PUT "$UPLOAD_URL" -T a.pdf',
  'curl "$OPENSEARCH_URL/_cat/indices"',
  'curl "$OPENSEARCH_URL/documents/_search" -d \'{"query": {}}\'',
  'curl https://github.example.org/documents/a/b/c',
  'curl -O https://downloads.example.com/1.0/compose.yaml',
  'curl "https://cognito-idp.$REGION.amazonaws.com/" -d \'{}\'',
  'curl "$BASE_URL/oauth2/authorize"',
  'curl "$API_URL/$ANY_PATH" "$API_URL/documents/1/$PART" "$API_URL/..." "$API_URL"',
  'curl -X OPTIONS "$API_URL/documents"',
  'apt install curl && echo "curl $API_URL/nope"',
  'cat > run.sh <<EOF\ncurl $API_URL/nope\nEOF',
])('ignores %s, which is not a request to the API', (code) =>
  expect(checkBlock(code)).toMatchObject({ messages: [], used: [] }),
);

test.each([
  [
    'curl \\\n  "$API_URL/document"',
    '2: The API has no operation GET /document. Did you mean "GET /documents"?',
  ],
  ['curl "$API_URL/gone/for/good"', '1: The API has no operation GET /gone/for/good.'],
  ['curl $API_URL/sites/gone', '1: The API has no operation GET /sites/gone.'],
  ['curl $API_URL/sites/$SITE_ID/keys', '1: The API has no operation GET /sites/{…}/keys.'],
  ['curl https://demo.example.com/gone', '1: The API has no operation GET /gone.'],
  [
    'curl -X DELETE $HOST/documents',
    '1: The API has no operation DELETE /documents. /documents takes GET, POST.',
  ],
  ['curl $API_URL/documents/1/tags', '1: GetTags is deprecated.'],
  [
    'curl "$API_URL/documents?\\\nlimt=1"',
    '2: GetDocuments has no query parameter "limt". Did you mean "limit"?',
  ],
  [
    'curl "$API_URL/documents?limit=500"',
    '1: The query parameter "limit" of GetDocuments must be at most 100.',
  ],
  ['curl "$API_URL/documents?status=DELETE"', 'cannot be "DELETE". Did you mean "DELETED"?'],
  ['curl "$API_URL/documents?date=today"', '1: The query parameter "date" of GetDocuments is deprecated.'],
  ['curl $API_URL/search -H "X-Tenant: a"', '1: Search needs the query parameter "q".'],
  [
    'curl $API_URL/search?q=a \\\n -H "X-Tenent: a"',
    '2: Search has no header "X-Tenent". Did you mean "X-Tenant"?',
  ],
  ['curl -X POST $API_URL/documents', '1: AddDocument needs a request body.'],
  ['curl -X GET $API_URL/version -d a=1', '1: GetVersion takes no request body.'],
  ['curl $API_URL/documents -F path=a', '1: AddDocument takes application/json, not multipart/form-data.'],
  [
    createAddCommand('{\n"size": 1,\n"pth": "a"\n}'),
    '4: The request body of AddDocument has no field "pth". Did you mean "path"?',
  ],
  [createAddCommand('{"size": 1}'), '2: The request body of AddDocument lacks the required field "path".'],
  [
    createAddCommand('{"path": "a",\n"size": "$N"}'),
    '3: "size" in the request body of AddDocument must be of type integer, not string.',
  ],
  [createAddCommand('{"path": "a", "id": "b"}'), '"id" in the request body of AddDocument is read-only.'],
  [createAddCommand('{"path": "a", "old": "b"}'), '"old" in the request body of AddDocument is deprecated.'],
  [
    createAddCommand('{"path": "a", "actions": [{"type": "OCR",\n"engin": "x"}]}'),
    '3: The request body of AddDocument has no field "actions[0].engin". Did you mean "engine"?',
  ],
  [
    createAddCommand('{"path": "a", "actions": [{"type": "NOTIFI"}]}'),
    '"actions[0].type" in the request body of AddDocument cannot be "NOTIFI". Did you mean "NOTIFY"?',
  ],
  [
    createAddCommand('{"path": "a", "actions": [{"type": "NOTIFY", "to": "me"}]}'),
    'must have the format email.',
  ],
  [
    createAddCommand(`{"path": "a", "actions": [${Array(3).fill('{"type": "OCR"}')}]}`),
    '"actions" in the request body of AddDocument takes 2 items at most.',
  ],
  [
    createAddCommand('{"path": "a", "range": {"from": "b"}}'),
    'lacks the required field "range.to", which goes with "from".',
  ],
  [createAddCommand('{"path": "a"\n"size": 1}'), '3: This is not valid JSON. Expected "," or "}" here.'],
  [
    createAddCommand('{"path": "a",}'),
    '2: This is not valid JSON. Expected no comma after the last member here.',
  ],
  [
    'curl $API_URL/documents -d @- <<EOF | jq\n{"path": "$P",\n"siz": $N}\nEOF',
    '3: The request body of AddDocument has no field "siz".',
  ],
  [
    'cat > a.json <<\'END\'\n{"pth": 1}\nEND\ncurl $API_URL/documents -d @a.json',
    '2: The request body of AddDocument has no field "pth".',
  ],
  [
    'BODY=\'{"pth": 1}\'\nURL="$API_URL/documents"\ncurl "$URL" -d "$BODY"',
    '1: The request body of AddDocument has no field "pth".',
  ],
  [
    'echo \'{"pth": 1}\' |\n  curl $API_URL/documents --json @-',
    '1: The request body of AddDocument has no field "pth".',
  ],
  [
    'curl $API_URL/upload \\\n -F fil=@a.pdf',
    '2: The request body of Upload has no field "fil". Did you mean "file"?',
  ],
  [
    createAddCommand('{"path": "a", "where": {"all": [{"all": [\n{"name": 1, ...}]}]}}'),
    '3: The request body of AddDocument has no field "where.all[0].all[0].name"',
  ],
  ['curl $API_URL/token -d "scope=a"', '1: The request body of Token lacks the required field "grant".'],
])('reports one problem for %s', (code, message) =>
  expect(checkBlock(code).messages).toEqual([expect.stringContaining(message)]),
);

test.each([
  ['http', 'POST /documents HTTP/1.1\nContent-Type: application/json\n\n{"path": "a"}', []],
  ['http', 'POST /documents', []],
  ['http', 'GET /documents/_search/x HTTP/1.1\nHost: search.example.org', []],
  ['http', 'GET /_cat/indices', []],
  [
    'http',
    'GET /v1/documents\n  ?limt=1\nHost: api.example.com',
    ['2: GetDocuments has no query parameter "limt"'],
  ],
  [
    'http',
    'GET {{baseUrl}}/documents/1\n\nHTTP/1.1 200 OK\n\n{"pth": "a", ...}\n###\nGET /versoin',
    ['5: The 200 response of GetDocument has no field "pth"', '7: The API has no operation'],
  ],
  ['console', '$ curl $API_URL/documents \\\n> -d \'{"pth": 1}\'\n{}', ['2: The request body']],
  ['bash title="a b" nocheck', 'curl $API_URL/nope', []],
  ['bash title="not nocheck"', 'curl $API_URL/nope', ['1: The API has no operation']],
  ['json', '{"anything": 1}', []],
  ['json request=AddDocument', '{\n"path": 1\n}', ['2: "path" in the request body']],
  ['json request="POST /documents"', '{"path": "a" // A comment.\n}', []],
  [
    'json response=AddDocument',
    '{"path": "a"}',
    ['1: The 201 response of AddDocument lacks the required field "id"'],
  ],
  ['json response=AddDocument', '{"id": "7c1f…", // ...\n}', []],
  ['json response=AddDocument status=404', '{"code": "NOT_FOUND"}', []],
  ['json response', '{}', []],
  ['json response=AddDocument status=500', '{}', ['1: AddDocument has no 500 response']],
  ['json response=AddDocument status=204', '{}', ['1: There is no JSON body']],
  ['json request=GetDocument', '{}', ['1: GetDocument takes no request body']],
  [
    'json response=AddDocumnt',
    '{}',
    ['1: The API has no operation "AddDocumnt". Did you mean "AddDocument"?'],
  ],
])('checks a fence "%s" with %s', (fence, code, expected) => {
  expect(checkBlock(code, fence).messages).toEqual(
    expected.map((message) => expect.stringContaining(message)),
  );
});

test.each([
  'curl $API_URL/documents/[DOCUMENT_ID]',
  'curl "$API_URL/documents/{document id}" [options]',
  `curl '{{baseUrl}}/documents/1' -H 'Authorization: Bearer {{ token }}'`,
  'curl $CURL_OPTIONS $API_URL/documents/1 \\\n  ...',
  'curl $API_URL/documents/1\n{"it\'s": {"a":1,"b":2}}',
  'curl $API_URL/documents/1 &\nwait',
  'case $A in\n  a) curl $API_URL/documents/1 ;;\nesac',
  'curl $API_URL/documents/1\n| id | path |\n| 1 | a |',
  'curl $API_URL/documents/1 `\n  -H "Accept: a/b"',
  'curl "https://other.example.org/?a[b]=1"\ncurl $API_URL/documents/1',
  'HEADERS=(\n  -H "A: 1"\n)\ncurl "${HEADERS[@]}" $API_URL/documents/1',
  '$ curl -i $API_URL/documents/1\n--boundary text',
])('reports no shell problem for %s', (code) => {
  expect(checkBlock(code)).toMatchObject({ messages: [], used: ['get-document'] });
});

test.each([
  [
    createAddCommand('{\n  "path": "Bob\'s",\n  "size": 1\n}'),
    `3: An apostrophe ends the single-quoted string. Write the line as: "path": "Bob'\\''s",`,
  ],
  [
    createAddCommand('{\n  "path": "the \\\'a\\\' file",\n  "size": 1\n}'),
    `3: An apostrophe ends the single-quoted string. Write the line as: "path": "the '\\''a'\\'' file",`,
  ],
  [
    'curl -X -L GET $API_URL/version',
    '1: curl takes "GET" for another URL. Write: curl -L -X GET $API_URL/version',
  ],
  [
    'curl "$API_URL/documents/\n  1"',
    '1: curl exits with status 3 on a URL that contains whitespace. Write: curl "$API_URL/documents/1"',
  ],
  [
    'curl $API_URL/documents -d @- <<EOF\n{"path": "a"}\n  EOF',
    '3: The here-document does not end until a line is exactly EOF. Write the line as: EOF',
  ],
  [
    'URL=$API_URL/documents?limit=1&status=ACTIVE\ncurl "$URL"',
    '1: The unquoted & ends the command, so what follows it is not sent. Write: URL="$API_URL/documents?limit=1&status=ACTIVE"',
  ],
  [
    'curl "$API_URL/version\ncurl "$API_URL/documents"',
    '1: A quote is never closed, which is a syntax error. Write: curl "$API_URL/version"',
  ],
  [
    'ID=$(curl $API_URL/version | jq .id\necho $ID',
    '1: The $( is never closed, which is a syntax error. Add ) at the end of line 1.',
  ],
  [
    'curl $API_URL/version \\',
    '1: The last line ends with a backslash, so the shell waits for more input. Write: curl $API_URL/version',
  ],
  [
    'curl $API_URL/version |',
    '1: | has no command after it, which is a syntax error. Complete it, or remove it.',
  ],
  [
    'curl $API_URL/version --header=A:1',
    '1: curl before 8.16 exits with status 2 on --header=. Write: curl $API_URL/version --header A:1',
  ],
])('reports the shell problem of %s with its fix', (code, message) => {
  expect(checkBlock(code).messages).toEqual([message]);
});

test('the level decides the severity, and an ignored example still counts as a use', () => {
  expect(checkBlock(createAddCommand('{}'), 'sh', 'error').problems).toMatchObject([
    { severity: 'error', file: 'a.md' },
  ]);
  expect(checkBlock(createAddCommand('{}'), 'sh', 'ignore')).toMatchObject({
    messages: [],
    used: ['add-document'],
  });
});

test('no text makes checkExamples throw, hang or name a line outside the block', async () => {
  const pieces = [
    ...'\'"`\\\n ()<>|&;#{}[],:$\r',
    '$(',
    '${',
    '<<E',
    '\nE\n',
    '...',
    'curl $API_URL/documents ',
    ' -d ',
    '"path"',
    'POST /documents\n',
    '$ ',
    '“',
    '”',
    ' -F ',
    '${A:-',
    ' -H ',
  ];
  const fences = fc.constantFrom('bash', 'http', 'json request=AddDocument');
  const property = fc.property(
    fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' }),
    fences,
    (parts, fence) => {
      const code = parts.join('');
      return checkBlock(code, fence).problems.every(
        ({ line }) => line >= 0 && line <= code.split('\n').length,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
