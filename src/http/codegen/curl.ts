import { getBaseName } from '../body';
import type { HttpBody, HttpRequest, MultipartPart } from '../types';
import { hasVariableMarker, splitVariableMarkers } from '../variables';
import { hasFormBody } from './body-variables';
import { toCurlHeader, indentContinuationLines } from './source-code';

const quoteShellWord = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;

function toShellWord(text: string): string {
  const segments = splitVariableMarkers(text);
  const last = segments.length - 1;
  const isPlain = segments.every((piece) => typeof piece !== 'string' || !/["$`\\!]/.test(piece));
  if (!isPlain || segments.every((piece) => typeof piece === 'string')) {
    return segments
      .map((piece) => (typeof piece === 'string' ? quoteShellWord(piece) : `"$${piece.variable}"`))
      .join('');
  }
  const pieces = segments.map((piece, index) => {
    if (typeof piece === 'string') return piece;
    return index === last ? `$${piece.variable}` : `\${${piece.variable}}`;
  });
  return `"${pieces.join('')}"`;
}

/** The value of `-F` has a syntax of its own, in which double quotes make text literal. */
const quoteFormValue = (text: string): string =>
  /^[\w.-]+$/.test(text) ? text : `"${text.replace(/["\\]/g, '\\$&')}"`;

function toPartOption(part: MultipartPart): string {
  if ('text' in part && !part.type && !part.headers && part.filename === undefined)
    return `--form-string ${toShellWord(`${part.name}=${part.text}`)}`;
  const filePrefix = part.filename === undefined ? '<' : '@';
  const content = 'file' in part ? filePrefix + quoteFormValue(part.file) : quoteFormValue(part.text);
  const isDefaultFilename = 'file' in part && part.filename === getBaseName(part.file);
  const filename =
    part.filename === undefined || isDefaultFilename ? '' : `;filename=${quoteFormValue(part.filename)}`;
  const headers = (part.headers ?? [])
    .map((header) => `;headers=${quoteFormValue(header.join(': '))}`)
    .join('');
  return `-F ${toShellWord(`${part.name}=${content}${filename}${headers}${part.type ? `;type=${part.type}` : ''}`)}`;
}

/** curl encodes the value of a variable, and joins the fields with `&`. */
const toFormOptions = (text: string): string[] =>
  text
    .split('&')
    .map((pair) => `${hasVariableMarker(pair) ? '--data-urlencode' : '-d'} ${toShellWord(pair)}`);

function toBodyOptions(request: HttpRequest, body: HttpBody): string[] {
  // curl adds the boundary to the type.
  if ('parts' in body)
    return [
      ...(body.type ? [`-H ${quoteShellWord(`Content-Type: ${body.type}`)}`] : []),
      ...body.parts.map(toPartOption),
    ];
  if ('file' in body) return [`--data-binary ${quoteShellWord(`@${body.file}`)}`];
  if (hasFormBody(request) && hasVariableMarker(body.text)) return toFormOptions(body.text);
  // With -d, a leading @ would name a file.
  return [
    `${body.text.startsWith('@') ? '--data-raw' : '-d'} ${toShellWord(body.isJson ? indentContinuationLines(body.text, '  ') : body.text) || "''"}`,
  ];
}

export function generateCurl(request: HttpRequest): string {
  const { method, url, headers, body } = request;
  const verb = /^\w+$/.test(method) ? method : quoteShellWord(method);
  const start = [
    'curl',
    method === 'HEAD' ? '--head' : (method !== 'GET' || body) && `-X ${verb}`,
    url.includes('[') && '--globoff',
    toShellWord(url),
  ];
  return [
    start.filter(Boolean).join(' '),
    ...headers.map((header) => `-H ${toShellWord(toCurlHeader(header))}`),
    ...(body ? toBodyOptions(request, body) : []),
  ].join(' \\\n  ');
}
