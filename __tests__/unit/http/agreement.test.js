import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { getBodyInput } from '../../../src/browser/request-builder/body';
import { listBodyErrors } from '../../../src/browser/request-builder/body-errors';
import { listParameterErrors, listParameterFields } from '../../../src/browser/request-builder/parameters';
import { listSelectedFiles, toHttpRequest } from '../../../src/browser/request-builder/request';
import { sendHttpRequest } from '../../../src/browser/request-builder/transport';
import { checkExamples } from '../../../src/checks/examples';
import { generateCode } from '../../../src/http/codegen/generate-sample';
import { parseSampleRequest } from '../../../src/http/parse/sample-request';
import { parseExactJson, stringifyExactJson } from '../../../src/json-schema/exact-numbers';
import { checkRequest } from '../../../src/mcp/check-request';
import { createApiRules } from '../../../src/openapi/samples/api-rules';
import { createRequestForm } from '../../../src/openapi/samples/request-form';
import { createTranslator } from '../../../src/support/shared/translator';
import { DEFECTIVE_SCRIPTS } from '../../support/curl-scripts';
import { parseMultipartParts } from '../../support/recording-server';
import { createScriptedServer } from '../../support/scripted-server';
import { createBashFence } from '../../support/shelf';
import { ROOT } from '../../support/sites';
import { createObjectSchema, createSpec, loadSpec } from '../../support/specs';
import { verifyGuide } from '../../support/verify';

const server = createScriptedServer(() => [204]);
const STRING = { type: 'string' };
const FILES = { 'a.pdf': '%PDF', 'a.txt': 'A note' };
const responses = { 204: { description: 'Done' } };
const createPost = (type, properties) => ({
  post: {
    requestBody: {
      required: true,
      content: { [type]: { schema: createObjectSchema(properties, { required: ['title'] }) } },
    },
    responses,
  },
});
const SPEC = stringifyExactJson(
  createSpec(
    {
      '/search': {
        get: {
          parameters: [
            { name: 'q', in: 'query', required: true, schema: { type: 'string', maxLength: 5 } },
            { name: 'limit', in: 'query', schema: { type: 'integer', maximum: 50 } },
            { name: 'sort', in: 'query', schema: { enum: [1, 'new first'] } },
            { name: 'X-Dry-Run', in: 'header', schema: { type: 'boolean' } },
          ],
          responses,
        },
      },
      '/books': createPost('application/json', {
        title: STRING,
        id: { ...STRING, readOnly: true },
        size: parseExactJson('{"type": "integer", "maximum": 9223372036854775807}'),
      }),
      '/forms': createPost('application/x-www-form-urlencoded', {
        title: STRING,
        copies: { type: 'integer' },
      }),
      '/uploads': createPost('multipart/form-data', { title: STRING, file: { ...STRING, format: 'binary' } }),
    },
    {},
    { servers: [{ url: 'https://api.example.com' }] },
  ),
);

const createJsonCase = (text, invalidField) => ({
  path: '/books',
  options: `-H 'Content-Type: application/json' -d '${text}'`,
  body: { text },
  invalidField,
});

/** Each request as curl's `options`, and as the builder's `parameters` and `body`. `invalidField` is its one error. */
const CASES = [
  {
    path: '/search',
    options: "-G --data-urlencode 'q=a & é' -d limit=50",
    parameters: { q: 'a & é', limit: '50' },
  },
  {
    path: '/search',
    options: "-G -d q=12 --data-urlencode 'sort=new first'",
    parameters: { q: '12', sort: 'new first' },
  },
  {
    path: '/search',
    options: "--url-query q=a --url-query sort=1 -H 'X-Dry-Run: true'",
    parameters: { q: 'a', sort: '1', 'X-Dry-Run': 'true' },
  },
  {
    path: '/search',
    options: '-G -d q=a -d limit=51',
    parameters: { q: 'a', limit: '51' },
    invalidField: 'limit',
  },
  {
    path: '/search',
    options: '-G -d q=a -d limit=1.5',
    parameters: { q: 'a', limit: '1.5' },
    invalidField: 'limit',
  },
  {
    path: '/search',
    options: '-G -d q=a -d sort=2',
    parameters: { q: 'a', sort: '2' },
    invalidField: 'sort',
  },
  { path: '/search', options: '-G -d q=abcdef', parameters: { q: 'abcdef' }, invalidField: 'q' },
  { path: '/search', options: '-G -d limit=1', parameters: { limit: '1' }, invalidField: 'q' },
  {
    path: '/search',
    options: "-G -d q=a -H 'X-Dry-Run: yes'",
    parameters: { q: 'a', 'X-Dry-Run': 'yes' },
    invalidField: 'X-Dry-Run',
  },
  createJsonCase('{"title":"a","size":9223372036854775807}'),
  createJsonCase('{"title":"a","size":9223372036854775808}', 'size'),
  createJsonCase('{"title":1}', 'title'),
  createJsonCase('{"size":1}', 'title'),
  createJsonCase('{"title":"a","id":"b"}', 'id'),
  {
    path: '/forms',
    options: "--data-urlencode 'title=a+b c' -d copies=2",
    body: { fields: { title: 'a+b c', copies: '2' } },
  },
  {
    path: '/forms',
    options: '-d title=a -d copies=two',
    body: { fields: { title: 'a', copies: 'two' } },
    invalidField: 'copies',
  },
  {
    path: '/uploads',
    options: "-F 'title=<a.txt' -F 'file=@a.pdf;filename=b.pdf'",
    body: {
      fields: { title: 'A note' },
      files: { file: [new File(['%PDF'], 'b.pdf', { type: 'application/pdf' })] },
    },
  },
  {
    path: '/uploads',
    options: '-F file=@a.txt',
    body: { fields: { title: '' }, files: { file: [new File(['A note'], 'a.txt', { type: 'text/plain' })] } },
    invalidField: 'title',
  },
];

let api;
beforeAll(async () => ({ api } = await loadSpec(SPEC)));

const checkInGuide = (code) =>
  checkExamples([{ file: 'a.md', line: 4, language: 'bash', meta: '', code }], [api], 'warn').problems.map(
    ({ line, message }) => `${line}: ${message}`,
  );

const runInVerify = (code) =>
  verifyGuide(server, [createBashFence(code)], {
    files: { ...FILES, 'openapi/api.yaml': SPEC },
    environment: { TOKEN: 'tok-12345' },
  });

const checkInMcp = (parts) => checkRequest(parts, [api]).split('\n- ').slice(1);

/** Runs the JavaScript sample of `code`, with `FILES` as its directory. */
async function runSample(code) {
  const source = generateCode('JavaScript', parseSampleRequest({ language: 'bash', code })).replace(
    /^import .*/,
    '',
  );
  const run = new Function('process', 'openAsBlob', 'console', `return (async () => {${source}})()`);
  await run({ env: { API_URL: server.url } }, (file, options) => new Blob([FILES[file]], options), {
    log() {},
  });
}

async function runInBuilder({ path, parameters = {}, body }) {
  const operation = api.operations.find((candidate) => candidate.path === path);
  const form = { ...createRequestForm(api, operation), servers: [{ url: server.url, variables: [] }] };
  const rules = createApiRules(api);
  const parameterTexts = Object.fromEntries(
    form.parameters.map(({ name, in: location }) => [`${location} ${name}`, parameters[name] ?? '']),
  );
  const model = {
    samples: { form, tryIt: true },
    api: rules,
    rules: rules.operations[operation.slug],
    t: createTranslator({}),
    connection: { servers: {}, schemes: [], credentials: {} },
    formState: { parameterTexts, bodies: { 0: body ?? {} } },
  };
  const { signal } = new AbortController();
  await sendHttpRequest(toHttpRequest(model), { files: listSelectedFiles(model), signal, t: model.t });
  return [
    ...listParameterFields(model).flatMap((field) => listParameterErrors(model, field)),
    ...(body ? listBodyErrors(model, getBodyInput(model)) : []),
  ].map(({ message }) => message);
}

/** What a server reads from `request`, however its query and form are encoded. */
async function decodeRequest(request) {
  const { pathname, searchParams } = new URL(request.url, server.url);
  const type = request.headers['content-type']?.replace(/;.*/, '');
  let body = String(request.body);
  if (type === 'multipart/form-data') body = await parseMultipartParts(request);
  if (type === 'application/x-www-form-urlencoded') body = [...new URLSearchParams(body)];
  return {
    method: request.method,
    pathname,
    query: [...searchParams],
    dryRun: request.headers['x-dry-run'],
    type,
    body,
  };
}

test.each(CASES)(
  'check, verify, the samples, MCP and the builder agree on $path $options',
  async (testCase) => {
    const { path, options, invalidField } = testCase;
    const code = `curl "$API_URL${path}" ${options}`;
    const problems = checkInGuide(code);
    const messages = problems.map((problem) => problem.replace(/^5: /, ''));
    expect(messages).toEqual(invalidField ? [expect.stringContaining(`"${invalidField}"`)] : []);
    expect((await runInVerify(code)).lines).toEqual(problems);
    expect(checkInMcp({ request: code })).toEqual(messages);
    await runSample(code);
    expect(await runInBuilder(testCase)).toEqual(
      invalidField ? [expect.stringMatching(new RegExp(`^${invalidField} `))] : [],
    );

    const [byVerify, bySample, byBuilder] = await Promise.all(server.requests.map(decodeRequest));
    expect({ bySample, byBuilder }).toEqual({ bySample: byVerify, byBuilder: byVerify });
    const { method, url, headers, body } = server.requests[0];
    if (path !== '/uploads')
      expect(checkInMcp({ method, url, headers, body: String(body) })).toEqual(messages);
  },
);

test.each(DEFECTIVE_SCRIPTS)('check and MCP report %s with the corrected command', (script, _, fix) => {
  const [problem] = checkInGuide(script);
  expect(problem.slice(problem.indexOf(' Write: '))).toBe(` Write: ${fix}`);
  expect(checkInMcp({ request: script })[0]).toBe(problem.replace(/^\d+: /, ''));
});

test.each([
  [
    "-F 'file=@a.pdf;filename=b.pdf'",
    { name: 'file', file: 'a.pdf', filename: 'b.pdf', type: 'application/pdf' },
  ],
  ["-F 'note=<a.txt'", { name: 'note', file: 'a.txt' }],
  [
    "-F 'file=@dir/a.csv'",
    { name: 'file', file: 'dir/a.csv', filename: 'a.csv', type: 'application/octet-stream' },
  ],
  [
    `-F 'a="x;y";headers="X-A: 1";type=a/b'`,
    { name: 'a', text: 'x;y', type: 'a/b', headers: [['X-A', '1']] },
  ],
])(
  'the sample for %s has the part that curl sends, and so has the curl that is generated from it',
  (option, part) => {
    const request = parseSampleRequest({ language: 'bash', code: `curl https://a.test/b ${option}` });
    expect(request.body).toEqual({ parts: [part] });
    expect(parseSampleRequest({ language: 'bash', code: generateCode('curl', request) })).toEqual(request);
  },
);

test('the interpreter and the validators bundle for a browser, and run with no Node global', () => {
  const contents = `
    export { checkShellBlock } from './openapi/validate/code-blocks';
    export { validateResponse } from './openapi/validate/response';
    export { performTransfer } from './http/transfer';
    export { numberLines } from './http/parse/source-text';`;
  const stdin = { contents, resolveDir: join(ROOT, 'src') };
  const [{ text }] = buildSync({
    stdin,
    bundle: true,
    platform: 'browser',
    globalName: 'bundle',
    write: false,
  }).outputFiles;
  const bundle = runInNewContext(`${text}; bundle`, { TextEncoder, TextDecoder, URL, btoa, atob });
  const block = bundle.numberLines(`echo é | base64 | curl -u a:b "$API_URL/search?q=a&limit=51" -H @-`, 1);
  expect(bundle.checkShellBlock(block, [api]).problems).toMatchObject([
    { line: 1, message: expect.stringContaining('at most 50') },
  ]);
});
