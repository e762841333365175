import { toJunitXml } from '../../../src/verify/junit';
import { SecretMasker } from '../../../src/verify/secrets/masker';
import { createScriptedServer } from '../../support/scripted-server';
import { BOOK, createBashFence, createFence, getShelfResponse } from '../../support/shelf';
import { createJsonContent, createObjectSchema, createSchemaRef, createSpec } from '../../support/specs';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(getShelfResponse);
const TOKEN = 'zz1/é+"b &c=<d>%41';
const toUnicodeEscapes = (text) =>
  text.replace(
    /[^a-z\d]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`,
  );
const toJsonText = (text) => JSON.stringify(text).slice(1, -1);
const toBase64 = (text, encoding = 'base64') => Buffer.from(text).toString(encoding);

test.each([
  ['JSON with escaped slashes', toJsonText(TOKEN).replaceAll('/', '\\/')],
  ['JSON with Unicode escapes', toUnicodeEscapes(TOKEN)],
  ['JSON inside a JSON string', toJsonText(toUnicodeEscapes(TOKEN))],
  ['percent-encoding in lower case', encodeURIComponent(TOKEN).toLowerCase()],
  ['double percent-encoding', encodeURIComponent(encodeURIComponent(TOKEN))],
  ['form encoding', new URLSearchParams({ '': TOKEN }).toString().slice(1)],
  ['a URL inside JSON', toUnicodeEscapes(encodeURIComponent(TOKEN))],
  ['XML entities', 'zz1&#x2F;&eacute;&#43;&quot;b &amp;c=&lt;d&gt;%41'],
  ['Base64', toBase64(TOKEN)],
])('a known secret is masked in %s', (_, encoded) => {
  const secrets = new SecretMasker();
  secrets.addValue(TOKEN, '$TOKEN');
  expect(secrets.mask(`got ${encoded} here`)).toBe('got $TOKEN here');
});

test.each(['a:', 'ab:', 'abc:'])(
  'a known secret is masked in the Base64 of text that starts with %s',
  (prefix) => {
    const secrets = new SecretMasker();
    secrets.addValue(TOKEN);
    expect(secrets.mask(toBase64(prefix + TOKEN, 'base64url'))).toMatch(/^.{3,6}\*\*\*.?$/);
  },
);

test.each([
  ['[{"name":"Authorization","value":"Bearer zz1"}]', '[{"name":"Authorization","value":"Bearer ***"}]'],
  [
    '[{"key":"password","value":"zz1"},{"key":"size","value":"2"}]',
    '[{"key":"password","value":"***"},{"key":"size","value":"2"}]',
  ],
  ['aws_secret_access_key = zz1', 'aws_secret_access_key = ***'],
  ['{"kty":"oct","k":"zz1234567890abcdef"}', '{"kty":"oct","k":"***"}'],
  ['location: /cb#access_token=zz1&state=a', 'location: /cb#access_token=***&state=a'],
  ['location: /cb?code=zz1234567890abcdef&x=1', 'location: /cb?code=***&x=1'],
  ['/login?next=%2Fcb%3Fid_token%3Dzz1%26a%3Db', '/login?next=%2Fcb%3Fid_token%3D***'],
  ['https://ann:zzpass@example.com/?X-Amz-Signature=zz1', 'https://ann:***@example.com/?X-Amz-Signature=***'],
  ['<R><a:Token>zz1</a:Token><Name>b</Name></R>', '<R><a:Token>***</a:Token><Name>b</Name></R>'],
  ['<Secret><Value><![CDATA[zz1]]></Value></Secret>', '<Secret><Value><![CDATA[***]]></Value></Secret>'],
  ['<User password="zz 1" id="2"/>', '<User password="***" id="2"/>'],
  ['<input name="csrf_token" value="zz1">', '<input name="csrf_token" value="***">'],
  ['{"secret_key": "zz1", "signingKey": "zz\\"2"}', '{"secret_key": "***", "signingKey": "***"}'],
  [
    '{"token": {"value": "zz1", "type": "bearer"}, "a": 1}',
    '{"token": {"value": "***", "type": "bearer"}, "a": 1}',
  ],
  [
    '{"api_keys": ["zz1", "zz2"], "pin": 1234, "b": "c"}',
    '{"api_keys": ["***", "***"], "pin": ***, "b": "c"}',
  ],
  ['{"config": "{\\"password\\": \\"zz1\\"}"}', '{"config": "{\\"password\\": \\"***\\"}"}'],
  ['{"key": "zz_live_0123456789abcdef"}', '{"key": "***"}'],
  ['{"data": "eyJhbGciOiJub25lIn0.eyJ6eiI6Inp6In0.c2ln"}', '{"data": "***"}'],
  ['{"access_token": "zz1 and truncat', '{"access_token": "***'],
  ['client_secret: zz1\nname: a', 'client_secret: ***\nname: a'],
  ['form-data; name="password"\r\n\r\nzz1\r\n--b', 'form-data; name="password"\r\n\r\n***\r\n--b'],
])('a secret field is masked in %s', (text, expected) => {
  expect(new SecretMasker().mask(text).slice(0, expected.length)).toBe(expected);
  expect(new SecretMasker().mask(text)).not.toContain('zz');
});

test.each([
  '{"key": "category", "token_type": "bearer", "public_key": "abc", "keyword": "a", "author": "Ann", "code": "NOT_FOUND"}',
  'Idempotency-Key: 7c1f4b9e-0000-4000-8000-000000000000',
  'Authorization: Bearer $TOKEN',
  '$TOKEN is not set. Set it in the environment, or in an earlier step.',
])('nothing is masked in %s', (text) => expect(new SecretMasker().mask(text)).toBe(text));

test('values that the spec declares writeOnly or a password are masked, also in a step that passes', async () => {
  const account = createObjectSchema({
    name: { type: 'string' },
    phrase: { allOf: [createSchemaRef('Hidden')] },
    card: createObjectSchema({ digits: { type: 'integer', writeOnly: true } }),
  });
  const created = createObjectSchema({ unlock: { type: 'string', format: 'password' } });
  const post = {
    parameters: [{ name: 'proof', in: 'query', schema: { format: 'password' } }],
    requestBody: createJsonContent(createSchemaRef('Account')),
    responses: { 201: { description: 'Created', ...createJsonContent(created) } },
  };
  const spec = createSpec(
    { '/accounts': { post } },
    { Account: account, Hidden: { type: 'string', writeOnly: true } },
  );
  server.respond = () => [201, { unlock: 'zz4', note: 'Saved zz-open-sesame and zz-proof' }];
  const body = '{"name": "Ann", "phrase": "zz-open-sesame", "card": {"digits": 737}}';
  const { guides, lines } = await verifyGuide(
    server,
    [createBashFence(`curl "$API_URL/accounts?proof=zz-proof" --json '${body}'`)],
    {
      files: { 'openapi/api.yaml': JSON.stringify(spec) },
    },
  );
  const [{ request, answer: response }] = guides[0].steps[0].exchanges;
  expect(lines).toEqual([]);
  expect(request).toMatch(
    /proof=\*\*\*\n[^]*\{"name": "Ann", "phrase": "\*\*\*", "card": \{"digits": \*\*\*\}\}$/,
  );
  expect(response).toContain('{"unlock":"***","note":"Saved *** and ***"}');
});

test('a secret that a redirect issues is masked wherever it is repeated', async () => {
  server.respond = () => [302, { note: 'zz-issued-1' }, { Location: '/cb#access_token=zz-issued-1' }];
  const run = await verifyGuide(server, [createFence('bash status=302 nocheck', 'curl $API_URL/books')]);
  expect(run.statuses).toEqual(['passed']);
  expect(JSON.stringify(run)).not.toContain('zz');
});

test('no secret is in any output, though the server repeats them', async () => {
  const secrets = ['env/"secret"+1', 'hunter2-hunter2', 'card-998877', 'issued-4242', 'fresh-5151'];
  server.respond = ({ method, headers, url, body }) =>
    method === 'GET'
      ? [200, { ...BOOK, title: 'issued-4242' }]
      : [
          400,
          { headers, url, body: body.toString(), refresh_token: 'fresh-5151', padding: 'x'.repeat(5000) },
        ];
  const run = await verifyGuide(
    server,
    [
      createBashFence(
        'T=$(curl $API_URL/books/b-7001 | jq -r .title)',
        'curl $API_URL/books --url-query "k=$WORD" --data-urlencode "w=$WORD" -u ann:hunter2-hunter2 \\',
        '  -H "Shelf-Pass-Card: card-998877" -H "X-Auth-Token: $T" -H "X-Word: $WORD"',
      ),
    ],
    { environment: { WORD: secrets[0] } },
  );
  const output = JSON.stringify(run) + toJunitXml(run);
  expect(output).toContain('X-Word: $WORD');
  for (const part of ['secret', 'hunter2', btoa('ann:hunter2-hunter2'), ...secrets.slice(2)])
    expect(output).not.toContain(part);
});
