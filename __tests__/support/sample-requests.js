import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { createRequestForm } from '../../src/openapi/samples/request-form';
import { generateSample } from '../../src/http/codegen/generate-sample';
import { loadApiFromSpec } from './api-pages';
import { createJsonContent } from './specs';
import { createTempDirectory, writeFiles } from './directories';
import { parseMultipartParts, createRecordingServer } from './recording-server';

const SPECIAL_CHARACTERS = 'it\'s "$HOME" `id` #{1} \\n 100% & é😀!\nsecond line';
const ENCODED =
  'it%27s%20%22%24HOME%22%20%60id%60%20%23%7B1%7D%20%5Cn%20100%25%20%26%20%C3%A9%F0%9F%98%80%21%0Asecond%20line';
const SECRET = 'a+b/c= &"d\\ $e\'';
const BYTES = [0, 255, 13, 10, 36];
const FILE = { type: 'string', format: 'binary' };

const createParameter = (location, name, example, rest) => ({
  in: location,
  name,
  example,
  schema: {},
  required: true,
  ...rest,
});
const createRequestBody = (type, schema, rest) => ({
  requestBody: { content: { [type]: { schema, ...rest } } },
});
const createObjectSchema = (properties) => ({ type: 'object', properties });

const LOGIN = {
  type: 'object',
  required: ['user', 'password', 'note'],
  properties: { user: { const: '100% "a" & b' }, password: { type: 'string' }, note: { const: '$OTHER' } },
};
const createLogin = (password) => ({ user: LOGIN.properties.user.const, password, note: '$OTHER' });

/** For each operation: its method, its definition, and a check of what the server receives. */
const CASES = {
  parameters: [
    'get',
    {
      security: [{ token: [], key: [] }],
      parameters: [
        createParameter('query', 'q', SPECIAL_CHARACTERS),
        createParameter('query', 'ids', [1, 2], { style: 'pipeDelimited' }),
        createParameter('query', 'where', { a: 'b c' }, { style: 'deepObject' }),
        createParameter('header', 'X-Note', 'it\'s "$HOME"'),
        createParameter('header', 'X-Empty', ''),
        createParameter('cookie', 'seen', 'a b'),
      ],
    },
    ({ url, headers }) => {
      expect(url).toBe(`/v1/parameters/a%2Fb?key=k3y&q=${ENCODED}&ids=1%7C2&where%5Ba%5D=b%20c`);
      expect(headers).toMatchObject({
        authorization: 'Bearer t0ken',
        'x-note': 'it\'s "$HOME"',
        'x-empty': '',
        cookie: 'seen=a%20b',
      });
    },
  ],
  json: [
    'patch',
    {
      requestBody: createJsonContent({
        const: { text: SPECIAL_CHARACTERS, list: [true, null, 1.5], true: 'null' },
      }),
    },
    ({ headers, body }) => {
      expect(headers['content-type']).toBe('application/json');
      expect(JSON.parse(body)).toEqual({ text: SPECIAL_CHARACTERS, list: [true, null, 1.5], true: 'null' });
    },
  ],
  text: [
    'put',
    createRequestBody('text/plain', { const: `@${SPECIAL_CHARACTERS}` }),
    ({ body }) => expect(`${body}`).toBe(`@${SPECIAL_CHARACTERS}`),
  ],
  form: [
    'post',
    createRequestBody(
      'application/x-www-form-urlencoded',
      createObjectSchema({ a: { const: SPECIAL_CHARACTERS }, b: { const: [1, 2] }, c: { const: { d: 1 } } }),
      {
        encoding: { c: { style: 'deepObject' } },
      },
    ),
    ({ headers, body }) => {
      expect(headers['content-type']).toBe('application/x-www-form-urlencoded');
      expect(`${body}`).toBe(`a=${ENCODED}&b=1&b=2&c%5Bd%5D=1`);
    },
  ],
  upload: [
    'post',
    createRequestBody(
      'multipart/form-data',
      createObjectSchema({ note: { const: '@not a file;type=x' }, file: FILE }),
      {
        encoding: { file: { contentType: 'image/png' } },
      },
    ),
    async (request) =>
      expect(await parseMultipartParts(request)).toEqual([
        ['note', '@not a file;type=x'],
        ['file', ['file.bin', 'image/png', BYTES]],
      ]),
  ],
  parts: [
    'post',
    createRequestBody(
      'multipart/form-data',
      createObjectSchema({
        note: { const: SPECIAL_CHARACTERS },
        meta: { const: { a: SPECIAL_CHARACTERS } },
        file: FILE,
      }),
    ),
    async (request) => {
      expect(await parseMultipartParts(request)).toEqual([
        ['note', SPECIAL_CHARACTERS],
        ['meta', JSON.stringify({ a: SPECIAL_CHARACTERS })],
        ['file', ['file.bin', 'application/octet-stream', BYTES]],
      ]);
      expect(`${request.body}`).toContain('name="meta"\r\nContent-Type: application/json\r\n');
    },
  ],
  related: [
    'post',
    createRequestBody(
      'multipart/related',
      { prefixItems: [{ const: { a: 1 } }, FILE], minItems: 2 },
      {
        prefixEncoding: [{ headers: { 'Content-ID': { example: '<root>' } } }, { contentType: 'image/png' }],
      },
    ),
    ({ headers, body }) => {
      const [, boundary] = /^multipart\/related; boundary=(.+)$/.exec(headers['content-type']);
      const parts = body.toString('latin1').split(`--${boundary}`).slice(1, -1);
      expect(
        parts.map((part) =>
          part
            .trim()
            .split(/(?:\r\n)+/)
            .sort(),
        ),
      ).toEqual([
        ['Content-ID: <root>', 'Content-Type: application/json', '{"a":1}'],
        ['\0\xff', '$', 'Content-Disposition: attachment; filename="file.bin"', 'Content-Type: image/png'],
      ]);
    },
  ],
  jsonSecret: [
    'post',
    createRequestBody('application/json', LOGIN),
    ({ body }) => expect(JSON.parse(body)).toEqual(createLogin(SECRET)),
  ],
  formSecret: [
    'post',
    createRequestBody('application/x-www-form-urlencoded', LOGIN),
    ({ body }) => expect(Object.fromEntries(new URLSearchParams(`${body}`))).toEqual(createLogin(SECRET)),
  ],
  partSecret: [
    'post',
    createRequestBody('multipart/form-data', LOGIN),
    async (request) =>
      expect(Object.fromEntries(await parseMultipartParts(request))).toEqual(createLogin(SECRET)),
  ],
  binary: [
    'put',
    createRequestBody('application/octet-stream', FILE),
    ({ headers, body }) =>
      expect([headers['content-type'], [...body]]).toEqual(['application/octet-stream', BYTES]),
  ],
  head: ['head', {}, ({ body }) => expect(body).toHaveLength(0)],
};
export const OPERATION_NAMES = Object.keys(CASES);

const server = createRecordingServer();
const env = {
  PATH: process.env.PATH,
  HOME: process.env.HOME,
  TOKEN: 't0ken',
  API_KEY: 'k3y',
  PASSWORD: SECRET,
  // The compilers must fetch nothing, send no telemetry, and need no C toolchain or ICU.
  CGO_ENABLED: '0',
  GOPROXY: 'off',
  GOTOOLCHAIN: 'local',
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
  DOTNET_CLI_TELEMETRY_OPTOUT: '1',
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE: '1',
  DOTNET_GENERATE_ASPNET_CERTIFICATE: 'false',
};

export async function writeSamples(language, fileName) {
  const paths = Object.entries(CASES).map(([name, [method, operation]]) => [
    `/${name}/{id}`,
    { parameters: [createParameter('path', 'id', 'a/b')], [method]: { responses: {}, ...operation } },
  ]);
  const api = await loadApiFromSpec({
    servers: [{ url: `${server.url}/{version}`, variables: { version: { default: 'v1' } } }],
    paths: Object.fromEntries(paths),
    components: {
      securitySchemes: {
        token: { type: 'http', scheme: 'bearer' },
        key: { type: 'apiKey', in: 'query', name: 'key' },
      },
    },
  });
  const cwd = createTempDirectory({ 'file.bin': Buffer.from(BYTES) });
  const samples = api.operations.map((operation) => [
    operation.path.split('/')[1],
    generateSample(language, createRequestForm(api, operation)),
  ]);
  writeFiles(cwd, Object.fromEntries(samples.map(([name, sample]) => fileName(name, sample))));
  // A shell cannot escape a variable for JSON, so there its value is already escaped.
  const getEnv = ([script]) =>
    language === 'curl' && script.includes('jsonSecret')
      ? { ...env, PASSWORD: JSON.stringify(SECRET).slice(1, -1) }
      : env;
  return { cwd, run: (command, ...args) => promisify(execFile)(command, args, { cwd, env: getEnv(args) }) };
}

export async function expectEveryRequest() {
  expect(server.requests.map(({ method, url }) => `${method} ${url.split('?')[0]}`)).toEqual(
    OPERATION_NAMES.map((name) => `${CASES[name][0].toUpperCase()} /v1/${name}/a%2Fb`),
  );
  for (const [index, name] of OPERATION_NAMES.entries()) await CASES[name][2](server.requests[index]);
}
