import { withEnglishText } from '../../support/shared/translator';
import type { Translate } from '../layout-data';

/** The English of the builder's interface text, for the keys that it differs from. */
export const BUILDER_ENGLISH_TEXT: Record<string, string> = {
  'A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.':
    'A secure page cannot call an http:// URL. Use https://, or run the sample in a terminal.',
  'An empty one is left out of the request, and the sample reads it from a variable.':
    'An empty credential is omitted from the request, and the sample reads it from a variable.',
  'arriving…': 'streaming…',
  'Leave it out': 'Omit the file',
  'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.':
    'No response could be read from {server}. Either it is unreachable, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.',
  'None of the body has come.': 'No bytes of the body were received.',
  'Signing in needs an https:// address, and {address} is not one.':
    'Signing in requires an https:// URL, but the provider’s is {address}.',
  'Stopped before an answer came. The server may still act on the request.':
    'Stopped before a response was received. The server may still process the request.',
  'The body was cut short: the connection ended after {size} bytes.':
    'The body is truncated: the connection closed after {size} bytes.',
  'The media type is {type}, and the spec gives {types}.':
    'The media type is {type}, but the spec declares {types}.',
  'The path has a part that is only dots, which would lead to another address.':
    'The path has a "." or ".." segment, which would resolve to another URL.',
  'The provider refused ({reason}).': 'The provider rejected the request ({reason}).',
  'The provider’s answer had the wrong state, so it was not used. Sign in again.':
    'The provider’s response had the wrong state parameter, so it was ignored. Sign in again.',
  'The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.':
    'The server responded with a redirect (3xx), which was not followed. A browser hides its status and its location.',
  'The spec gives a body, and there is none.': 'The spec declares a body, but the response has none.',
  'The spec gives no body for the status {status}.':
    'The body was not validated: the spec declares none for the status {status}.',
  'The token was not granted {scopes}. Sign in again if the API refuses it.':
    'The token was not granted {scopes}. Sign in again if the API rejects it.',
  'There was no answer in {seconds} seconds.': 'The request timed out after {seconds} seconds.',
  '{name} cannot be "{segment}", which would lead to another address.':
    '{name} cannot be "{segment}", which would resolve to another URL.',
};

export const createBuilderTranslator = (t: Translate): Translate => withEnglishText(t, BUILDER_ENGLISH_TEXT);
