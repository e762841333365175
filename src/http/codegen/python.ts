import type { HttpRequest } from '../types';
import { hasVariableMarker } from '../variables';
import {
  getVariableEncoding,
  replaceJsonVariables,
  toBodyExpression,
  type BodySyntax,
} from './body-variables';
import {
  toExpression,
  indentContinuationLines,
  joinLines,
  toStringLiteral,
  sendsFile,
  usesVariables,
  expandMultipart,
} from './source-code';

const WORDS: Record<string, string> = { true: 'True', false: 'False', null: 'None' };

const toPythonLiteral = (json: string): string =>
  json.replace(/"(?:[^"\\]|\\.)*"|true|false|null/g, (token) => WORDS[token] ?? token);

const SYNTAX: BodySyntax = {
  toLiteral: toStringLiteral,
  readVariable: (name) => `os.environ["${name}"]`,
  encodeJson: (value) => `json.dumps(${value})`,
  encodeFormValue: (value) => `quote_plus(${value})`,
};

const toStringExpression = (text: string): string => toExpression(text, SYNTAX.readVariable);

function toBytesExpression(request: HttpRequest, text: string): string {
  const expression = toBodyExpression(request, text, SYNTAX);
  if (hasVariableMarker(text)) return `(${expression}).encode()`;
  return /^[ -~\r\n]*$/.test(text) ? `b${expression}` : `${expression}.encode()`;
}

const readFile = (file: string): string => `Path(${toStringLiteral(file)}).read_bytes()`;

export function generatePython(request: HttpRequest): string {
  const { method, url, body } = request;
  const { headers, chunks } = expandMultipart(request);
  const isJson = body && 'text' in body && body.isJson;

  let data;
  if (chunks) {
    const items = chunks.map(
      (chunk) =>
        `        ${typeof chunk === 'string' ? toBytesExpression(request, chunk) : readFile(chunk.file)},`,
    );
    data = joinLines('b"".join([', items, '    ])');
  } else if (body && 'file' in body) data = readFile(body.file);
  else if (body && 'text' in body) {
    const indented = body.text.replace(/(?<=^|\n) +/g, '$&$&');
    data = isJson
      ? `json.dumps(${indentContinuationLines(replaceJsonVariables(toPythonLiteral(indented), SYNTAX.readVariable), '    ')}).encode()`
      : toBytesExpression(request, body.text);
  }

  return joinLines(
    (isJson || getVariableEncoding(request) === 'json') && 'import json',
    usesVariables(request) && 'import os',
    sendsFile(request) && 'from pathlib import Path',
    getVariableEncoding(request) === 'form' && 'from urllib.parse import quote_plus',
    'from urllib.request import Request, urlopen',
    '',
    'request = Request(',
    `    ${toStringExpression(url)},`,
    `    method=${toStringLiteral(method)},`,
    headers.length > 0 && [
      '    headers={',
      ...headers.map(([name, value]) => `        ${toStringLiteral(name)}: ${toStringExpression(value)},`),
      '    },',
    ],
    data && `    data=${data},`,
    ')',
    'with urlopen(request) as response:',
    '    print(response.status, response.read().decode())',
  );
}
