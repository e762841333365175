import type { HttpRequest, MultipartPart } from '../types';
import { replaceJsonVariables, toBodyExpression, type BodySyntax } from './body-variables';
import {
  toExpression,
  indentContinuationLines,
  joinLines,
  toStringLiteral,
  sendsFile,
  expandMultipart,
} from './source-code';

const SYNTAX: BodySyntax = {
  toLiteral: toStringLiteral,
  readVariable: (name) => `process.env.${name}`,
  encodeJson: (value) => `JSON.stringify(${value})`,
  encodeFormValue: (value) => `encodeURIComponent(${value})`,
};

const toStringExpression = (text: string): string => toExpression(text, SYNTAX.readVariable);

function appendPart(part: MultipartPart): string {
  if ('text' in part) return `form.append(${toStringLiteral(part.name)}, ${toStringExpression(part.text)});`;
  const blob = `await openAsBlob(${toStringLiteral(part.file)}, { type: ${toStringLiteral(part.type ?? '')} })`;
  return `form.append(${toStringLiteral(part.name)}, ${blob}, ${toStringLiteral(part.filename ?? '')});`;
}

/** `FormData` rewrites line breaks, and cannot give a part headers, or a type if it is not a file. */
const isFormDataCompatible = (part: MultipartPart): boolean =>
  !part.headers &&
  ('file' in part
    ? Boolean(part.filename)
    : part.filename === undefined && !part.type && !/[\r\n]/.test(part.text));

export function generateJavaScript(request: HttpRequest): string {
  const { method, url, body } = request;
  const parts = body && 'parts' in body ? body.parts : undefined;
  const form = !(body && 'type' in body) && parts?.every(isFormDataCompatible) ? parts : undefined;
  const { headers, chunks } = form
    ? { headers: request.headers, chunks: undefined }
    : expandMultipart(request);
  const readFile = (file: string): string => `await openAsBlob(${toStringLiteral(file)})`;

  let content = form && 'form';
  if (chunks) {
    const items = chunks.map(
      (chunk) => `    ${typeof chunk === 'string' ? toStringExpression(chunk) : readFile(chunk.file)},`,
    );
    content = joinLines('new Blob([', items, '  ])');
  } else if (body && 'file' in body) content = readFile(body.file);
  else if (body && 'text' in body)
    content = body.isJson
      ? `JSON.stringify(${indentContinuationLines(replaceJsonVariables(body.text, SYNTAX.readVariable), '  ')})`
      : toBodyExpression(request, body.text, SYNTAX);

  return joinLines(
    sendsFile(request) && ['import { openAsBlob } from "node:fs";', ''],
    form && ['const form = new FormData();', ...form.map(appendPart), ''],
    `const response = await fetch(${toStringExpression(url)}, {`,
    `  method: ${toStringLiteral(method)},`,
    headers.length > 0 && [
      '  headers: {',
      ...headers.map(([name, value]) => `    ${toStringLiteral(name)}: ${toStringExpression(value)},`),
      '  },',
    ],
    content && `  body: ${content},`,
    '});',
    'console.log(response.status, await response.text());',
  );
}
