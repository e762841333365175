import type { ServerTemplate } from '../../http/request-form';
import type { HttpHeader } from '../../http/types';
import type { ApiRules, OAuthFlowName, OperationRules } from '../../openapi/shared/builder-rules';
import type { SamplesView } from '../../openapi/views/types';
import type { Translate } from '../layout-data';

export interface ServerChoice {
  index: number;
  variables: Record<string, string>;
  /** A base URL that the reader typed, which overrides `index` and `variables`. */
  customUrl?: string;
}

export interface OAuthTokens {
  accessToken: string;
  expiresAt?: number;
  scopes: string[];
  /** Unset if new tokens require the reader to sign in again. */
  renew?: () => Promise<OAuthTokens>;
}

export interface SignInState {
  flow?: OAuthFlowName;
  clientId?: string;
  clientSecret?: string;
  secretLocation?: 'header' | 'body';
  scopes?: string;
  tokens?: OAuthTokens;
  progress?: string;
  failure?: string;
}

/** A value from a response that a later request may need. */
export interface Suggestion {
  value: string;
  /** The method and path of the request that returned it. */
  from: string;
  /** For a link, the parameter's name in that link. Otherwise the result of `normalizeIdName`. */
  name: string;
  /** The slug of a link's target operation. */
  to?: string;
}

/** A reader's servers and credentials for one API, shared by all of its operations. */
export interface Connection {
  /** Where requests go, for an API that has both `sandbox` and `tryIt`. */
  target?: 'sandbox' | 'server';
  /** Keyed by `getServersKey`, since an operation may override the API's servers. */
  servers: Record<string, ServerChoice>;
  /** The most recent choice, which also applies to a list of servers that has none, as in another version. */
  lastServer?: { choice: ServerChoice; template?: ServerTemplate };
  /** The security requirements that the reader has selected, most recent first. */
  schemes: string[];
  /** Keyed by scheme, as is `signIns`, or by `$NAME` for a secret in a body. */
  credentials: Record<string, string>;
  signIns: Record<string, SignInState>;
  showsCredentials?: boolean;
  /** A JSON body is edited as text, not as a form. */
  showsJson?: boolean;
  /** Most recent first. */
  suggestions: Suggestion[];
}

export interface BodyState {
  example?: number;
  text?: string;
  /** The raw text of a form's fields. */
  fields?: Record<string, string>;
  /** Keyed by field, or by '' for a body that is one file. An empty list omits the field. */
  files?: Record<string, File[]>;
}

/** A response as it streams in. Its body may be far too large for an `HttpResponse`. */
export interface ReceivedResponse {
  kind: 'response';
  state: 'streaming' | 'complete' | 'aborted' | 'truncated' | 'tooLarge';
  status: number;
  statusText: string;
  /** The sandbox responded, and no server. */
  isSimulated?: boolean;
  milliseconds: number;
  headers: HttpHeader[];
  /** The final URL, if a redirect was followed. */
  redirectUrl?: string;
  size: number;
  /** Unset if the body is not text. For a very long body, only its start. */
  text?: string;
  isTextComplete: boolean;
  /** Unset while `state` is `streaming`. */
  body?: Blob;
  /** Translated differences from the spec. Unset if the response could not be validated. */
  errors?: string[];
  hasUndeclaredBody?: boolean;
}

export type SendResult =
  ReceivedResponse | { kind: 'pending' | 'redirect' } | { kind: 'failure'; message: string };

/** A reader's edits to one operation. Unset values come from the spec's example. */
export interface FormState {
  /** Keyed by `getParameterKey`. The text is raw, because an incomplete list would not survive parsing. */
  parameterTexts: Record<string, string>;
  /** The index of the selected media type. Each has a separate entry in `bodies`. */
  body?: number;
  bodies: Record<number, BodyState>;
  /** The index of the selected parameter preset. */
  preset?: number;
  result?: SendResult;
  /** Set while a request is in progress. */
  abort?: () => void;
}

/** The immutable inputs of one operation's builder. */
export interface BuilderContext {
  samples: SamplesView;
  api: ApiRules;
  rules: OperationRules;
  t: Translate;
}

/** The inputs, the samples and the request are all derived from this. */
export interface BuilderModel extends BuilderContext {
  connection: Connection;
  formState: FormState;
}

/** An invalid input. Most do not prevent sending, since a reader may want to see the API's error response. */
export interface FieldError {
  message: string;
  /** The request cannot be sent as the samples show it. */
  isBlocking?: boolean;
}
