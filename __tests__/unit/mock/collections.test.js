import { createMockState } from '../../../src/mock';
import { MOCK_LIMITS } from '../../../src/mock/limits';
import { createMockClient } from '../../support/mock';
import {
  createPathParameter,
  createQueryParameter,
  createRequestBody,
  createResponse,
  PET_STORE,
  REX,
} from '../../support/pet-store';
import {
  createObjectSchema,
  createSchemaRef,
  createSpec,
  loadApiModel,
  loadSpec,
  loadSpecs,
} from '../../support/specs';

const STRING = { type: 'string' };
let api;
let send;
beforeAll(async () => (api = await loadApiModel(PET_STORE)));
beforeEach(() => (send = createMockClient(api)));

const listNames = (query = '') => send(`GET /pets${query}`).body.pets.map(({ name }) => name);
const createClient = async (paths, schemas) =>
  createMockClient(await loadApiModel(createSpec(paths, schemas)));

test('a created item can be read, listed, updated and deleted, and is then 404', () => {
  const created = send('POST /v1/pets', { name: 'Tom', chipCode: 'secret', id: 1 });
  const time = '2026-03-03T00:00:01Z';
  expect(created).toMatchObject({ status: 201, headers: { Location: '/v1/pets/8' } });
  expect(created.body).toEqual({ id: 8, name: 'Tom', status: 'available', createdAt: time, updatedAt: time });
  expect(send('GET /pets/8').body).toEqual(created.body);
  expect(send('GET /pets').body).toEqual({ pets: [REX, created.body], total: 2, nextCursor: null });
  const updated = { ...created.body, status: 'sold', updatedAt: '2026-03-03T00:00:02Z' };
  expect(send('PATCH /pets/8', { status: 'sold', id: 9 }).body).toEqual(updated);
  expect(send('GET /pets/8').body).toEqual(updated);
  expect(send('DELETE /pets/8').status).toBe(204);
  expect(
    [send('GET /pets/8'), send('PATCH /pets/8', {}), send('DELETE /pets/8')].map(({ status }) => status),
  ).toEqual([404, 404, 404]);
  expect(listNames()).toEqual(['Rex']);
});

test("a collection starts with the spec's examples, which can be changed, and any other id is 404", () => {
  expect(send('GET /pets/7').body).toEqual(REX);
  expect(send('GET /pets/999')).toMatchObject({
    status: 404,
    body: { code: 404, message: 'There is no item at /pets/999.' },
  });
  send('PATCH /pets/7', { name: 'Max' });
  expect(listNames()).toEqual(['Max']);
  send('DELETE /pets/7');
  expect(listNames()).toEqual([]);
});

test('a value that the response schema rejects is not returned', () => {
  expect(send('PATCH /pets/7', { status: 'lost', name: 'Max' }).body).toMatchObject({
    name: 'Max',
    status: 'available',
  });
});

test('a JSON Patch is applied, and one that does not apply is rejected', () => {
  const headers = { 'Content-Type': 'application/json-patch+json' };
  send('POST /pets', { name: 'Tom' });
  expect(send('PATCH /pets/8', [{ op: 'replace', path: '/name', value: 'Max' }], headers).body.name).toBe(
    'Max',
  );
  expect(send('PATCH /pets/8', [{ op: 'test', path: '/name', value: 'Tom' }], headers).status).toBe(400);
  expect(send('PATCH /pets/8', [{ op: 'add', path: '/__proto__/a', value: 1 }], headers).status).toBe(400);
});

test('a nested collection with an envelope belongs to its parent, and is deleted with it', () => {
  send('POST /pets', { name: 'Tom' });
  expect(send('GET /pets/8/notes').body).toEqual({ data: [] });
  const { data: note } = send('POST /pets/8/notes', { data: { text: 'Bites.' } }).body;
  expect(note).toEqual({ id: expect.stringMatching(/^note_[0-9a-f]{6}$/), petId: 8, text: 'Bites.' });
  expect(send('GET /pets/8/notes').body).toEqual({ data: [note] });
  expect(send(`GET /pets/8/notes/${note.id}`).body).toEqual({ data: note });
  expect(send(`GET /pets/7/notes/${note.id}`).status).toBe(404);
  expect(send('GET /pets/999/notes').status).toBe(404);
  send('DELETE /pets/8');
  expect(send(`GET /pets/8/notes/${note.id}`).status).toBe(404);
});

test.each(['ann', '__proto__', 'a/b', '{}'])(
  'the client-chosen id %s conflicts with itself, and is 404 once deleted',
  (username) => {
    const path = `/owners/${encodeURIComponent(username)}`;
    expect(send('POST /owners', { username, city: 'Oslo' }).status).toBe(201);
    expect(send('POST /owners', { username }).status).toBe(409);
    expect(send(`GET ${path}`).body).toEqual({ username, city: 'Oslo' });
    send(`DELETE ${path}`);
    expect(send(`GET ${path}`)).toMatchObject({
      status: 404,
      headers: { 'Content-Type': 'application/problem+json' },
    });
  },
);

test('a list obeys its limit, its cursor and its filters', () => {
  for (const name of ['A', 'B', 'C'])
    send('POST /pets', { name, status: name === 'B' ? 'sold' : 'available' });
  const { total, nextCursor } = send('GET /pets?limit=2').body;
  expect([total, listNames('?limit=2'), listNames('?status=sold')]).toEqual([4, ['Rex', 'A'], ['B']]);
  send(`DELETE /pets/${nextCursor}`);
  expect(send(`GET /pets?limit=2&cursor=${nextCursor}`).body).toMatchObject({
    pets: [{ name: 'B' }, { name: 'C' }],
    nextCursor: null,
  });
});

test('the same requests get the same responses, also from a state that was serialized', () => {
  const createNote = (client) => client('POST /pets/7/notes', { data: { text: 'Bites.' } });
  const state = createMockState();
  expect(createNote(createMockClient(api, state))).toEqual(createNote(send));
  expect(createNote(createMockClient(api, JSON.parse(JSON.stringify(state))))).toEqual(createNote(send));
});

test('a full state rejects a new item with 507, and a deletion frees space', () => {
  const state = createMockState();
  const client = createMockClient(api, state);
  const pet = { name: 'x'.repeat(1000) };
  client('POST /pets', pet);
  state.size = MOCK_LIMITS.stateSize;
  expect(client('POST /pets', { name: 'Tom' }).status).toBe(507);
  client('DELETE /pets/8');
  expect(client('POST /pets', { name: 'Tom' }).status).toBe(201);
});

test('an operation outside any collection returns its example, with the values of the request', async () => {
  const schema = createObjectSchema({
    from_city: STRING,
    weight: { type: 'number' },
    price: { type: 'number', example: 12 },
  });
  const client = await createClient({
    '/quotes/{fromCity}/compute': {
      post: {
        parameters: [createPathParameter('fromCity')],
        requestBody: createRequestBody({}),
        responses: { 200: createResponse(schema) },
      },
    },
  });
  expect(client('POST /quotes/Oslo/compute', { weight: 3, price: 'free', other: 1 }).body).toEqual({
    from_city: 'Oslo',
    weight: 3,
    price: 12,
  });
});

test('a singleton keeps what is put', async () => {
  const schema = createObjectSchema({ theme: STRING });
  const client = await createClient({
    '/settings': {
      get: { responses: { 200: createResponse(schema) } },
      put: { requestBody: createRequestBody(schema), responses: { 204: createResponse() } },
    },
  });
  client('PUT /settings', { theme: 'dark' });
  expect(client('GET /settings').body).toEqual({ theme: 'dark' });
});

describe('where paths do not show the collection', () => {
  const JOB = createSchemaRef('Job');
  const SCHEMAS = {
    Job: createObjectSchema({
      handle: { ...STRING, example: 'j1' },
      title: STRING,
      state: { enum: ['open', 'archived'] },
    }),
  };
  const createPaths = (submit, item) => ({
    '/submit': {
      post: {
        requestBody: createRequestBody(createObjectSchema({ title: STRING })),
        responses: { 200: createResponse(JOB) },
        ...submit,
      },
    },
    '/jobs': {
      get: {
        parameters: [createQueryParameter('state', STRING)],
        responses: { 200: createResponse({ type: 'array', items: JOB }) },
      },
    },
    '/jobs/{ref}': {
      parameters: [createPathParameter('ref')],
      get: { operationId: 'getJob', responses: { 200: createResponse(JOB) } },
      ...item,
    },
  });
  const HINT = { 'x-refbook-mock': { action: 'create', collection: '/jobs/{ref}', idField: 'handle' } };
  function expectCreation(client) {
    const { body } = client('POST /submit', { title: 'Print' });
    expect(client(`GET /jobs/${body.handle}`).body).toEqual({
      handle: expect.not.stringMatching(/^j1$/),
      title: 'Print',
      state: 'open',
    });
    return body.handle;
  }

  test('a link names the operation that creates, and the id', async () => {
    const links = { job: { operationId: 'getJob', parameters: { ref: '$response.body#/handle' } } };
    expectCreation(
      await createClient(createPaths({ responses: { 200: createResponse(JOB, { links }) } }), SCHEMAS),
    );
  });

  test('an overlay can add the extension', async () => {
    const overlay = {
      overlay: '1.0.0',
      info: { title: 'Mock', version: '1' },
      actions: [{ target: "$.paths['/submit'].post", update: HINT }],
    };
    const files = { 'openapi/api.yaml': createSpec(createPaths(), SCHEMAS), 'openapi/mock.yaml': overlay };
    const loaded = await loadSpecs(files, {
      openapi: { spec: 'openapi/api.yaml', overlays: ['openapi/mock.yaml'] },
    });
    expectCreation(createMockClient(loaded.api));
  });

  test('a deletion that sets a field keeps the item for a list that filters by it', async () => {
    const remove = { 'x-refbook-mock': { set: { state: 'archived' } }, responses: { 204: createResponse() } };
    const client = await createClient(createPaths(HINT, { delete: remove }), SCHEMAS);
    const handle = expectCreation(client);
    client(`DELETE /jobs/${handle}`);
    expect([client(`GET /jobs/${handle}`).status, client('GET /jobs').body.length]).toEqual([404, 1]);
    expect(client('GET /jobs?state=archived').body).toEqual([{ handle, title: 'Print', state: 'archived' }]);
  });

  test.each([
    [{ action: 'make' }, /x-refbook-mock is ignored\. action: /],
    [{ collection: '/job/{ref}' }, /collection: "\/job\/\{ref\}" is not a path of the spec/],
  ])('the invalid extension %j is reported', async (hint, message) => {
    const { messages } = await loadSpec(createSpec(createPaths({ 'x-refbook-mock': hint }), SCHEMAS));
    expect(messages).toEqual([expect.stringMatching(message)]);
  });
});
