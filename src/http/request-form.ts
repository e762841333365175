import type { HttpHeader } from './types';

/** A base URL, with a `{name}` for each of its variables. */
export interface ServerTemplate {
  url: string;
  name?: string;
  description?: string;
  variables: { name: string; default: string; enum?: string[]; description?: string }[];
}

/** Where one security scheme puts its secret. Until a reader types one, samples read it from `variable`. */
export interface Credential {
  scheme: string;
  in: string;
  name: string;
  /** `Bearer `, `Basic ` or nothing. */
  prefix: string;
  variable: string;
}

export interface FormParameter {
  name: string;
  in: 'path' | 'query' | 'querystring' | 'header' | 'cookie';
  style: string;
  explode: boolean;
  allowReserved?: boolean;
  /** Set on a parameter that is serialized as this media type, and not by its `style`. */
  mediaType?: string;
  encoding?: Record<string, FieldStyle>;
  required?: boolean;
  /** The JSON type, which says how to read what a reader types. */
  type?: string;
  options?: unknown[];
  /** Unset when samples omit the parameter. */
  value?: unknown;
  /** Examples that the spec gives only as they are sent. Such a value is not serialised again. */
  verbatim?: string[];
}

/** An example of parameters: values by their index, in place of the first sample's. */
export interface ParameterPreset {
  label: string;
  values: Record<number, unknown>;
}

export interface FieldStyle {
  contentType?: string;
  style?: string;
  explode?: boolean;
  allowReserved?: boolean;
  /** `contentType` is that of each item of an array, as OpenAPI 3.2 defines it, and not of the whole array. */
  encodesItems?: boolean;
}

export interface FieldEncoding extends FieldStyle {
  isFile?: boolean;
  headers?: HttpHeader[];
}

export type BodyKind = 'json' | 'form' | 'multipart' | 'binary' | 'text';

export interface BodyExample {
  /** The media type, for an example with no name. */
  label: string;
  /** The text of a form or multipart body is its fields as JSON; that of a binary body is a file's name. */
  text: string;
  preset?: number;
  hasAllFields?: boolean;
}

export interface FormBody {
  type: string;
  kind: BodyKind;
  /** Set if the spec gives a range such as `image/*` for a binary body. A reader's file then has its own type. */
  range?: string;
  examples: BodyExample[];
  /** A field whose whole value is `$NAME`, for one of these names, is a secret that samples read from the environment. */
  variables?: string[];
  fields?: Record<string, FieldEncoding>;
  /** Its parts have no names, so its fields are 0, 1 and so on. */
  isPositional?: boolean;
}

/** All that the browser needs to know about an operation to write its samples. */
export interface RequestForm {
  method: string;
  path: string;
  servers: ServerTemplate[];
  security: Credential[][];
  parameters: FormParameter[];
  presets?: ParameterPreset[];
  bodies: FormBody[];
  accept?: string;
}

/** One way to fill in a `RequestForm`. */
export interface RequestInput {
  server: string;
  /** An index into `security`. */
  security: number;
  /** By scheme. */
  credentials: Record<string, string>;
  /** In the order of `parameters`. */
  values: unknown[];
  /** `fileTypes` has the media types of a reader's own files, by name. */
  body?: { index: number; text: string; fileTypes?: Record<string, string> };
}
