import type { BodyChunk } from '../body';
import type { HttpRequest } from '../types';
import { getVariableEncoding, toBodyExpression, toJsonTemplate, type BodySyntax } from './body-variables';
import {
  toExpression,
  indentContinuationLines,
  joinLines,
  toStringLiteral,
  expandMultipart,
} from './source-code';

/** .NET keeps these on the content, and drops them from the request's own headers. */
const CONTENT_HEADERS =
  /^(content-(type|language|encoding|md5|range|location|disposition)|expires|allow|last-modified)$/i;

const SYNTAX: BodySyntax = {
  toLiteral: toStringLiteral,
  readVariable: (name) => `Environment.GetEnvironmentVariable("${name}")`,
  encodeJson: (value) => String.raw`"\"" + JsonEncodedText.Encode(${value}!) + "\""`,
  encodeFormValue: (value) => `Uri.EscapeDataString(${value}!)`,
};

const toStringExpression = (text: string): string => toExpression(text, SYNTAX.readVariable);
const toFileBytes = (file: string): string => `File.ReadAllBytes(${toStringLiteral(file)})`;
const toTextBytes = (literal: string): string => `Encoding.UTF8.GetBytes(${literal})`;
const setContent = (bytes: string): string => `request.Content = new ByteArrayContent(${bytes});`;

/** `MultipartFormDataContent` adds a `filename*` and MIME-encodes names outside ASCII, which servers misread. */
const setChunks = (chunks: BodyChunk[]): string[] => [
  'var body = new MemoryStream();',
  ...chunks.map(
    (chunk) =>
      `body.Write(${typeof chunk === 'string' ? toTextBytes(toStringExpression(chunk)) : toFileBytes(chunk.file)});`,
  ),
  setContent('body.ToArray()'),
];

function toBodyBytes(request: HttpRequest): string {
  const { body } = request;
  if (body && 'file' in body) return toFileBytes(body.file);
  if (!body || !('text' in body)) return 'Array.Empty<byte>()';
  const isRaw = body.isJson && !/[\u0085\u2028\u2029]/.test(body.text);
  if (!isRaw) return toTextBytes(toBodyExpression(request, body.text, SYNTAX));
  const { template, substitutions } = toJsonTemplate(body.text, SYNTAX);
  const calls = substitutions.map(
    ({ placeholder, expression }) => `\n.Replace(${placeholder}, ${expression})`,
  );
  return toTextBytes(indentContinuationLines(`"""\n${template}\n"""${calls.join('')}`, '    '));
}

export function generateCSharp(request: HttpRequest): string {
  const { method, url, body } = request;
  const { headers, chunks } = expandMultipart(request);
  const hasContent = body !== undefined || headers.some(([name]) => CONTENT_HEADERS.test(name));
  const hasCookies = headers.some(([name]) => name.toLowerCase() === 'cookie');
  return joinLines(
    body &&
      !('file' in body) && [
        'using System.Text;',
        getVariableEncoding(request) === 'json' && 'using System.Text.Json;',
        '',
      ],
    `using var client = new HttpClient(${hasCookies ? 'new HttpClientHandler { UseCookies = false }' : ''});`,
    `var request = new HttpRequestMessage(new HttpMethod(${toStringLiteral(method)}), ${toStringExpression(url)});`,
    hasContent && (chunks ? setChunks(chunks) : setContent(toBodyBytes(request))),
    headers.map(([name, value]) => {
      const owner = CONTENT_HEADERS.test(name) ? 'request.Content' : 'request';
      return `${owner}.Headers.TryAddWithoutValidation(${toStringLiteral(name)}, ${toStringExpression(value)});`;
    }),
    '',
    'var response = await client.SendAsync(request);',
    'Console.WriteLine($"{(int)response.StatusCode} {await response.Content.ReadAsStringAsync()}");',
  );
}
