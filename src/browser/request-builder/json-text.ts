// The form edits JSON as text, so every value that it does not change keeps its source: `1.10`, or a 20-digit id.
import { parseTree } from 'jsonc-parser';
import { tryParseJson } from '../../http/body';

/** A field of an object, or an item of an array. */
export interface JsonMember {
  /** Unset for an item. */
  name?: string;
  json: string;
}

/** A larger body is edited only as text, since the form has an input for each value. */
export const MAX_FORM_VALUES = 1000;

const STRING_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const LAYOUT_TOKEN = new RegExp(String.raw`${STRING_TOKEN.source}|\{\s*\}|\[\s*\]|[{}[\],:]|\s+`, 'g');
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

const TYPES_BY_FIRST_CHARACTER: Record<string, string> = {
  '{': 'object',
  '[': 'array',
  '"': 'string',
  t: 'boolean',
  f: 'boolean',
  n: 'null',
};

export const getJsonType = (json: string): string => TYPES_BY_FIRST_CHARACTER[json[0]!] ?? 'number';

export const isContainerType = (type: string): boolean => type === 'object' || type === 'array';

/** Indents JSON without parsing its numbers, which would round an id of more than 15 digits. */
export function indentJson(json: string): string {
  let depth = 0;
  const createNewline = (level: number): string => `\n${'  '.repeat(Math.min(level, 40))}`;
  return json.replace(LAYOUT_TOKEN, (token) => {
    if (token === '{' || token === '[') return token + createNewline(++depth);
    if (token === '}' || token === ']') return createNewline(--depth) + token;
    return token === ',' ? `,${createNewline(depth)}` : token === ':' ? ': ' : token.trim();
  });
}

/** Empty for a scalar. A repeated name is listed each time. */
export function listJsonMembers(json: string): JsonMember[] {
  return (parseTree(json)?.children ?? []).map((node) => {
    const [key, value = node] = node.type === 'property' ? node.children! : [];
    return { name: key?.value, json: json.slice(value.offset, value.offset + value.length) };
  });
}

export const toObjectJson = (members: JsonMember[]): string =>
  `{${members.map(({ name, json }) => `${JSON.stringify(name)}:${json}`).join()}}`;

export const toArrayJson = (members: JsonMember[]): string => `[${members.map(({ json }) => json).join()}]`;

/** The text of a scalar in its input. */
export const getScalarText = (json: string): string =>
  getJsonType(json) === 'string' ? JSON.parse(json) : json;

/** Text that is not yet a number, such as `-`, is stored as a string, so that the body stays JSON. */
export const toScalarJson = (text: string, type: string): string =>
  (type === 'number' || type === 'integer') && NUMBER.test(text.trim()) ? text.trim() : JSON.stringify(text);

/** Replaces the strings of `json`, other than field names, for which `getReplacement` returns a string. */
export const replaceJsonStrings = (
  json: string,
  getReplacement: (text: unknown) => string | undefined,
): string =>
  json.replace(new RegExp(`${STRING_TOKEN.source}(\\s*:)?`, 'g'), (token, colon?: string) => {
    const replacement = colon ? undefined : getReplacement(tryParseJson(token));
    return replacement === undefined ? token : JSON.stringify(replacement);
  });

/** Whether the form can show `text`: it is empty, or JSON within `MAX_FORM_VALUES`. */
export function canEditAsForm(text: string | undefined): boolean {
  if (text === undefined) return true;
  const valueCount = text.replace(STRING_TOKEN, '').match(/[{[,]/g)?.length ?? 0;
  return valueCount <= MAX_FORM_VALUES && tryParseJson(text) !== undefined;
}
