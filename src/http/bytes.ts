import { hasVariableMarker } from './variables';

const BYTE_ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTES = /([\udc80-\udcff]+)/u;
const CHUNK_LENGTH = 8192;

function escapeBytes(bytes: Uint8Array): string {
  const units = Uint16Array.from(bytes, (byte) => (byte < 0x80 ? byte : BYTE_ESCAPE_BASE + byte));
  let text = '';
  for (let start = 0; start < units.length; start += CHUNK_LENGTH)
    text += String.fromCharCode(...units.subarray(start, start + CHUNK_LENGTH));
  return text;
}

/**
 * A string from which `encodeBytes` restores `bytes` exactly. In content that is not UTF-8, or that would read as a
 * variable marker, each byte above 127 becomes a lone surrogate, as with Python's `surrogateescape`.
 */
export function decodeBytes(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return hasVariableMarker(text) ? escapeBytes(bytes) : text;
  } catch {
    return escapeBytes(bytes);
  }
}

/** The inverse of `decodeBytes`. For ordinary text, its UTF-8. */
export function encodeBytes(text: string): Uint8Array<ArrayBuffer> {
  const encoder = new TextEncoder();
  if (!ESCAPED_BYTES.test(text)) return encoder.encode(text);
  const bytes = new Uint8Array(text.length * 3);
  let length = 0;
  for (const character of text) {
    const code = character.codePointAt(0)!;
    if (code < 0x80 || (code >= 0xdc80 && code <= 0xdcff)) bytes[length++] = code & 0xff;
    else length += encoder.encodeInto(character, bytes.subarray(length)).written;
  }
  return bytes.slice(0, length);
}

/** Whether `text` contains bytes that are not printable as text. */
export const isBinaryText = (text: string): boolean => text.includes('\0') || ESCAPED_BYTES.test(text);

/** One character for each byte of `text`, which is the form that `btoa` and Node's HTTP headers take. */
export const toByteString = (text: string): string =>
  text.replace(/[^\0-\x7f]+/g, (run) =>
    Array.from(encodeBytes(run), (byte) => String.fromCharCode(byte)).join(''),
  );

/** The inverse of `toByteString`. */
export const fromByteString = (byteString: string): string =>
  decodeBytes(Uint8Array.from(byteString, (character) => character.charCodeAt(0)));

export const encodeBase64 = (text: string): string => btoa(toByteString(text));
