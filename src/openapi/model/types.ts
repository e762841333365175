import type { ApiSettings } from '../../config/openapi';
import type { ExternalDocs, Schema } from '../../json-schema/types';
import type { Location } from '../../support/problem';
import type { MockHint } from './mock-hint';
import type { ExcludedPart } from '../transform/visibility/decision';

export type { ExternalDocs, Schema };

/** A lone `example` is given the name `default`. */
export interface Example {
  name: string;
  summary?: string;
  description?: string;
  value?: unknown;
  /** The value as it is sent. */
  serializedValue?: string;
  externalValue?: string;
}

/** How the parts of a form or multipart body are sent: by name, by position, or all alike. */
export interface Encodings {
  encoding?: Record<string, Encoding>;
  prefixEncoding?: Encoding[];
  itemEncoding?: Encoding;
}

export interface Encoding extends Encodings {
  contentType?: string;
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  headers?: Parameter[];
}

export interface MediaType extends Encodings {
  type: string;
  /** For a stream, an array of its `itemSchema`. */
  schema?: Schema;
  itemSchema?: Schema;
  examples: Example[];
}

export interface Parameter {
  name: string;
  in: 'path' | 'query' | 'querystring' | 'header' | 'cookie';
  description?: string;
  required: boolean;
  deprecated: boolean;
  /** `style` and `explode` have their defaults filled in. */
  style: string;
  explode: boolean;
  allowReserved?: boolean;
  allowEmptyValue?: boolean;
  /** Set when the spec gives `content` in place of `schema`. */
  mediaType?: string;
  encoding?: Encodings['encoding'];
  schema: Schema;
  examples: Example[];
}

export interface Server {
  url: string;
  name?: string;
  description?: string;
  variables: { name: string; default: string; enum?: string[]; description?: string }[];
}

export interface SecurityScheme {
  id: string;
  type: string;
  description?: string;
  name?: string;
  in?: string;
  scheme?: string;
  bearerFormat?: string;
  /** It is declared as a key, as API Gateway asks, but holds an AWS signature. */
  isAwsSignature?: boolean;
  openIdConnectUrl?: string;
  oauth2MetadataUrl?: string;
  deprecated?: boolean;
  flows?: Record<
    string,
    {
      authorizationUrl?: string;
      deviceAuthorizationUrl?: string;
      tokenUrl?: string;
      refreshUrl?: string;
      scopes?: Record<string, string>;
    }
  >;
}

/** An operation that can follow a response, and what it takes from it. */
export interface ResponseLink {
  name: string;
  description?: string;
  operationId?: string;
  operationRef?: string;
  /** The operation's key. Unset for one in another spec, at `operationRef`. */
  operation?: string;
  /** Constants, or expressions such as `$response.body#/id`. */
  parameters: Record<string, unknown>;
  requestBody?: unknown;
  server?: Server;
}

export interface ApiResponse {
  status: string;
  description?: string;
  headers: Parameter[];
  content: MediaType[];
  links: ResponseLink[];
}

export interface CodeSample {
  /** Its real name, such as `C#`. */
  language: string;
  label?: string;
  source: string;
}

/** One request and its responses, with every reference resolved but those to schemas. */
export interface Exchange {
  /** As it is sent: in capitals, unless a key of `additionalOperations` is not. */
  method: string;
  /** The path template, a webhook's name or a callback's expression. */
  path: string;
  operationId?: string;
  title: string;
  summary?: string;
  description?: string;
  externalDocs?: ExternalDocs;
  deprecated: boolean;
  since?: string;
  servers: Server[];
  /** Alternatives, each the schemes that are needed together. None: public. An empty one: optional. */
  security: { scheme: string; scopes: string[] }[][];
  parameters: Parameter[];
  requestBody?: { description?: string; required: boolean; content: MediaType[] };
  responses: ApiResponse[];
  callbacks: (Exchange & { name: string })[];
  codeSamples: CodeSample[];
}

/** What has a page. `key` is unique in the site and is the node's id. */
export interface ApiPage {
  key: string;
  slug: string;
  pagePath: string;
}

/** Creates the key and the path of a page of one kind from its slug. */
export type PageFactory = (slug: string) => ApiPage;

export interface ApiOperation extends Exchange, ApiPage, Location {
  isWebhook: boolean;
  /** Its page is built, but no list leads to it. */
  isUnlisted: boolean;
  /** A listed operation with no tag is given a default one. */
  tags: string[];
  mockHint?: MockHint;
}

export interface ApiTag extends ApiPage {
  name: string;
  label: string;
  description?: string;
  externalDocs?: ExternalDocs;
  /** The name of the tag that it is under. */
  parent?: string;
  kind?: string;
  operations: ApiOperation[];
}

export interface ApiSchema extends ApiPage {
  name: string;
  schema: Schema;
  /** The keys of the operations that reach this schema. */
  usedBy: string[];
}

export type { ExcludedPart };

export interface ApiVersion {
  name: string;
  label: string;
  /** Beside the default version, which has none. */
  standing?: 'older' | 'newer';
}

/** One version of one API, in one language. */
export interface Api {
  id: string;
  /** `api:files`, `api:files@2024.0` for a version that is not the default, `api:files~ja` for a translation. */
  key: string;
  /** Set where the settings list `versions`. */
  apiVersion?: ApiVersion;
  /** Set on a translation. */
  locale?: string;
  /** In a translation, the keys of the pages whose text is still the original's. */
  untranslated?: string[];
  /** Changes whenever anything here does. */
  digest: string;
  settings: ApiSettings;
  file: string;
  title: string;
  version: string;
  description?: string;
  contact?: { name?: string; url?: string; email?: string };
  license?: { name: string; url?: string };
  termsOfService?: string;
  externalDocs?: ExternalDocs;
  /** The base path of its pages: `/docs/api-reference`. */
  basePath: string;
  /** The introduction: `/docs/category/acme-api`. */
  pagePath: string;
  /** Where `bundled` is published. */
  downloadPath: string;
  /** The spec as one document, in its own OpenAPI version. */
  bundled: object;
  servers: Server[];
  securitySchemes: SecurityScheme[];
  operations: ApiOperation[];
  tags: ApiTag[];
  /** Empty without `x-tagGroups`. With it, every tag with no parent is in a group. */
  tagGroups: { name: string; tags: ApiTag[] }[];
  schemas: ApiSchema[];
  /** Every target of a `$ref`, also those that have no page. */
  schemasByName: Record<string, Schema>;
  /** For messages to the writer. Nothing of it may be published. */
  excludedParts: ExcludedPart[];
  /** Earlier specs that the site keeps, by release. */
  releases: Record<string, Api>;
}
