import type { BodyChunk } from '../body';
import type { HttpRequest } from '../types';
import { splitVariableMarkers } from '../variables';
import { toBodyExpression, toJsonTemplate, type BodySyntax } from './body-variables';
import { toCurlHeader, indentContinuationLines, joinLines, expandMultipart } from './source-code';

const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Single quotes, unless the text needs an escape that only double quotes have. */
function toPhpLiteral(text: string): string {
  if (!/\p{Cc}/u.test(text)) return `'${text.replace(/['\\]/g, '\\$&')}'`;
  const escaped = text
    .replace(/["\\$]/g, '\\$&')
    .replace(/\p{Cc}/gu, (unit) => ESCAPES[unit] ?? `\\u{${unit.charCodeAt(0).toString(16)}}`);
  return `"${escaped}"`;
}

const SYNTAX: BodySyntax = {
  toLiteral: toPhpLiteral,
  readVariable: (name) => `getenv('${name}')`,
  encodeJson: (value) => `json_encode(${value})`,
  encodeFormValue: (value) => `rawurlencode(${value})`,
  operator: '.',
};

function toNowdoc(json: string): string {
  const { template, substitutions } = toJsonTemplate(json, SYNTAX);
  const nowdoc = `<<<'JSON'\n${template}\nJSON`;
  const pairs = substitutions.map(({ placeholder, expression }) => `${placeholder} => ${expression}`);
  return indentContinuationLines(
    pairs.length > 0 ? `strtr(${nowdoc}, [${pairs.join(', ')}])` : nowdoc,
    '    ',
  );
}

const toStringExpression = (text: string): string =>
  splitVariableMarkers(text)
    .map((piece) => (typeof piece === 'string' ? toPhpLiteral(piece) : SYNTAX.readVariable(piece.variable)))
    .join(' . ');

const toBytesExpression = (chunk: BodyChunk): string =>
  typeof chunk === 'string' ? toStringExpression(chunk) : `file_get_contents(${toPhpLiteral(chunk.file)})`;

export function generatePhp(request: HttpRequest): string {
  const { method, url, body } = request;
  // An array of fields could not repeat a name, nor give a type to a part that is not a file.
  const { headers, chunks } = expandMultipart(request);

  let content;
  if (chunks)
    content = joinLines(
      'implode([',
      chunks.map((chunk) => `        ${toBytesExpression(chunk)},`),
      '    ])',
    );
  else if (body && 'file' in body) content = toBytesExpression(body);
  else if (body && 'text' in body)
    content = body.isJson ? toNowdoc(body.text) : toBodyExpression(request, body.text, SYNTAX);

  return joinLines(
    '<?php',
    `$curl = curl_init(${toStringExpression(url)});`,
    'curl_setopt_array($curl, [',
    method === 'HEAD'
      ? '    CURLOPT_NOBODY => true,'
      : `    CURLOPT_CUSTOMREQUEST => ${toPhpLiteral(method)},`,
    headers.length > 0 && [
      '    CURLOPT_HTTPHEADER => [',
      ...headers.map((header) => `        ${toStringExpression(toCurlHeader(header))},`),
      '    ],',
    ],
    content && `    CURLOPT_POSTFIELDS => ${content},`,
    '    CURLOPT_RETURNTRANSFER => true,',
    ']);',
    '',
    '$response = curl_exec($curl);',
    'if ($response === false) {',
    '    throw new Exception(curl_error($curl));',
    '}',
    `echo curl_getinfo($curl, CURLINFO_RESPONSE_CODE), ' ', $response, "\\n";`,
  );
}
