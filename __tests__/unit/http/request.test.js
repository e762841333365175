import { createRequestForm } from '../../../src/openapi/samples/request-form';
import { serializeHeader, serializePairs, serializePath } from '../../../src/http/serialize';
import { highlightSample } from '../../../src/http/codegen/highlight';
import { generateSample } from '../../../src/http/codegen/generate-sample';
import { getText } from '../../../src/markdown/shared/tree';
import { loadApiFromSpec } from '../../support/api-pages';
import { createJsonContent } from '../../support/specs';

const VALUES = ['a b', ['a', 'b'], { R: 1, G: 2 }];
const query = (parameter, value) => serializePairs(parameter, value).join('&');

test.each([
  [serializePath, 'simple', false, ['a%20b', 'a,b', 'R,1,G,2']],
  [serializePath, 'simple', true, ['a%20b', 'a,b', 'R=1,G=2']],
  [serializePath, 'label', false, ['.a%20b', '.a,b', '.R,1,G,2']],
  [serializePath, 'label', true, ['.a%20b', '.a.b', '.R=1.G=2']],
  [serializePath, 'matrix', false, [';c=a%20b', ';c=a,b', ';c=R,1,G,2']],
  [serializePath, 'matrix', true, [';c=a%20b', ';c=a;c=b', ';R=1;G=2']],
  [query, 'form', false, ['c=a%20b', 'c=a,b', 'c=R,1,G,2']],
  [query, 'form', true, ['c=a%20b', 'c=a&c=b', 'R=1&G=2']],
  [query, 'spaceDelimited', false, ['c=a%20b', 'c=a%20b', 'c=R%201%20G%202']],
  [query, 'pipeDelimited', false, ['c=a%20b', 'c=a%7Cb', 'c=R%7C1%7CG%7C2']],
  [query, 'deepObject', true, ['c=a%20b', 'c%5B0%5D=a&c%5B1%5D=b', 'c%5BR%5D=1&c%5BG%5D=2']],
  [serializeHeader, 'simple', true, ['a b', 'a,b', 'R=1,G=2']],
])('%p in the style %s, explode %s', (serialize, style, explode, expected) => {
  expect(VALUES.map((value) => serialize({ name: 'c', style, explode }, value))).toEqual(expected);
});

async function createForm(operation, spec = { servers: [{ url: 'https://example.com/' }] }) {
  const api = await loadApiFromSpec({ paths: { '/a': { post: { responses: {}, ...operation } } }, ...spec });
  return createRequestForm(api, api.operations[0]);
}

const inQuery = (name, rest) => ({ name, in: 'query', schema: {}, ...rest });

test.each([
  [
    'falsy values are used, and other optional parameters are not',
    [
      inQuery('a', { required: true, schema: { default: false } }),
      inQuery('b', { example: 0 }),
      inQuery('c', { example: '' }),
      inQuery('d'),
    ],
    '?a=false&b=0&c=',
  ],
  [
    'a required parameter is given a value',
    [inQuery('n', { required: true, schema: { type: 'integer', minimum: 2 } })],
    '?n=2',
  ],
  ['allowReserved', [inQuery('to', { allowReserved: true, example: 'a/b:c d' })], '?to=a/b:c%20d'],
  [
    'content in place of a schema',
    [{ name: 'q', in: 'query', required: true, ...createJsonContent({ const: { a: 1 } }) }],
    '?q=%7B%22a%22%3A1%7D',
  ],
])('%s', async (_, parameters, search) => {
  expect(generateSample('curl', await createForm({ parameters }))).toBe(
    `curl -X POST 'https://example.com/a${search}'`,
  );
});

test('a server with no host is read from the environment', async () => {
  const form = await createForm({}, { servers: [{ url: '/v1' }] });
  expect(generateSample('curl', form)).toBe('curl -X POST "${BASE_URL}/v1/a"');
});

test.each(['Go', 'C#'])('the %s sample has the whole request', async (language) => {
  const form = await createForm(
    { requestBody: createJsonContent({ const: { note: 'a `b` "c"\n' } }), security: [{ token: [] }] },
    {
      servers: [{ url: 'https://example.com' }],
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
  );
  const sample = generateSample(language, form);
  expect(sample).toMatchSnapshot();
  expect(getText(highlightSample(sample))).toBe(sample);
});
