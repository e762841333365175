import type { BodyChunk } from '../body';
import type { HttpRequest } from '../types';
import { getVariableEncoding, toBodyExpression, type BodySyntax } from './body-variables';
import {
  toExpression,
  joinLines,
  toStringLiteral,
  sendsFile,
  usesVariables,
  expandMultipart,
} from './source-code';

const CHECK = ['\tif err != nil {', '\t\tpanic(err)', '\t}'];

const SYNTAX: BodySyntax = {
  toLiteral: toStringLiteral,
  readVariable: (name) => `os.Getenv("${name}")`,
  encodeJson: (value) => `strconv.Quote(${value})`,
  encodeFormValue: (value) => `url.QueryEscape(${value})`,
};

const toRawLiteral = (text: string): string => `\`${text}\``;
const toStringExpression = (text: string): string => toExpression(text, SYNTAX.readVariable);

export function generateGo(request: HttpRequest): string {
  const { method, url, body } = request;
  const { headers, chunks: multipart } = expandMultipart(request);
  const chunks: BodyChunk[] = multipart ?? (body && 'file' in body ? [body] : []);

  // A buffer, not a stream, so that the request has a Content-Length.
  let bodySetup = chunks.length > 0 && [
    '\tbody := new(bytes.Buffer)',
    ...chunks.flatMap((chunk, index) =>
      typeof chunk === 'string'
        ? [`\tbody.WriteString(${toStringExpression(chunk)})`]
        : [
            `\tfile${index || ''}, err := os.ReadFile(${toStringLiteral(chunk.file)})`,
            ...CHECK,
            `\tbody.Write(file${index || ''})`,
          ],
    ),
  ];
  if (body && 'text' in body) {
    const isRaw = body.isJson && !/[`\ufeff]/.test(body.text);
    bodySetup = [
      `\tbody := bytes.NewBufferString(${toBodyExpression(request, body.text, isRaw ? { ...SYNTAX, toLiteral: toRawLiteral } : SYNTAX)})`,
    ];
  }
  const imports = [
    body && 'bytes',
    'fmt',
    'io',
    'net/http',
    getVariableEncoding(request) === 'form' && 'net/url',
    (sendsFile(request) || usesVariables(request)) && 'os',
    getVariableEncoding(request) === 'json' && 'strconv',
  ];

  return joinLines(
    ['package main', '', 'import (', ...imports.map((name) => name && `\t"${name}"`), ')', ''],
    'func main() {',
    bodySetup,
    `\treq, err := http.NewRequest(${toStringLiteral(method)}, ${toStringExpression(url)}, ${body ? 'body' : 'nil'})`,
    CHECK,
    headers.map(
      ([name, value]) => `\treq.Header.Set(${toStringLiteral(name)}, ${toStringExpression(value)})`,
    ),
    '',
    '\tres, err := http.DefaultClient.Do(req)',
    CHECK,
    '\tdefer res.Body.Close()',
    '\tresponseBody, err := io.ReadAll(res.Body)',
    CHECK,
    '\tfmt.Println(res.StatusCode, string(responseBody))',
    '}',
  );
}
