import type { Schema } from '../../json-schema/types';
import type { DeclaredResponse } from '../validate/response';

/** One field of a form or multipart body. */
export interface FieldRule {
  name: string;
  schema: Schema;
  /** The JSON type, which determines how the reader's input is parsed. */
  type?: string;
  required?: boolean;
  options?: unknown[];
}

export interface BodyRule {
  schema: Schema;
  fields?: FieldRule[];
  /** Whether the reader can add fields, as in a map. */
  isOpen?: boolean;
}

export interface ResponseRule extends DeclaredResponse {
  /** `to` is an operation's slug. The values are constants or OpenAPI's runtime expressions. */
  links?: { to: string; parameters: Record<string, unknown> }[];
}

export interface OperationRules {
  /** Keyed by `getParameterKey`. */
  parameters: Record<string, Schema>;
  /** In the order of `RequestForm.bodies`. */
  bodies: BodyRule[];
  isBodyRequired?: boolean;
  responses: ResponseRule[];
  /** By scheme. */
  scopes: Record<string, string[]>;
}

export type OAuthFlowName = 'authorizationCode' | 'clientCredentials';

export interface OAuthFlow {
  name: OAuthFlowName;
  /** The URL at which an OpenID provider publishes the other URLs. */
  discoveryUrl?: string;
  authorizationUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
}

/** The file that the request builder fetches: the data about an API that only the builder needs. */
export interface ApiRules {
  /** By slug. */
  operations: Record<string, OperationRules>;
  /** The `description` of a request's schema is plain text, with a line for each paragraph and code in backticks. */
  schemas: Record<string, Schema>;
  /** By scheme. */
  flows: Record<string, OAuthFlow[]>;
  client: { clientId?: string; scopes: string[]; parameters: Record<string, string> };
}

export const getParameterKey = (parameter: { in: string; name: string }): string =>
  `${parameter.in} ${parameter.name}`;

/** Whether the builder lets a reader add fields that `flat` does not declare, as in a map. */
export const isOpenObject = (flat: Schema): boolean =>
  Boolean(
    flat.patternProperties ?? flat.additionalProperties ?? Object.keys(flat.properties ?? {}).length === 0,
  );

/** The path of the mock's description of the operations that have their rules at `rulesPath`. */
export const getMockApiPath = (rulesPath: string): string => rulesPath.replace(/json$/, 'mock.json');

/** Site owners register this path with their provider, so it never changes. */
export const CALLBACK_PATH = '/oauth-callback.html';

export const CALLBACK_CHANNEL = 'refbook.sign-in';
