import { decodeBytes } from '../../http/bytes';
import { INVALID_HEADER_NAME_CHARACTER, omitHeaders } from '../../http/headers';
import { CONNECTION_HEADERS, FILE_INCLUDE, parseHttpExchanges } from '../../http/parse/http-message';
import type { ShellState } from '../../http/parse/shell/context';
import {
  createMissingFileError,
  UnsupportedError,
  type ShellHost,
  type TextPosition,
} from '../../http/parse/shell/host';
import { createSourceText, getLine, splitText, type SourceText } from '../../http/parse/source-text';
import { percentEncode } from '../../http/serialize';
import type { HttpHeader, HttpRequest } from '../../http/types';
import { createVariableMarker } from '../../http/variables';
import { substituteVariables } from './placeholders';
import type { GuideVariables } from './variables';

export type GuideHost = ShellHost & { variables: GuideVariables };

function resolveRequest(request: HttpRequest, host: GuideHost, state: ShellState): HttpRequest {
  const { url, body, source } = request;
  const { line, headerLines } = source!;
  const substitute = (text: string, position: TextPosition, textLine = line): string =>
    host.substitute(substituteVariables(text, textLine, host.variables), position, textLine);
  const readFile = (name: string): string => {
    const content = state.files.get(name.replace(/^\.\//, ''))?.text ?? host.readFile(name, line);
    if (content === undefined) throw createMissingFileError(name, line);
    return typeof content === 'string' ? content : decodeBytes(content);
  };
  const headers = omitHeaders(request.headers, ...CONNECTION_HEADERS).map(([name, value]): HttpHeader => {
    const headerLine = headerLines.get(name.toLowerCase());
    if (!name || INVALID_HEADER_NAME_CHARACTER.test(name))
      throw new UnsupportedError(headerLine ?? line, `the header "${name}"`);
    return [name, substitute(`${name}: ${value}`, 'header', headerLine).slice(name.length + 2)];
  });
  const rawBody = body && !('parts' in body) ? ('text' in body ? body.text : `< ${body.file}`) : undefined;
  // Includes are found before variables are replaced, so that a value cannot name a file.
  const pieces = rawBody
    ?.split(FILE_INCLUDE)
    .map((piece, index) =>
      index % 2 === 1 ? readFile(substitute(piece, 'body')) : substitute(piece, 'body'),
    );
  return {
    ...request,
    url: percentEncode(substitute(url, 'url'), /[^!-~\uFDD1\uFDD2](?![^\uFDD1]*\uFDD2)/gu),
    headers,
    body: pieces && { text: pieces.join('') },
  };
}

/** Sends the requests of an `http` block. `@name = value` sets a variable, as in editors' HTTP clients. */
export async function runHttpBlock(code: SourceText, host: GuideHost, state: ShellState): Promise<void> {
  const exchanges = parseHttpExchanges(code);
  if (exchanges.length === 0 && !code.text.startsWith('@'))
    throw new UnsupportedError(getLine(code), 'an http block with no request line');
  for (const sourceLine of splitText(code, '\n')) {
    const [, name, value = ''] = /^@([\w.-]+) *= *(.*)/.exec(sourceLine.text) ?? [];
    if (!name || host.variables.find(name)?.text === createVariableMarker(name)) continue;
    const line = getLine(sourceLine);
    host.variables.assign(
      name,
      createSourceText(substituteVariables(value.trim(), line, host.variables)),
      'literal',
      line,
    );
  }
  for (const { request } of exchanges) await host.transfer({ request: resolveRequest(request, host, state) });
}
