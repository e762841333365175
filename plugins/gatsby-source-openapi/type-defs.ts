import type { CreateSchemaCustomizationArgs } from 'gatsby';

/** Each field's definition, and its description. */
type Fields = Record<string, string>;

const type = (name: string, description: string, fields: Fields): string => {
  const lines = Object.entries(fields).map(([field, about]) => `  "${about}" ${field}\n`);
  return `"${description}" type ${name} @dontInfer {\n${lines.join('')}}\n`;
};

const PAGE: Fields = {
  'spec: ApiSpec! @link': 'The spec that it is in.',
  'slug: String!': "The last part of its page's path.",
  'pagePath: String!': 'The path of its page, in the default locale.',
};
const VIEW: Fields = {
  'descriptionTree: ApiText @view(key: "description")': 'Its description, rendered.',
  'view: ApiView! @view(key: "")': 'All that its page shows, as one value.',
};
const LEAD: Fields = { 'lead: String': 'The first sentence of its description, as plain text.' };
const FIELD: Fields = {
  'name: String!': 'Its name.',
  'type: String!': 'Its type in words, such as: string or null.',
  'description: String': 'What it means, as Markdown.',
  'required: Boolean!': 'Whether it must be there.',
  'deprecated: Boolean!': 'Whether clients should stop using it.',
  'values: [ApiValue!]!': 'The values that it may have, where the spec lists them.',
};
const MESSAGE: Fields = {
  'description: String @proxy(from: "markdown")': 'What it is, as Markdown.',
  'descriptionTree: ApiText @proxy(from: "description")': 'Its description, rendered.',
  'content: [ApiContent!]! @proxy(from: "media")': 'The forms that its body may take.',
  'bodies: [ApiBody!]! @proxy(from: "content")': 'Their fields and examples, once for each schema.',
};

export const typeDefs = [
  type('ApiSpec implements Node', 'One version of an API in one language, from however many files.', {
    'apiId: String!': 'Its short name: the id setting, or the name of its file.',
    'apiVersion: String': 'The name of its version, if the settings list versions.',
    'apiVersionLabel: String': "That version's name for readers.",
    'locale: String': 'The locale of a translation. The original has none.',
    'isDefault: Boolean!': 'Whether it is the first version of its API, in the original language.',
    'file: String!': "Its root document: a file from the site's directory, or a URL.",
    'title: String!': 'From info.title.',
    'label: String!': 'Its name in menus.',
    'version: String!': 'From info.version.',
    'description: String': 'From info.description, as Markdown.',
    'basePath: String!': 'The base path of its pages.',
    'pagePath: String!': 'The path of its introduction.',
    'downloadPath: String!': 'Where the spec is published as one JSON file.',
    'links: [ApiLink!]! @view': 'Its contact, licence, terms of service and external documentation.',
    'servers: [ApiServer!]!': 'The base URLs of the API.',
    'serverRows: [ApiRow!]! @view(key: "servers")': 'Its servers, with their variables.',
    'securitySchemes: [ApiSecurityScheme!]!': 'The ways to authenticate.',
    'securityRows: [ApiRow!]! @view(key: "security")': 'Its security schemes, with their flows and scopes.',
    'operations: [ApiOperation!]! @link': "Its operations and webhooks, in the spec's order.",
    'tags: [ApiTag!]! @link': 'Its tags, the declared ones first.',
    'topTags: [ApiTag!]! @link': 'Those that are under no other.',
    'tagGroups: [ApiTagGroup!]!': 'From x-tagGroups. With any, every top tag is in one.',
    'schemas: [ApiSchema!]! @link': 'Its named schemas.',
    ...VIEW,
  }),
  type('ApiTag implements Node', 'A set of related operations.', {
    'name: String!': 'Its name in the spec.',
    'label: String!': 'From x-displayName, else its summary, else its name.',
    'kind: String': 'What sort of tag it is, such as nav or audience.',
    'externalDocs: ApiLink @view': 'Where to read more.',
    'parentTag: ApiTag @link': 'The tag that it is under.',
    'tags: [ApiTag!]! @link': 'The tags directly under it.',
    'description: String': 'What its operations are for, as Markdown.',
    'operations: [ApiOperation!]! @link': "Its operations, in the spec's order.",
    ...LEAD,
    ...PAGE,
    ...VIEW,
  }),
  type('ApiOperation implements Node', 'A method on a path, or a webhook.', {
    'method: String!': 'The HTTP method, in capitals.',
    'path: String!': "The path template, such as /documents/{documentId}, or a webhook's name.",
    'operationId: String': 'Its id in the spec.',
    'title: String!': 'Its summary, else its id, else its method and path.',
    'summary: String': 'What it does, in one line.',
    'description: String': 'What it does, as Markdown.',
    'externalDocs: ApiLink @view': 'Where to read more.',
    'since: String': 'The release that added it, from x-since.',
    'deprecated: Boolean!': 'Whether clients should stop using it.',
    'isWebhook: Boolean!': "Whether the API sends this request, and the reader's server responds.",
    'tags: [ApiTag!]! @link': 'The tags that list it.',
    'serverRows: [ApiRow!]! @view(key: "servers")': 'Its servers, with their variables.',
    'parameters: [ApiParameter!]!': 'Its parameters, with those of its path.',
    'parameterGroups: [ApiParameterGroup!]! @view(key: "parameters")': 'Its parameters, by where they go.',
    'requestBody: ApiRequestBody @view(key: "body")': 'What it takes as a body.',
    'responses: [ApiResponse!]! @view': 'Its responses, by status.',
    'callbacks: [ApiCallback!]! @view': 'The requests that the API sends because of it.',
    'security: [ApiSecurityOption!]!': 'The alternative ways to authenticate. None: it is public.',
    'securityRows: [[ApiRow!]!]! @view(key: "security")': 'The schemes of each of those ways.',
    'isSecurityOptional: Boolean @view': 'Whether it also accepts a request with no credentials.',
    'samples: ApiSamples @view': 'How to call it from code. A webhook has none.',
    'codeSamples: [ApiCodeSample!]!': 'From x-codeSamples.',
    'file: String!': 'The file that defines it.',
    'line: Int!': 'Its line in that file.',
    ...LEAD,
    ...PAGE,
    ...VIEW,
  }),
  type('ApiSchema implements Node', 'A named schema.', {
    'name: String!': 'Its name in the spec.',
    'description: String': 'What it describes, as Markdown.',
    'type: String!': 'Its type in words, such as: array of Tag.',
    'properties: [ApiProperty!]!': 'Its top-level fields, with those of its bases, variants and subtypes.',
    'row: ApiRow! @view(key: "schema")': 'Its fields at every level.',
    'examples: [ApiExample!]! @view': 'Values that match it.',
    'usedBy: [ApiOperation!]! @link': 'The operations that reach it, directly or through other schemas.',
    ...PAGE,
    ...VIEW,
  }),
  type('ApiTagGroup', 'A heading over some tags.', {
    'name: String!': 'The heading.',
    'tags: [ApiTag!]! @link': 'The tags under it.',
  }),
  type('ApiLink', 'A link that a spec gives.', {
    'label: String!': 'Its text.',
    'href: String': 'Where it leads.',
    'kind: String': 'What it is to the API, such as Contact or License.',
  }),
  type('ApiServer', 'A base URL of an API.', {
    'url: String!': 'The URL, with any variables in braces.',
    'name: String': 'Its name in the spec.',
    'description: String': 'What it is for, as Markdown.',
  }),
  type('ApiSecurityScheme', 'A kind of credential.', {
    'name: String!': 'Its name in the spec.',
    'type: String!': 'apiKey, http, oauth2, openIdConnect or mutualTLS.',
    'description: String': 'How to get and use it, as Markdown.',
  }),
  type('ApiSecurityOption', 'One way to authenticate a call.', {
    'schemes: [String!]!':
      'The names of the schemes that are needed together. None: credentials are optional.',
    'scopes: [String!]!': 'The scopes that they need.',
  }),
  type('ApiParameter', 'A parameter of an operation.', {
    ...FIELD,
    'in: String!': 'path, query, querystring, header or cookie.',
  }),
  type('ApiParameterGroup', 'The parameters in one part of a request.', {
    'in: String!': 'path, query, querystring, header or cookie.',
    'rows: [ApiRow!]! @proxy(from: "fields")': 'Each parameter, with its own fields.',
  }),
  type('ApiProperty', 'A field of an object.', {
    ...FIELD,
    'variants: [String!]!': 'The variants or subtypes that have it. None: all do.',
    'requiringVariants: [String!]!': 'The variants or subtypes that require it, if others do not.',
  }),
  type('ApiValue', 'An allowed value of a field or a parameter.', {
    'value: String!': 'The value: bare text, or else JSON.',
    'description: String': 'What it means, as Markdown, from x-enumDescriptions or its like.',
  }),
  type('ApiRequestBody', 'The body of a request.', {
    'required: Boolean!': 'Whether every call needs it.',
    ...MESSAGE,
  }),
  type('ApiResponse', 'A response to a request.', {
    'status: String!': 'A code such as 200, a range such as 4XX, or default.',
    'reason: String': "The code's name, such as Not Found.",
    'anchor: String! @proxy(from: "id")': 'Its id in the page.',
    'headers: [ApiRow!]!': 'Its headers.',
    'links: [ApiRow!]!': 'The operations that can follow it, and what each takes from it.',
    ...MESSAGE,
  }),
  type('ApiContent', 'A body in one media type.', {
    'mediaType: String!': 'Such as application/json.',
    'type: String!': "The body's type in words, such as: array of Tag.",
    'schema: ApiSchema @link': 'Its schema, where that is a named one.',
  }),
  type('ApiBody', 'A body in all the media types that share its schema.', {
    'types: [String!]!': 'Such as application/json.',
    'row: ApiRow @proxy(from: "schema")': 'Its fields at every level.',
    'examples: [ApiExample!]!': "The spec's examples, or else one made from the schema.",
  }),
  type('ApiExample', 'An example of a body.', {
    'label: String!': 'Its summary or name. Empty for a lone one.',
    'descriptionTree: ApiText @proxy(from: "description")': 'Its description, rendered.',
    'text: String': 'The body.',
    'isJson: Boolean': 'Whether the text is JSON.',
    'isCut: Boolean': 'Whether the text is only the start of a long body.',
    'url: String': 'From externalValue.',
  }),
  type('ApiSamples', "An operation's code samples.", {
    'curl: String!': 'The request as a curl command.',
    'choices: [ApiSampleChoice!]!': 'What its language picker offers, in order.',
    'code: String!': 'The request in the first of the languages that Refbook writes.',
    'form: ApiRequestForm!': 'What the browser writes the other languages from.',
    'apiId: String!': "The spec's short name.",
    'slug: String!': "The operation's slug.",
    'tryIt: Boolean!': 'Whether a reader may send the request.',
    'sandbox: Boolean!': 'Whether a reader may send the request to the mock in their browser.',
    'schemasPath: String!': 'The file of schemas that the request builder checks bodies with.',
  }),
  type('ApiSampleChoice', 'An entry of the language picker.', {
    'label: String!': 'Its language, and what tells it from others in that language.',
    'language: String!': "The language's name, such as C#.",
    'tokens: ApiText': 'Its code, highlighted, if the spec gives it.',
  }),
  type('ApiCodeSample', 'A sample that the spec gives, such as a call to an SDK.', {
    'language: String!': "The language's name, such as C#.",
    'label: String': 'Its label in the spec.',
    'source: String!': 'Its code.',
  }),
].join('');

/** What stays JSON, because it holds values of its own kind to any depth: its TypeScript type, and its description. */
const TREES = {
  ApiText: ['Tree', 'Rendered Markdown: a list of strings and [tag, props, ...children] elements.'],
  ApiRow: ['Field', 'A row of an API page, with the rows inside it.'],
  ApiCallback: ['ExchangeView', 'A request and its responses, with its own callbacks.'],
  ApiRequestForm: ['RequestForm', "A request's parts, with the JSON values that the spec gives for them."],
  ApiView: ['View', 'The content of an API page, computed at build time.'],
} as const;

/** The fields of one node are resolved in a row, so they share one parse. */
let last = { text: '', view: {} as Record<string, unknown> };

export function declareApiSchema({ actions, schema }: CreateSchemaCustomizationArgs): void {
  const extend = ({ key }: { key?: string }): object => ({
    resolve(
      { view: text }: { view: string },
      _args: unknown,
      _context: unknown,
      info: { fieldName: string },
    ) {
      if (text !== last.text) last = { text, view: JSON.parse(text) as typeof last.view };
      return key === '' ? last.view : last.view[key ?? info.fieldName];
    },
  });
  actions.createFieldExtension({ name: 'view', args: { key: 'String' }, extend });
  const scalars = Object.entries(TREES).map(([name, [typeName, description]]) => {
    const extensions = { codegenScalarType: `import('./api/views/types').${typeName}` };
    return schema.buildScalarType({ name, description, extensions });
  });
  actions.createTypes([...scalars, typeDefs]);
}
