/** The ways to write "your value here": a variable or its marker, `<id>`, `{{id}}` or `{id}`. */
export const PLACEHOLDER =
  /\uFDD1[^\uFDD2]*\uFDD2|\$\{[^{}]*\}|\$[A-Za-z_]\w*|<[A-Za-z][\w .:/|-]*(?<! )>|\{\{[^{}]*\}\}|\{[A-Za-z][\w.-]*\}/;

/** `[DOCUMENT_ID]` as a whole path segment or query value. `[a-z]` is one of curl's ranges. */
export const BRACKETED_PLACEHOLDER = /(?<=[/=])\[([A-Za-z]\w[\w-]*)\](?=[/?&]|$)/;

export const ELLIPSIS = /\.{3,}|…/;

const PLACEHOLDER_WORD = /^(YOUR|MY)[_-]|^your[_-]|_HERE$|^[xX*]{3,}$/;

/** Whether a reader is meant to replace some of `value`. */
export const isPlaceholder = (value: string): boolean =>
  PLACEHOLDER.test(value) || ELLIPSIS.test(value) || PLACEHOLDER_WORD.test(value);
