import { getBaseName } from '../../body';
import { toByteString } from '../../bytes';
import { getHeader, omitHeaders } from '../../headers';
import type { HttpContent, HttpHeader, MultipartPart } from '../../types';
import { createVariableMarker, VARIABLE_MARKER } from '../../variables';
import type { CommandContext } from '../shell/context';
import { createSourceText, getLine, joinText, replaceText, sliceText, type SourceText } from '../source-text';
import type { CurlOption } from './options';

/** All the media types that curl derives from a file name. */
const MEDIA_TYPES = new Map([
  ['gif', 'image/gif'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['png', 'image/png'],
  ['svg', 'image/svg+xml'],
  ['txt', 'text/plain'],
  ['htm', 'text/html'],
  ['html', 'text/html'],
  ['pdf', 'application/pdf'],
  ['xml', 'application/xml'],
]);

export const percentEncodeBytes = (text: string): string =>
  toByteString(text).replace(
    /[^]/g,
    (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );

/** Percent-encodes `text` as curl does. A variable marker is kept. */
export const encodeComponent = (text: string): string =>
  text.replace(new RegExp(`${VARIABLE_MARKER.source}|[^\\w.~\\uFDD1-]+`, 'g'), (match, name?: string) =>
    name === undefined ? percentEncodeBytes(match) : match,
  );

function encodeField({ name, value }: CurlOption, context: CommandContext): SourceText {
  if (name === 'url-query' && value.text.startsWith('+'))
    return context.substitute(sliceText(value, 1), 'body');
  const { text } = context.substitute(value, 'body');
  const [, field = '', separator, content = text] =
    /^([^=]*)(=)(.*)/s.exec(text) ?? /^([^@]*)(@)(.*)/s.exec(text) ?? [];
  const raw = separator === '@' ? context.substitute(context.readFiles([content]), 'input').text : content;
  if (separator === '@' && raw === '') context.rejectUnsupported(`--${name} with an empty file`);
  const encoded = encodeComponent(raw).replaceAll('%20', '+');
  return createSourceText(field ? `${field}=${encoded}` : encoded, getLine(value));
}

/** The file that a data option reads its content from, if any. */
export const getDataFile = ({ name, value }: CurlOption): string | undefined =>
  /^(data(-binary|-ascii)?|json)$/.test(name) && value.text.startsWith('@') ? value.text.slice(1) : undefined;

function readData(option: CurlOption, context: CommandContext): SourceText {
  const { name, value } = option;
  if (name === 'data-urlencode' || name === 'url-query') return encodeField(option, context);
  const file = getDataFile(option);
  if (file === undefined) return context.substitute(value, 'body');
  const content = context.readFile(file) ?? createSourceText(createVariableMarker(), getLine(value));
  if (name === 'data-binary' || name === 'json') return content;
  if (content.text.includes('\0') || /\r(?!\n)/.test(content.text))
    context.rejectUnsupported(`--${name} with a binary file`);
  return replaceText(content, /[\r\n]+/g, () => '');
}

/** The text that `-d`, `--json` and the other data options produce together. */
export function joinData(data: CurlOption[], context: CommandContext): SourceText {
  const pieces = data.map((option) => readData(option, context));
  // Versions of curl disagree on whether a separator follows.
  if (pieces.length > 1 && pieces[0]!.text === '')
    context.rejectUnsupported('an empty data option before another');
  return joinText(
    pieces.flatMap((piece, index) => (index === 0 || data[index]!.name === 'json' ? [piece] : ['&', piece])),
  );
}

/** Reads the `content;type=…;filename=…;headers=…` syntax of `-F`. */
class FormValueReader {
  constructor(public rest: string) {}

  consume(pattern: RegExp): string | undefined {
    const match = pattern.exec(this.rest)?.[0];
    this.rest = this.rest.slice(match?.length ?? 0);
    return match;
  }

  /** A double-quoted string, or else the text up to the next of `terminators`, trimmed. */
  readWord(terminators: string): string {
    const quoted = this.consume(/^[ \t]*"[^"\\]*(?:\\.[^"\\]*)*"/s);
    const plain = this.consume(new RegExp(`^[^${terminators}]*`))!;
    if (quoted)
      return quoted
        .trim()
        .slice(1, -1)
        .replace(/\\(["\\])/g, '$1');
    return plain.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
  }
}

type PartAttributes = Pick<MultipartPart, 'type' | 'filename' | 'headers'>;

function readAttributes(
  reader: FormValueReader,
  terminators: string,
  context: CommandContext,
): PartAttributes {
  const attributes: PartAttributes = {};
  const headers: HttpHeader[] = [];
  while (reader.consume(/^;[ \t]*/)) {
    const key = reader.consume(/^(type|filename|headers|encoder)=/i)?.toLowerCase();
    if (key === 'type=') {
      // Parameters such as `; charset=utf-8` belong to the type.
      const pattern = new RegExp(
        `^[^${terminators}]*(;(?![ \\t]*(filename|headers|encoder)=)[^${terminators}]*)*`,
        'i',
      );
      attributes.type = reader.consume(pattern)!.trim();
      if (!/^[^/ ]+\/[^/ ]/.test(attributes.type))
        context.rejectUnsupported(`-F with type=${attributes.type}`);
      continue;
    }
    const word = reader.readWord(terminators);
    const [, headerName, headerValue = ''] = /^([\w-]+):(.*)$/.exec(word) ?? [];
    if (key === 'filename=') attributes.filename = word;
    else if (key === 'headers=' && headerName) headers.push([headerName, headerValue.trim()]);
    else if (key) context.rejectUnsupported(`-F with ${key}${word}`);
  }
  if (reader.rest) context.rejectUnsupported('-F with several files');
  attributes.type ??= getHeader(headers, 'Content-Type');
  const otherHeaders = omitHeaders(headers, 'Content-Type');
  return otherHeaders.length > 0 ? { ...attributes, headers: otherHeaders } : attributes;
}

const guessMediaType = (name = ''): string | undefined =>
  MEDIA_TYPES.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');

/** The content of the file `name`, or in static analysis, a reference to it. */
export function readContent(name: string, context: CommandContext): HttpContent {
  const content = context.readFile(name);
  return content ? { text: content.text } : { file: name };
}

/** The part that one `-F` or `--form-string` adds. */
export function parseFormPart({ name: option, value }: CurlOption, context: CommandContext): MultipartPart {
  const { text } = context.substitute(value, 'body');
  const [name = '', raw] = text.split(/=(.*)/s);
  if (raw === undefined && !VARIABLE_MARKER.test(text) && !/\.{3}|…/.test(text)) {
    const reason = `curl exits with status 2 on the form field "${text.slice(0, 40)}", which has no name.`;
    context.defects.push({
      line: value.word.line,
      reason,
      edits: [],
      advice: 'Write it as name=value, or as name=@file.',
    });
  }
  if (option === 'form-string' || raw === undefined) return { name, text: raw ?? '' };
  if (/^[()]/.test(raw)) context.rejectUnsupported('a nested multipart body');

  const reader = new FormValueReader(raw);
  const prefix = reader.consume(/^[@<]/);
  const terminators = prefix === '@' ? ';,' : ';';
  const word = reader.readWord(terminators);
  const attributes = readAttributes(reader, terminators, context);
  if (prefix === '<') delete attributes.filename;
  const filename = attributes.filename ?? (prefix === '@' ? getBaseName(word) : undefined);
  const isFile = prefix !== undefined && word !== '-';
  const guessed = guessMediaType(filename) ?? (isFile ? guessMediaType(word) : undefined);
  const fallback = isFile && filename !== undefined ? 'application/octet-stream' : undefined;
  const defaultType = guessed === 'text/plain' && filename === undefined ? undefined : (guessed ?? fallback);
  const content = prefix ? readContent(word, context) : { text: word };
  return { name, ...content, ...attributes, filename, type: attributes.type ?? defaultType };
}
