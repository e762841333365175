import words from 'lodash/words.js';

const SECRET_WORD =
  /(token|secret|passw(or)?d|passphrase|passcode|credential|signature|authorization|cookie|session|(api|access|private)key)s?$|^(jwt|bearer|pwd|pass|auth|sig|otp|totp|pin|cvv|cvc|dsn|mnemonic|assertion|verifier)$/;
/** A name that ends with one of these describes a secret and is not one, as `token_type`. */
const METADATA_WORD =
  /^(type|kind|count|used|total|limit|length|url|uri|endpoint|name|label|description|status|state|at|in|on|time|date|expiry|expires|expiration|ttl|scopes?|methods?|algorithm|version|enabled|required|policy)$/;
/** The qualifiers of keys that are not secret. */
const PUBLIC_KEY_WORD =
  /^(idempotency|public|publishable|sort|partition|primary|foreign|object|file|s3|cache|tag|attribute|index|lookup|routing|project|issue|translation|start|next|row|group|unique)$/;

const splitName = (name: string): string[] =>
  words(name, /[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+/g).map((word) => word.toLowerCase());

export const isMetadataName = (name: string): boolean => METADATA_WORD.test(splitName(name).at(-1) ?? '');

/** Whether a field called `name` holds a secret whatever its value. A bare `key` is too common for that. */
export function isSecretField(name: string): boolean {
  const nameWords = splitName(name);
  if (isMetadataName(name)) return false;
  const keyIndex = nameWords.findIndex((word) => /^keys?$/.test(word));
  if (keyIndex > 0 && !PUBLIC_KEY_WORD.test(nameWords[keyIndex - 1]!)) return true;
  return (
    nameWords.some((word) => SECRET_WORD.test(word)) ||
    /connection.?string|(recovery|backup|device).?code/i.test(name)
  );
}

/** Whether a variable, a header or a query parameter called `name` holds a secret. */
export const isSecretName = (name: string): boolean => isSecretField(name) || /^key$/i.test(name);
