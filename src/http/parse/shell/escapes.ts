import { fromByteString, toByteString } from '../../bytes';

const CHARACTER_ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

const COMMON_ESCAPES = String.raw`[abeEfnrtv\\]|x[\da-fA-F]{1,2}|u[\da-fA-F]{1,4}|U[\da-fA-F]{1,8}`;

/** `quoted` is `$'…'` and a format of `printf`. `echo -e` has no escaped quotes, and its octal escapes start with 0. */
const ESCAPE_RUNS = {
  quoted: new RegExp(String.raw`(?:\\(?:${COMMON_ESCAPES}|['"?]|[0-7]{1,3}))+`, 'g'),
  echo: new RegExp(String.raw`(?:\\(?:${COMMON_ESCAPES}|0[0-7]{0,3}))+`, 'g'),
};

/** The bytes of `escape`, which has no backslash, as a byte string. */
function decodeEscape(escape: string): string {
  if (/^\d/.test(escape)) return String.fromCharCode(parseInt(escape, 8) & 0xff);
  if (!/^[xuU]/.test(escape)) return CHARACTER_ESCAPES[escape] ?? escape;
  const code = parseInt(escape.slice(1), 16);
  return escape[0] === 'x'
    ? String.fromCharCode(code)
    : toByteString(String.fromCodePoint(Math.min(code, 0x10ffff)));
}

/** Decodes the backslash escapes of `text` as bash does. Consecutive byte escapes may form one character. */
export const decodeEscapes = (text: string, dialect: keyof typeof ESCAPE_RUNS): string =>
  text.replace(ESCAPE_RUNS[dialect], (run) =>
    fromByteString(run.replace(/\\(\\|[^\\]+)/g, (_, escape: string) => decodeEscape(escape))),
  );
