/** A name keeps its case and may repeat. */
export type HttpHeader = [name: string, value: string];

/**
 * `text` is binary-safe: `encodeBytes` gives the bytes that are sent. `file` names a file whose content is not known
 * here, and that the sender reads.
 */
export type HttpContent = { text: string } | { file: string };

/** A part with a `filename` is a file upload. Any other is a form field, also when its content comes from a file. */
export type MultipartPart = HttpContent & {
  name: string;
  filename?: string;
  type?: string;
  headers?: HttpHeader[];
};

export type HttpBody =
  | { text: string; /** Code samples may write `text` as a literal of their language. */ isJson?: boolean }
  | { file: string }
  | { parts: MultipartPart[]; /** Unset for `multipart/form-data`. */ type?: string };

/** The source line of each run of characters in a string, by the offset at which the run starts. */
export type LineMap = [offset: number, line: number][];

/** Where a request is written in a code block. */
export interface RequestSource {
  line: number;
  urlLines: LineMap;
  /** By lower-case name. A header that curl adds by default has no entry. */
  headerLines: Map<string, number>;
  /** Of `body.text`. For any other body, only the line of its first character. */
  bodyLines: LineMap;
  partLines: number[];
  /** The request also has the cookies of a file, as with curl's `-b cookies.txt`. */
  hasCookieFile?: boolean;
  /** The block omits some of the request, as with `...`, so nothing can be reported as missing. */
  isPartial: boolean;
}

/**
 * A request as it is sent. A value that is not known yet, such as `$TOKEN`, is a variable marker in one of its strings
 * (see `variables.ts`). With `body.parts`, the sender chooses the boundary and adds `Content-Type`.
 */
export interface HttpRequest {
  method: string;
  url: string;
  headers: HttpHeader[];
  body?: HttpBody;
  /** Set on a request that was parsed from a code block. */
  source?: RequestSource;
}

export interface HttpResponse {
  status: number;
  statusText?: string;
  headers: HttpHeader[];
  body: Uint8Array;
}
