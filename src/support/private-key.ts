import { createPrivateKey } from 'node:crypto';
import { decodeText } from './decode-text';
import { createError, type Problem } from './problem';
import { getLineNumber } from './text';

/** PEM, OpenSSH, OpenPGP and RFC 4716. The body ends at the next run of hyphens. */
const ARMORED_KEY = /-{4,5} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}([^]{0,20000}?)(?=-{4}|$)/g;
/** Line breaks as JSON, XML and URLs encode them. */
const ENCODED_LINE_BREAK = /\\+[nr]|&#(?:x[ad]|1[03]);|%0[ad]|<br ?\/?>/gi;
const ARMOR_HEADER = /^\W*(?:Proc-Type|DEK-Info|Version|Comment|Subject): .*/gm;
/** The PKCS #8 form of an Ed25519 key, which is the shortest, has 64. */
const MIN_BASE64_LENGTH = 64;
const MIN_DISTINCT_CHARACTERS = 16;
/** The largest DER key, RSA with 16,384 bits, has under 10 KB. */
const MAX_DER_BYTES = 16_384;

/** Distinguishes key material from a placeholder such as `XXXX`. */
const looksRandom = (text: string): boolean => new Set(text).size >= MIN_DISTINCT_CHARACTERS;

/** Quotes, indentation and comment markers may surround each line. A body that was shortened with `...` is no key. */
function isKeyBody(body: string): boolean {
  const text = body.replace(ENCODED_LINE_BREAK, '\n').replaceAll('\\/', '/').replace(ARMOR_HEADER, '');
  const firstRun = /^\W*([A-Za-z\d+/]{40,})/.exec(text)?.[1];
  if (!firstRun || !looksRandom(firstRun) || /\.{3}|…/.test(text)) return false;
  return text.replace(/[^A-Za-z\d+/]/g, '').length >= MIN_BASE64_LENGTH;
}

interface KeyFormat {
  /** Searched for first, as that is much faster than decoding a file. */
  marker: string;
  pattern: RegExp;
  /** Validates the pattern's first group. */
  isKey(content: string): boolean;
}

const TEXT_FORMATS: KeyFormat[] = [
  { marker: 'PRIVATE KEY', pattern: ARMORED_KEY, isKey: isKeyBody },
  { marker: 'PuTTY-User-Key-File-', pattern: /Private-Lines: \d+\s+([\w+/]{40,})/g, isKey: looksRandom },
  // A JSON Web Key is private if it has the parameter "d".
  { marker: '"kty"', pattern: /"d"\s*:\s*"([\w-]{43,})=*"/g, isKey: looksRandom },
  // The same in YAML or JavaScript.
  { marker: 'kty:', pattern: /(?<![\w-])d:\s*["']?([\w-]{43,})/g, isKey: looksRandom },
  { marker: '<RSAKeyValue>', pattern: /<D>\s*([\w+/]{40,})/g, isKey: looksRandom },
  { marker: 'AGE-SECRET-KEY-1', pattern: /AGE-SECRET-KEY-1([A-Z\d]{58})/g, isKey: looksRandom },
  // A PEM file in base64, as in a kubeconfig. The marker is "-----BEGIN".
  {
    marker: 'LS0tLS1CRUdJT',
    pattern: /(LS0tLS1CRUdJT[A-Za-z\d+/\r\n]+)/g,
    isKey: (encoded) => findPrivateKey(Buffer.from(encoded, 'base64').toString()) !== undefined,
  },
];

/** The offset of the first complete private key in `text`, if there is one. */
export function findPrivateKey(text: string): number | undefined {
  for (const { marker, pattern, isKey } of TEXT_FORMATS) {
    const match = text.includes(marker) && text.matchAll(pattern).find(([, content = '']) => isKey(content));
    if (match) return match.index;
  }
  return undefined;
}

export const PRIVATE_KEY_MESSAGE =
  'This is a complete private key, which is never published. If it is only an example, shorten it with "...".';

/** An error at the first private key in `text`, which has the line numbers of `file`. */
export function checkPrivateKey(file: string, text: string): Problem[] {
  const offset = findPrivateKey(text);
  if (offset === undefined) return [];
  return [createError({ file, line: getLineNumber(text, offset) }, PRIVATE_KEY_MESSAGE)];
}

/** The first bytes, in hexadecimal, of a PKCS #12 file, a Java key store and an OpenPGP secret key packet. */
const KEY_STORE_SIGNATURE =
  /^(30(80|82....)02010330(80|82....)06092a864886f70d0107|(feedfeed|cececece)0000000|(94..|95....|c5(..){1,2})0[46].{8}(01|11|13|16|1b))/;

function isDerKey(key: Buffer): boolean {
  if (key[0] !== 0x30 || key.length > MAX_DER_BYTES) return false;
  return (['pkcs8', 'pkcs1', 'sec1'] as const).some((type) => {
    try {
      return createPrivateKey({ key, format: 'der', type }).type === 'private';
    } catch (error) {
      return (error as NodeJS.ErrnoException).code === 'ERR_MISSING_PASSPHRASE';
    }
  });
}

/** Whether a file's content is, or contains, a private key. Certificates and public keys are not. */
export function containsPrivateKey(bytes: Buffer): boolean {
  const signature = bytes.toString('hex', 0, 32);
  if (KEY_STORE_SIGNATURE.test(signature) || isDerKey(bytes)) return true;
  const isUtf16 = /^(fffe|feff|(..00){4}|(00..){4})/.test(signature);
  const mayContainKey = isUtf16 || TEXT_FORMATS.some(({ marker }) => bytes.includes(marker));
  return mayContainKey && findPrivateKey(decodeText(bytes)) !== undefined;
}
