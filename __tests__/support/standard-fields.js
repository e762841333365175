// Each field of each object in Swagger 2.0, OpenAPI 3.0 to 3.2 and JSON Schema 2020-12, with a value for it.
// A row is `field: [value, what else its object needs]`. Fields that a base document must have are left out.
const createText = (word) => `Zebra ${word}`;
const url = 'https://example.com/zebra';
const docs = { url };
const ok = { 200: { description: 'Zebra' } };
const createJsonContent = (schema = { type: 'boolean' }) => ({ 'application/json': { schema } });
const operation = { responses: ok };
const object = { type: 'object', properties: { a: { type: 'string' }, b: { type: 'string' } } };
const list = { type: 'array', items: { type: 'string' } };
const number = { type: 'number' };
const repeatRow = (names, row) => Object.fromEntries(names.split(' ').map((name) => [name, row]));
const createTextRows = (names) =>
  Object.fromEntries(names.split(' ').map((name) => [name, [createText(name)]]));

const LIMITS = {
  ...repeatRow('multipleOf maximum minimum', [7, number]),
  ...repeatRow('maxLength minLength', [7, { type: 'string' }]),
  ...repeatRow('maxItems minItems', [2, list]),
  uniqueItems: [true, list],
  pattern: ['^zebra$', { type: 'string' }],
  format: ['uuid', { type: 'string' }],
  enum: [['zebra'], { type: 'string' }],
  default: ['zebra', { type: 'string' }],
  items: [number, list],
};
const FLAG_LIMITS = {
  exclusiveMaximum: [true, { ...number, maximum: 7 }],
  exclusiveMinimum: [true, { ...number, minimum: 7 }],
};
const SCHEMA = {
  ...LIMITS,
  ...createTextRows('title description'),
  ...repeatRow('maxProperties minProperties', [1, object]),
  ...repeatRow('allOf', [[number]]),
  type: ['boolean'],
  required: [['a'], object],
  properties: [{ zebra: number }],
  additionalProperties: [number, object],
  readOnly: [true],
  example: ['zebra'],
  externalDocs: [docs],
  xml: [{ name: 'zebra' }],
};
const SCHEMA_3 = {
  ...SCHEMA,
  ...repeatRow('oneOf anyOf', [[number, list]]),
  ...repeatRow('writeOnly deprecated', [true]),
  not: [number],
  discriminator: [{ propertyName: 'a' }, { oneOf: [{ $ref: '#/components/schemas/Cat' }, object] }],
};
const SCHEMA_2020 = {
  ...SCHEMA_3,
  ...repeatRow('exclusiveMaximum exclusiveMinimum', [7, number]),
  ...repeatRow('maxContains minContains', [2, { ...list, contains: { const: 'a' } }]),
  ...repeatRow('then else', [{ required: ['b'] }, { ...object, if: { required: ['a'] } }]),
  if: [{ required: ['a'] }, { ...object, then: { required: ['b'] } }],
  const: ['zebra'],
  examples: [['zebra']],
  prefixItems: [[number], list],
  contains: [{ const: 'zebra' }, list],
  unevaluatedItems: [false, { type: 'array', prefixItems: [number] }],
  unevaluatedProperties: [false, object],
  patternProperties: [{ '^z': number }, object],
  propertyNames: [{ pattern: '^[a-z]$' }, object],
  dependentRequired: [{ a: ['b'] }, object],
  dependentSchemas: [{ a: { required: ['b'] } }, object],
  contentEncoding: ['base64', { type: 'string' }],
  contentMediaType: ['image/png', { type: 'string' }],
  contentSchema: [object, { type: 'string', contentMediaType: 'application/json' }],
  $ref: ['#/components/schemas/Cat'],
  $dynamicRef: ['#zebra', { $defs: { z: { $dynamicAnchor: 'zebra', ...number } } }],
  $defs: [{ z: number }, { $ref: '#/components/schemas/Pet/properties/field/$defs/z' }],
  $anchor: ['zebra', { type: 'array', items: { $ref: '#zebra' } }],
  $dynamicAnchor: ['zebra', { type: 'array', items: { $dynamicRef: '#zebra' } }],
  $id: [url, { type: 'array', items: { $ref: url } }],
  $schema: ['https://example.com/dialect'],
  $vocabulary: [{ [url]: true }],
};
const XML = {
  name: ['zebra'],
  prefix: ['z'],
  namespace: [url],
  attribute: [true],
};
const COMMON = {
  info: {
    ...createTextRows('title version description'),
    termsOfService: [url],
    contact: [{ url }],
    license: [{ name: 'Zebra' }],
  },
  contact: { ...createTextRows('name'), url: [url], email: ['zebra@example.com'] },
  license: { ...createTextRows('name'), url: [url] },
  tag: { ...createTextRows('description'), externalDocs: [docs] },
  externalDocs: { ...createTextRows('description'), url: [url] },
  xml: XML,
  listXml: { wrapped: [true] },
};
const OPERATION = {
  ...createTextRows('summary description'),
  operationId: ['zebra'],
  tags: [['Zebra']],
  externalDocs: [docs],
  deprecated: [true],
  security: [[]],
  responses: [{ 404: { description: 'Zebra' } }],
};
const ROOT = { externalDocs: [docs], security: [[]], tags: [[{ name: 'Pets', description: 'Zebra' }]] };

const header2 = { name: 'z', in: 'header', type: 'string' };
const SWAGGER = {
  ...COMMON,
  root: {
    ...ROOT,
    host: ['zebra.example.com'],
    basePath: ['/zebra'],
    schemes: [['http']],
    ...repeatRow('consumes produces', [['text/zebra']]),
  },
  pathItem: { ...repeatRow('get put delete options head patch', [operation]), parameters: [[header2]] },
  operation: {
    ...OPERATION,
    ...repeatRow('consumes produces', [['text/zebra']]),
    schemes: [['http']],
    parameters: [[header2]],
  },
  parameter: {
    ...LIMITS,
    ...FLAG_LIMITS,
    ...createTextRows('name description'),
    ...repeatRow('required allowEmptyValue', [true]),
    in: ['header'],
    type: ['boolean'],
    collectionFormat: ['pipes', list],
  },
  response: {
    ...createTextRows('description'),
    schema: [number],
    headers: [{ Z: number }],
    examples: [{ 'application/json': { z: 1 } }],
  },
  header: {
    ...LIMITS,
    ...FLAG_LIMITS,
    ...createTextRows('description'),
    type: ['boolean'],
    collectionFormat: ['pipes', list],
  },
  scheme: { ...createTextRows('description'), name: ['Zebra'], in: ['query'] },
  flow: { ...repeatRow('authorizationUrl tokenUrl', [url]), scopes: [{ zebra: 'Stripes' }] },
  schema: { ...SCHEMA, ...FLAG_LIMITS },
  base: { discriminator: ['kind'] },
};

const header3 = { name: 'z', in: 'header', schema: number };
const servers = [[{ url }]];
const VALUE = {
  ...createTextRows('description'),
  ...repeatRow('required deprecated', [true]),
  schema: [number],
  content: [createJsonContent(), { schema: undefined }],
  example: ['zebra'],
  examples: [{ z: { value: 'zebra' } }],
};
const V3_0 = {
  ...COMMON,
  root: { ...ROOT, servers },
  server: { ...createTextRows('description'), url: [url], variables: [{ region: { default: 'zebra' } }] },
  variable: { ...createTextRows('description'), default: ['zebra'], enum: [['eu', 'zebra']] },
  pathItem: {
    ...repeatRow('get put delete options head patch trace', [operation]),
    ...createTextRows('summary description'),
    servers,
    parameters: [[header3]],
  },
  operation: {
    ...OPERATION,
    servers,
    parameters: [[header3]],
    requestBody: [{ content: createJsonContent() }],
    callbacks: [{ zebra: { '{$request.body#/url}': { post: operation } } }],
  },
  parameter: {
    ...VALUE,
    ...createTextRows('name'),
    ...repeatRow('allowEmptyValue allowReserved', [true]),
    in: ['cookie'],
    style: ['pipeDelimited', { schema: list }],
    explode: [false, { schema: list }],
  },
  requestBody: { ...createTextRows('description'), required: [true], content: [createJsonContent()] },
  media: { schema: [number], example: [{ z: 1 }], examples: [{ z: { value: { z: 1 } } }] },
  form: { encoding: [{ a: { contentType: 'text/zebra' } }] },
  encoding: {
    contentType: ['text/zebra'],
    headers: [{ Z: { schema: number } }],
    style: ['pipeDelimited'],
    explode: [false],
    allowReserved: [true],
  },
  response: {
    ...createTextRows('description'),
    headers: [{ Z: { schema: number } }],
    content: [createJsonContent()],
    links: [{ z: { operationId: 'listCats' } }],
  },
  header: { ...VALUE, explode: [true, { schema: object }] },
  example: { ...createTextRows('summary description value'), externalValue: [url, { value: undefined }] },
  link: {
    ...createTextRows('description requestBody'),
    operationRef: ['#/paths/~1cats/get', { operationId: undefined }],
    operationId: ['listCats'],
    parameters: [{ q: '$response.body#/zebra' }],
    server: [{ url }],
  },
  scheme: { ...createTextRows('description'), name: ['Zebra'], in: ['query'] },
  httpScheme: { scheme: ['basic'], bearerFormat: ['Zebra'] },
  openIdScheme: { openIdConnectUrl: [url] },
  flows: {
    ...repeatRow('password clientCredentials', [{ tokenUrl: url, scopes: {} }]),
    implicit: [{ authorizationUrl: url, scopes: {} }],
  },
  flow: { ...repeatRow('authorizationUrl tokenUrl refreshUrl', [url]), scopes: [{ zebra: 'Stripes' }] },
  discriminator: { propertyName: ['zebra'], mapping: [{ zebra: 'Cat' }] },
  schema: { ...SCHEMA_3, ...FLAG_LIMITS, nullable: [true, number] },
};

const V3_1 = {
  ...V3_0,
  root: {
    ...V3_0.root,
    webhooks: [{ zebra: { post: operation } }],
    jsonSchemaDialect: ['https://example.com/dialect'],
  },
  info: { ...V3_0.info, ...createTextRows('summary') },
  license: { ...V3_0.license, identifier: ['Zlib'] },
  reference: createTextRows('summary description'),
  schema: SCHEMA_2020,
};

const V3_2 = {
  ...V3_1,
  root: {
    ...V3_1.root,
    $self: [
      url,
      {
        webhooks: {
          added: { post: { parameters: [{ name: 'q', in: 'query', schema: { $ref: `${url}#/x-target` } }] } },
        },
        'x-target': { type: 'integer' },
      },
    ],
  },
  server: { ...V3_1.server, name: ['zebra'] },
  tag: { ...V3_1.tag, ...createTextRows('summary'), parent: ['Cats'], kind: ['audience'] },
  pathItem: { ...V3_1.pathItem, query: [operation], additionalOperations: [{ COPY: operation }] },
  parameter: {
    ...V3_1.parameter,
    in: [
      'querystring',
      { schema: undefined, content: { 'application/x-www-form-urlencoded': { schema: object } } },
    ],
    style: ['cookie', { in: 'cookie' }],
  },
  media: { ...V3_1.media, ...createTextRows('description'), itemSchema: [number, { schema: undefined }] },
  parts: { prefixEncoding: [[{ contentType: 'text/zebra' }]], itemEncoding: [{ contentType: 'text/zebra' }] },
  encoding: {
    ...V3_1.encoding,
    encoding: [{ z: { contentType: 'text/zebra' } }],
    prefixEncoding: [[{ contentType: 'text/zebra' }]],
    itemEncoding: [{ contentType: 'text/zebra' }],
  },
  response: { ...V3_1.response, ...createTextRows('summary') },
  example: { ...V3_1.example, ...repeatRow('dataValue serializedValue', ['zebra', { value: undefined }]) },
  scheme: { ...V3_1.scheme, deprecated: [true] },
  oauthScheme: { oauth2MetadataUrl: [url] },
  flows: { ...V3_1.flows, deviceAuthorization: [{ deviceAuthorizationUrl: url, tokenUrl: url, scopes: {} }] },
  discriminator: { ...V3_1.discriminator, defaultMapping: ['Cat'] },
  xml: { ...XML, nodeType: ['cdata'] },
};

export const FIELDS = { '2.0': SWAGGER, '3.0.3': V3_0, '3.1.0': V3_1, '3.2.0': V3_2 };

/** A document of a version, and each of its objects by its name above. */
export function createDocument(version) {
  const isOld = version === '2.0';
  const directory = isOld ? '#/definitions' : '#/components/schemas';
  const objects = {
    contact: { name: 'Pets' },
    license: { name: 'MIT' },
    tag: { name: 'Pets' },
    externalDocs: { url: 'https://example.com' },
    schema: {},
    xml: {},
    listXml: {},
    encoding: {},
    variable: { default: 'eu' },
    example: { value: 'a' },
    link: { operationId: 'dropCats' },
    discriminator: { propertyName: 'kind' },
    scheme: { type: 'apiKey', name: 'Key', in: 'header' },
    httpScheme: { type: 'http', scheme: 'bearer' },
    openIdScheme: { type: 'openIdConnect', openIdConnectUrl: 'https://example.com' },
    flow: { authorizationUrl: 'https://example.com/a', tokenUrl: 'https://example.com/t', scopes: {} },
    reference: { $ref: '#/components/examples/One' },
  };
  const typed = isOld ? { type: 'string' } : { schema: { type: 'string' } };
  const pet = { $ref: `${directory}/Pet` };
  const schemas = {
    Pet: {
      type: 'object',
      properties: {
        field: objects.schema,
        name: { type: 'string', xml: objects.xml },
        toys: { ...list, xml: objects.listXml },
      },
    },
    Cat: { type: 'object', properties: { kind: { type: 'string' } } },
  };
  Object.assign(objects, {
    parameter: { name: 'q', in: 'query', ...typed },
    header: { ...typed },
    media: { schema: pet },
  });
  objects.info = { title: 'Pets', version: '1', contact: objects.contact, license: objects.license };
  objects.response = { description: 'Done', headers: { Count: objects.header } };
  objects.operation = {
    operationId: 'addPet',
    tags: ['Pets'],
    externalDocs: objects.externalDocs,
    parameters: [objects.parameter],
    responses: { 200: objects.response },
  };
  objects.pathItem = { post: objects.operation };
  const cats = { operationId: 'listCats', tags: ['Cats'], responses: { 200: { description: 'Done' } } };
  objects.root = {
    info: objects.info,
    tags: [objects.tag, { name: 'Cats' }],
    security: [{ key: [] }],
    paths: {
      '/pets': objects.pathItem,
      '/cats': { get: cats, delete: { ...operation, operationId: 'dropCats' } },
    },
  };
  if (isOld) {
    objects.base = schemas.Cat;
    schemas.Tabby = { allOf: [{ $ref: `${directory}/Cat` }] };
    Object.assign(objects.flow, { type: 'oauth2', flow: 'accessCode' });
    Object.assign(cats, {
      produces: ['application/xml'],
      responses: { 200: { description: 'Done', schema: pet } },
    });
    objects.operation.parameters.push({ name: 'body', in: 'body', schema: pet });
    objects.response.schema = pet;
    Object.assign(objects.root, {
      swagger: version,
      host: 'example.com',
      definitions: schemas,
      securityDefinitions: { key: objects.scheme, oauth: objects.flow },
    });
    return objects;
  }
  schemas.Either = { oneOf: [pet, { $ref: `${directory}/Cat` }], discriminator: objects.discriminator };
  objects.form = { schema: { properties: { a: list } }, encoding: { a: objects.encoding } };
  objects.parts = { schema: list };
  objects.flows = { authorizationCode: objects.flow };
  objects.oauthScheme = { type: 'oauth2', flows: objects.flows };
  objects.server = { url: 'https://{region}.example.com', variables: { region: objects.variable } };
  objects.requestBody = {
    content: {
      'application/json': objects.media,
      'multipart/form-data': objects.form,
      'multipart/mixed': objects.parts,
    },
  };
  objects.operation.requestBody = objects.requestBody;
  objects.response.links = { again: objects.link };
  cats.responses[200].content = {
    'application/xml': { schema: pet },
    'text/plain': { examples: { one: objects.example, two: objects.reference } },
  };
  const securitySchemes = {
    key: objects.scheme,
    http: objects.httpScheme,
    openId: objects.openIdScheme,
    oauth: objects.oauthScheme,
  };
  Object.assign(objects.root, {
    openapi: version,
    servers: [objects.server],
    components: { schemas, securitySchemes, examples: { One: { value: 'b' } } },
  });
  return objects;
}
