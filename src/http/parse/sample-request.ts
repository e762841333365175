import { InputError } from '../../support/problem';
import { createJsonBody } from '../body';
import { isBinaryText } from '../bytes';
import { getHeader, omitHeaders } from '../headers';
import { isJsonMediaType } from '../media-type';
import type { HttpBody, HttpContent, HttpRequest } from '../types';
import { createVariableMarker, replaceVariableMarkers } from '../variables';
import { analyzeShell } from './analyze-shell';
import { getBlockKind } from './block-kind';
import { CONNECTION_HEADERS, FILE_INCLUDE, parseHttpExchanges } from './http-message';
import type { CommandAnalysis } from './shell/context';
import { numberLines } from './source-text';

/** A sample reads variables in the URL and the headers. Elsewhere the reader replaces a placeholder. */
function toPlaceholders<Content extends HttpContent>(content: Content): Content {
  const replace = (text: string): string => replaceVariableMarkers(text, (name) => `<${name}>`);
  const { file, text, filename } = content as { file?: string; text?: string; filename?: string };
  const replaced = file === undefined ? { text: replace(text!) } : { file: replace(file) };
  return { ...content, ...replaced, ...(filename && { filename: replace(filename) }) };
}

function toSampleBody({ body, headers }: HttpRequest): HttpBody | undefined {
  if (!body) return undefined;
  if ('parts' in body) return { ...body, parts: body.parts.map(toPlaceholders) };
  const content = toPlaceholders(body);
  const isJson = isJsonMediaType(getHeader(headers, 'Content-Type'));
  return 'text' in content && isJson ? createJsonBody(content.text.trimEnd()) : content;
}

function listCommands(language: string, code: string): Pick<CommandAnalysis, 'requests' | 'unsupported'>[] {
  const block = numberLines(code, 1);
  if (getBlockKind(language) === 'shell') return analyzeShell(block);
  if (getBlockKind(language) !== 'http') return [];
  return parseHttpExchanges(block).map(({ request }) => {
    const includesFile = request.body && 'text' in request.body && FILE_INCLUDE.test(request.body.text);
    return {
      requests: [{ ...request, headers: omitHeaders(request.headers, ...CONNECTION_HEADERS) }],
      unsupported: includesFile ? ['a file inside a body'] : [],
    };
  });
}

/** The one request of a code block, ready for `generateCode`. If there is no such request, the reason. */
export function parseSampleRequest({
  language,
  code,
}: {
  language: string;
  code: string;
}): HttpRequest | InputError {
  const commands = listCommands(language, code).filter(({ requests }) => requests.length > 0);
  const requests = commands.flatMap((command) => command.requests);
  const [request] = requests;
  if (!request || requests.length > 1)
    return new InputError(
      `It needs a block with one curl command or HTTP request, and this has ${requests.length}.`,
    );
  const construct = commands[0]!.unsupported.find((name) => !name.startsWith('the command'));
  if (construct) return new InputError(`The other languages have no equivalent of ${construct}. Remove it.`);

  const { method, url, headers, body } = request;
  const contents = body && 'parts' in body ? body.parts : [body ?? { text: '' }];
  const texts = [
    url,
    ...headers.flat(),
    ...contents.map((content) => ('text' in content ? content.text : content.file)),
  ];
  if (texts.some((text) => text.includes(createVariableMarker()) || isBinaryText(text)))
    return new InputError(
      'A value of the request is computed, as by $(…) or by -u with a variable. Write it in the block, or as a variable in a header.',
    );
  return {
    method,
    url: url
      .replace(/^(?=[\w-]+\.[\w.-]+(:\d+)?\/)/, 'https://')
      .replace(/^\//, `${createVariableMarker('BASE_URL')}/`),
    headers: omitHeaders(headers, 'Host', 'Content-Length'),
    body: toSampleBody(request),
  };
}
