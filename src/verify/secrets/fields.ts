import { isMetadataName, isSecretField } from '../shared/secret-names';

/** A named value inside a text. */
export interface TextField {
  name: string;
  /** The names of the JSON or XML containers around it. */
  ancestors: string[];
  start: number;
  end: number;
}

const JSON_TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)(\s*:)?|(?<![\w.])-?\d[\d.eE+-]*|[{}[\],]/g;
const XML_TOKEN = /<!\[CDATA\[([^]*?)\]\]>|<(\/?)([\w:.-]+)([^<>]*)>|[^<]+/g;

/** In each, the first group is the name and the second is the value. */
const FIELD_PATTERNS = [
  // A query, a fragment, a form, a cookie or a line of an .env file.
  /(?<![\w.[\]-])([\w.[\]-]{1,80})=((?:(?!\?[\w-]+=)[^&\s"'<>;#])+)/dg,
  // An XML attribute, or an assignment in source code.
  /(?<![\w:.-])([\w:.-]{1,80}) ?[=:] ?"([^"\n]+)"/dg,
  /(?<![\w:.-])([\w:.-]{1,80})'? ?[=:] ?'([^'\n]+)'/dg,
  // A header or a line of YAML.
  /^[ \t-]{0,40}(\w[\w.-]{0,80}): +(?:(?:Bearer|Basic|Token) +)?([^\s"'{[].*)/dgm,
  // A line of an INI file.
  /^[ \t]{0,40}(\w[\w.-]{0,80}) += +([^\s"'].*)/dgm,
  // An entry of a JSON list of headers or variables.
  /"(?:name|key)"\s*:\s*"([^"\n]{1,80})"\s*,\s*"value"\s*:\s*"(?:(?:Bearer|Basic|Token) +)?([^"\\\n]*(?:\\.[^"\\\n]*)*)"/dgi,
  // An HTML input, and a part of a multipart body.
  /name="([^"\n]{1,80})"[^<>\n]{0,200}?\b(?:value|content)="([^"]+)"/dg,
  /; name="([^"\n]{1,80})".*\r?\n(?:.+\r?\n){0,9}?\r?\n([^]+?)(?=\r?\n--|$)/dg,
];

/** The JSON inside a JSON string, with each offset unchanged: a space replaces the backslash of each quote. */
function unescapeQuotes(text: string): string {
  let isInString = false;
  return text.replace(/\\\\\\"|\\./g, (escape) => {
    if (escape !== '\\"') return escape.replace('"', ' ');
    isInString = !isInString;
    return isInString ? ' "' : '" ';
  });
}

/** Scans tokens and does not parse, as the JSON may be truncated, or be a part of a message. */
function* listJsonFields(text: string): Generator<TextField> {
  const containers: { name: string; isArray: boolean }[] = [];
  let name = '';
  for (const { 0: token, 1: string, 2: colon, index } of text.matchAll(JSON_TOKEN)) {
    if (colon) name = string!.slice(1, -1);
    else if (token === '{' || token === '[') containers.push({ name, isArray: token === '[' });
    else if (token === '}' || token === ']') name = containers.pop()?.name ?? '';
    else if (token === ',') name = containers.at(-1)?.isArray ? containers.at(-1)!.name : '';
    else {
      const ancestors = containers.slice(-8).map((container) => container.name);
      const end = index + token.length - Number(/."$/.test(token));
      const start = index + Number(Boolean(string));
      yield { name, ancestors, start, end };
      if (/^"[{[].*\\"/.test(token))
        for (const field of listJsonFields(unescapeQuotes(text.slice(start, end))))
          yield { ...field, start: start + field.start, end: start + field.end };
      if (!containers.at(-1)?.isArray) name = '';
    }
  }
}

function* listXmlFields(text: string): Generator<TextField> {
  const elements: string[] = [];
  for (const { 0: token, 1: data, 2: slash, 3: tag, 4: attributes = '', index } of text.matchAll(XML_TOKEN)) {
    // An element that is never closed is a placeholder or an HTML void element.
    if (tag && !slash && !attributes.endsWith('/') && text.includes(`</${tag}`, index)) elements.push(tag);
    else if (tag && slash && elements.includes(tag)) elements.length = elements.lastIndexOf(tag);
    const value = tag ? '' : (data ?? token).trim();
    if (!value || elements.length === 0) continue;
    const start = text.indexOf(value, data === undefined ? index : index + '<![CDATA['.length);
    yield { name: elements.at(-1)!, ancestors: elements.slice(-9, -1), start, end: start + value.length };
  }
}

/** The named values of `text`, in any of the formats that requests and responses use. */
export function* listTextFields(text: string): Generator<TextField> {
  yield* listJsonFields(text);
  if (text.includes('</')) yield* listXmlFields(text);
  for (const pattern of FIELD_PATTERNS) {
    for (const { 1: name = '', indices } of text.matchAll(pattern)) {
      const [start, end] = indices![2]!;
      yield { name, ancestors: [], start, end };
    }
  }
}

/** Whether `field` is a secret by its name, by that of a container, or because `declaredNames` has either. */
export function isSecretTextField(
  { name, ancestors, start, end }: TextField,
  text: string,
  declaredNames?: Set<string>,
): boolean {
  const isSecret = (candidate: string): boolean =>
    Boolean(declaredNames?.has(candidate.replace(/^.*[:[]|\]$/g, ''))) || isSecretField(candidate);
  if (isSecret(name) || (!isMetadataName(name) && ancestors.some(isSecret))) return true;
  // These also name ordinary values, so they count only with a value that looks generated.
  const isGenerated = /^(?=.*\d)(?=.*[a-z])[\w+/=.~%-]{16,}$/i.test(
    text.slice(start, Math.min(end, start + 200)),
  );
  const isPrivateJwkParameter = /^([dkpq]|dp|dq|qi)$/.test(name) && text.includes('"kty"');
  return (
    isGenerated &&
    (isPrivateJwkParameter || /^key$/i.test(name) || (name === 'code' && text[start - 1] === '='))
  );
}
