import { getCurrentModel, selectServer, setCredential } from '../../../src/browser/request-builder/actions';
import { getBodyInput } from '../../../src/browser/request-builder/body';
import { listBodyErrors } from '../../../src/browser/request-builder/body-errors';
import { getBaseUrl } from '../../../src/browser/request-builder/connection';
import { listParameterErrors, listParameterFields } from '../../../src/browser/request-builder/parameters';
import { assertValidInputs, toHttpRequest } from '../../../src/browser/request-builder/request';
import { sendRequest } from '../../../src/browser/request-builder/send';
import { getHeader } from '../../../src/http/headers';
import { createBuilderModel } from '../../support/builder-model';

const STRING = { type: 'string' };
const FILE = { type: 'string', format: 'binary' };
const INTEGERS = { type: 'array', items: { type: 'integer' } };

const withFormState = (model, changes) => ({ ...model, formState: { ...model.formState, ...changes } });
const listMessages = (errors) => errors.map(({ message }) => message);

async function createBodyModel(type, media, bodyState = {}) {
  const model = await createBuilderModel({ requestBody: { required: true, content: { [type]: media } } });
  return withFormState(model, { bodies: { 0: bodyState } });
}

async function createParameterModel(parameter, text) {
  const model = await createBuilderModel({ parameters: [{ name: 'q', in: 'query', ...parameter }] });
  return withFormState(model, { parameterTexts: { 'query q': text } });
}

function createSecuredModel(scheme) {
  const components = { securitySchemes: { auth: scheme } };
  return createBuilderModel({ security: [{ auth: [] }] }, { components });
}

test.each([
  ['image/*', 'image/png', 'image/png'],
  ['image/*', 'image/webp', 'image/webp'],
  ['image/*', '', 'image/png'],
  ['*/*', 'application/pdf', 'application/pdf'],
  ['application/octet-stream', 'image/png', 'application/octet-stream'],
])('for a body of %s, a file of type "%s" is sent as %s', async (mediaType, type, expected) => {
  const files = { '': [new File(['x'], 'a', { type })] };
  const model = await createBodyModel(mediaType, { schema: FILE }, { files });
  expect(getHeader(toHttpRequest(model).headers, 'content-type')).toBe(expected);
});

test.each([
  [INTEGERS, '1,2', '1,2', []],
  [INTEGERS, '12345678901234567891', '12345678901234567891', []],
  [INTEGERS, '["1"]', '"1"', ['ids[0] must be integer']],
  [INTEGERS, '1,x', '1,"x"', ['ids[1] must be integer']],
  [{ type: 'array', items: STRING }, '1,2', '"1","2"', []],
  [{ type: 'integer' }, '5', '5', []],
])('a JSON part with the schema %j sends %s as it is validated', async (schema, text, expected, errors) => {
  const media = {
    schema: { properties: { ids: schema } },
    encoding: { ids: { contentType: 'application/json' } },
  };
  const model = await createBodyModel('multipart/form-data', media, { fields: { ids: text } });
  const items = toHttpRequest(model).body.parts.map((part) => part.text.replace(/^\[|\]$/g, ''));
  expect(items.join()).toBe(expected);
  expect(listMessages(listBodyErrors(model, getBodyInput(model)))).toEqual(errors);
});

test('only a required file that is not chosen prevents sending', async () => {
  const schema = { required: ['photo'], properties: { photo: FILE, scan: FILE } };
  const media = { schema, example: { photo: 'a.png', scan: 'b.png' } };
  const empty = await createBodyModel('multipart/form-data', media);
  expect(() => assertValidInputs(empty)).toThrow('Choose the file to send.');
  const model = withFormState(empty, { bodies: { 0: { files: { photo: [new File(['x'], 'c.png')] } } } });
  assertValidInputs(model);
  expect(toHttpRequest(model).body.parts.map(({ name }) => name)).toEqual(['photo']);
});

describe.each([
  { oneOf: [STRING, { type: 'array', items: STRING }] },
  { anyOf: [{ type: 'array', items: STRING }, STRING] },
  { type: ['string', 'array'], items: STRING },
])('a parameter with the schema %j', (schema) => {
  test.each([
    ['a', '?q=a'],
    ['a, b', '?q=a&q=b'],
    ['["a", "b"]', '?q=a&q=b'],
    ['["a,b"]', '?q=a%2Cb'],
    ['[a', '?q=%5Ba'],
  ])('sends %s as %s', async (text, expected) => {
    const model = await createParameterModel({ schema }, text);
    expect(new URL(toHttpRequest(model).url).search).toBe(expected);
    expect(listParameterErrors(model, listParameterFields(model)[0])).toEqual([]);
  });
});

test.each([
  [{ content: { 'application/json': { schema: INTEGERS } } }, '["1"]', 'q[0] must be integer'],
  [{ schema: { type: 'integer', format: 'int32' } }, '2147483648', 'q must be at most 2147483647'],
])('the parameter %j rejects %s', async (parameter, text, expected) => {
  const model = await createParameterModel(parameter, text);
  expect(listMessages(listParameterErrors(model, listParameterFields(model)[0]))).toEqual([expected]);
});

test.each([
  ['bearer', 'abc', 'Bearer abc'],
  ['bearer', 'Bearer abc', 'Bearer abc'],
  ['bearer', ' bearer  abc ', 'Bearer abc'],
  ['bearer', 'Authorization: Bearer abc', 'Bearer abc'],
  ['bearer', 'Bearerabc', 'Bearer Bearerabc'],
  ['basic', 'a:b', 'Basic YTpi'],
  ['basic', 'Basic YTpi', 'Basic YTpi'],
  ['basic', 'Basic w6k6Yg==', 'Basic w6k6Yg=='],
  [undefined, 'Bearer abc', 'Bearer abc'],
])('the %s credential "%s" is sent as "%s"', async (scheme, text, expected) => {
  const apiKey = { type: 'apiKey', in: 'header', name: 'Authorization' };
  const model = await createSecuredModel(scheme ? { type: 'http', scheme } : apiKey);
  setCredential(model, 'auth', text);
  expect(getHeader(toHttpRequest(getCurrentModel(model)).headers, 'authorization')).toBe(expected);
});

test.each([
  ['a typed base URL', { index: 0, variables: {}, customUrl: 'http://localhost:1' }, 'http://localhost:1/'],
  ['a selected server', { index: 1, variables: {} }, 'https://test.example.com/v2'],
  ['a server variable', { index: 0, variables: { region: 'us' } }, 'https://us.example.com/v2'],
])('%s applies to another version of the API', async (_, choice, expected) => {
  const createVersion = (version) =>
    createBuilderModel({
      servers: [
        { url: `https://{region}.example.com/${version}`, variables: { region: { default: 'eu' } } },
        { url: `https://test.example.com/${version}` },
      ],
    });
  const first = await createVersion('v1');
  selectServer(first, choice);
  const { connection } = getCurrentModel(first);
  expect(getBaseUrl({ ...(await createVersion('v2')), connection })).toBe(expected);
});

test('Stop during a token refresh sends nothing, and keeps the refreshed token', async () => {
  const model = await createSecuredModel({ type: 'http', scheme: 'bearer' });
  const refresh = Promise.withResolvers();
  setCredential(model, 'auth', 'old', { expiresAt: 1, scopes: [], renew: () => refresh.promise });
  const sending = sendRequest(model);
  getCurrentModel(model).formState.abort();
  await sending;
  refresh.resolve({ accessToken: 'new', scopes: [] });
  await refresh.promise;
  const { formState, connection } = getCurrentModel(model);
  expect(formState.result.message).toBe('Nothing was sent. Stopped while refreshing the token.');
  expect(connection.credentials.auth).toBe('new');
});
