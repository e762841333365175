import { createJsonContent, createObjectSchema, createSchemaRef, createSpec } from './specs';

export const createPathParameter = (name, schema = { type: 'string' }) => ({
  name,
  in: 'path',
  required: true,
  schema,
});
export const createQueryParameter = (name, schema) => ({ name, in: 'query', schema });
export const createResponse = (schema, rest) => ({
  description: 'A response.',
  ...(schema && createJsonContent(schema)),
  ...rest,
});
export const createRequestBody = (schema) => ({ required: true, ...createJsonContent(schema) });

const STRING = { type: 'string' };
const PET = createSchemaRef('Pet');
const NOTE = createSchemaRef('Note');
const ERRORS = Object.fromEntries(
  [400, 404, 409].map((status) => [status, createResponse(createSchemaRef('Error'))]),
);
const wrap = (data) => createObjectSchema({ data });

export const REX = {
  id: 7,
  name: 'Rex',
  status: 'available',
  createdAt: '2026-03-02T09:00:00Z',
  updatedAt: '2026-03-02T09:00:00Z',
};

/** Pets have server-made ids, their notes have an envelope, and owners have names that the client chooses. */
export const PET_STORE = createSpec(
  {
    '/pets': {
      get: {
        parameters: [
          createQueryParameter('limit', { type: 'integer', minimum: 1 }),
          createQueryParameter('cursor', STRING),
          createQueryParameter('status', { enum: ['available', 'sold'] }),
        ],
        responses: {
          200: createResponse(
            createObjectSchema(
              {
                pets: { type: 'array', items: PET },
                total: { type: 'integer' },
                nextCursor: { type: ['string', 'null'] },
              },
              { example: { pets: [REX], total: 99, nextCursor: 'abc' } },
            ),
          ),
          ...ERRORS,
        },
      },
      post: { requestBody: createRequestBody(PET), responses: { 201: createResponse(PET), ...ERRORS } },
    },
    '/pets/{petId}': {
      parameters: [createPathParameter('petId', { type: 'integer' })],
      get: { responses: { 200: createResponse(PET), ...ERRORS } },
      patch: {
        requestBody: { content: { 'application/json': {}, 'application/json-patch+json': {} } },
        responses: { 200: createResponse(PET), ...ERRORS },
      },
      delete: { responses: { 204: createResponse(), ...ERRORS } },
    },
    '/pets/{petId}/notes': {
      parameters: [createPathParameter('petId', { type: 'integer' })],
      get: { responses: { 200: createResponse(wrap({ type: 'array', items: NOTE })), ...ERRORS } },
      post: {
        requestBody: createRequestBody(wrap(NOTE)),
        responses: { 201: createResponse(wrap(NOTE)), ...ERRORS },
      },
    },
    '/pets/{petId}/notes/{noteId}': {
      parameters: [createPathParameter('petId', { type: 'integer' }), createPathParameter('noteId')],
      get: { responses: { 200: createResponse(wrap(NOTE)), ...ERRORS } },
    },
    '/owners': {
      post: {
        requestBody: createRequestBody(createSchemaRef('Owner')),
        responses: { 201: createResponse(), ...ERRORS },
      },
    },
    '/owners/{username}': {
      parameters: [createPathParameter('username')],
      get: { responses: { 200: createResponse(createSchemaRef('Owner')) } },
      delete: { responses: { 204: createResponse() } },
    },
  },
  {
    Pet: createObjectSchema(
      {
        id: { type: 'integer', readOnly: true },
        name: STRING,
        status: { enum: ['available', 'sold'], default: 'available' },
        chipCode: { ...STRING, writeOnly: true },
        createdAt: { ...STRING, format: 'date-time', readOnly: true },
        updatedAt: { ...STRING, format: 'date-time', readOnly: true },
      },
      { required: ['id', 'name'], example: REX },
    ),
    Note: createObjectSchema({
      id: { ...STRING, readOnly: true, pattern: '^note_[0-9a-f]{6}$', example: 'note_4f2a91' },
      petId: { type: 'integer', readOnly: true },
      text: STRING,
    }),
    Owner: createObjectSchema({ username: STRING, city: STRING }, { required: ['username'] }),
    Error: createObjectSchema({
      code: { type: 'integer' },
      message: STRING,
      errors: { type: 'array', items: createObjectSchema({ field: STRING, message: STRING }) },
    }),
  },
  { servers: [{ url: 'https://pets.example.com/v1' }] },
);
