import type { Tree } from '../../markdown/shared/tree';
import type { RequestForm } from '../../http/request-form';
import type { Sentence } from '../shared/sentence';
import type { ViewTextKey } from '../shared/text-keys';

export type { RequestForm, Sentence, Tree };

export interface LinkView {
  label: string;
  /** A page's path with no locale prefix, a hash or a full URL. */
  href: string;
}

export type Flag = 'required' | 'deprecated' | 'read-only' | 'write-only' | 'header';

/** A constraint or the like: an English label, then values that are shown as code. */
export type Constraint = [label: ViewTextKey, ...values: string[]];

/** Values with descriptions: those of an `enum`, or named examples. */
export interface Note {
  label: ViewTextKey;
  items: { name?: string; values: string[]; description?: Tree; url?: string }[];
}

/**
 * One row of a tree: a property, a parameter, a variant, a server or a security scheme. Users query it as the
 * `ApiRow` scalar, so its keys are public.
 */
export interface Field {
  /** Unique in the page. */
  id: string;
  /** Unset for the root of a schema. */
  name?: string;
  /** For a rule, instead of its name. */
  says?: Sentence;
  type?: string;
  /** Set only if it differs from the names. */
  title?: string;
  link?: LinkView;
  flags?: Flag[];
  description?: Tree;
  docs?: LinkView;
  facts?: Constraint[];
  /** For an array, the constraints of its items, then of their items. */
  itemFacts?: Constraint[][];
  notes?: Note[];
  /** The headers of a multipart part. */
  headers?: Field[];
  inside?: FieldList;
  /** Why the row is not expanded here, and where it is. */
  onward?: LinkView & { reason: 'recursive' | 'repeated' | 'cut'; count?: number; isFile?: boolean };
}

export interface FieldList {
  kind: 'fields' | 'oneOf' | 'anyOf' | 'variables' | 'flows' | 'scopes' | 'headers';
  discriminator?: string;
  fields: Field[];
}

// Templates query the remaining types, so optional fields may be null and arrays are read-only.

export interface ExampleView {
  label: string;
  description?: Tree | null;
  text?: string | null;
  isJson?: boolean | null;
  isCut?: boolean | null;
  url?: string | null;
}

/** Media types with the same schema are shown together. */
export interface ContentView {
  types: readonly string[];
  schema?: Field | null;
  examples: readonly ExampleView[];
}

export interface MessageView {
  description?: Tree | null;
  content: readonly ContentView[];
  /** For queries, not pages: the raw description, and each media type separately. */
  markdown?: string;
  media?: { mediaType: string; type: string; schema?: string }[];
}

export interface ResponseView extends MessageView {
  id: string;
  status: string;
  reason?: string | null;
  headers: readonly Field[];
  links: readonly Field[];
}

export interface SpecLink {
  label: string;
  href?: string | null;
  kind?: string | null;
}

export interface ExchangeView {
  /** The prefix of the ids in a callback. */
  id?: string;
  title: string;
  method: string;
  path: string;
  deprecated?: boolean;
  since?: string | null;
  description?: Tree | null;
  externalDocs?: SpecLink | null;
  servers: readonly Field[];
  /** Alternatives, each the schemes that are needed together. */
  security: readonly (readonly Field[])[];
  isSecurityOptional?: boolean | null;
  parameters: readonly { in: string; fields: readonly Field[] }[];
  body?: (MessageView & { required: boolean }) | null;
  responses: readonly ResponseView[];
  callbacks: readonly ExchangeView[];
}

export interface SampleChoice {
  label: string;
  language: string;
  /** Set for a sample from the spec. The browser generates the others. */
  tokens?: Tree | null;
}

export interface SamplesView {
  form: RequestForm;
  curl?: string;
  choices: readonly SampleChoice[];
  /** The code of the first generated choice. */
  code: string;
  /** Credentials are kept for each API. */
  apiId: string;
  tryIt: boolean;
  sandbox: boolean;
  /** The path of the builder's rules file. `slug` is this operation's key in it. */
  schemasPath: string;
  slug: string;
}

export interface OperationView extends ExchangeView {
  /** Unset for a webhook, which the reader receives. */
  samples?: SamplesView | null;
}

export interface OperationLink {
  title: string;
  method: string;
  path: string;
  href: string;
  deprecated?: boolean;
  summary?: string | null;
}

export interface TagCard {
  title: string;
  href: string;
  description?: string | null;
}

export interface TagView {
  title: string;
  kind?: string | null;
  description?: Tree | null;
  externalDocs?: SpecLink | null;
  /** The tags under it. */
  tags: readonly TagCard[];
  operations: readonly OperationLink[];
}

export interface SchemaView {
  title: string;
  description?: Tree | null;
  schema: Field;
  examples: readonly ExampleView[];
  usedBy: readonly OperationLink[];
}

export interface SpecView {
  title: string;
  version: string;
  description?: Tree | null;
  downloadPath: string;
  links: readonly SpecLink[];
  servers: readonly Field[];
  security: readonly Field[];
  groups: readonly { name?: string; cards: readonly TagCard[] }[];
  schemas: readonly LinkView[];
}

export type View = OperationView | TagView | SchemaView | SpecView;
