import { getBaseName } from '../../body';
import { decodeBytes } from '../../bytes';
import { CookieJar } from '../../cookie-jar';
import { formatResponseHead, getHeader } from '../../headers';
import type { HttpResponse } from '../../types';
import { parseUrlParts } from '../../url';
import { createVariableMarker, hasVariableMarker } from '../../variables';
import type { CommandContext, Program } from '../shell/context';
import { awaitResult, ScriptError } from '../shell/host';
import { checkCurlCommand } from './defects';
import { CurlOptions, type CurlOption } from './options';
import { createTransfer, readPayload } from './request';

/** curl's exit status for an HTTP error, with `-f`. */
const HTTP_ERROR_STATUS = 22;
const WRITE_OUT_ESCAPES: Record<string, string> = { '\\n': '\n', '\\r': '\r', '\\t': '\t', '%%': '%' };

/** The output of `-w`. A variable that depends on the connection, such as `time_total`, is unknown. */
function formatWriteOut(format: string, responses: HttpResponse[] | undefined): string {
  const response = responses?.at(-1);
  return format.replace(/\\[nrt]|%%|%(header)?\{([^}]*)\}/g, (match, isHeader?: string, name?: string) => {
    if (name === undefined) return WRITE_OUT_ESCAPES[match]!;
    if (!response) return createVariableMarker();
    if (isHeader || name === 'content_type')
      return getHeader(response.headers, isHeader ? name : 'Content-Type') ?? '';
    if (name === 'http_code' || name === 'response_code') return String(response.status);
    return name === 'num_redirects' ? String(responses!.length - 1) : createVariableMarker();
  });
}

/** The cookies of each `-b file`. With neither that nor `-c`, curl ignores `Set-Cookie`. */
function loadCookieJar(options: CurlOptions, context: CommandContext): CookieJar | undefined {
  const files = options
    .list('cookie')
    .filter(({ value }) => !value.text.includes('=') && !hasVariableMarker(value.text));
  if (files.length === 0 && !options.has('cookie-jar')) return undefined;
  if (context.analysis) context.rejectUnsupported('a cookie file');
  const text = files.map(({ value }) => (value.text && context.findFile(value.text)?.text) || '').join('\n');
  if (/^set-cookie:/im.test(text)) context.rejectUnsupported('a cookie file that holds HTTP headers');
  return new CookieJar(text);
}

/** The file that `-o` or `-O` writes the response to. */
function getOutputFile(
  output: CurlOption | undefined,
  url: string,
  options: CurlOptions,
  response?: HttpResponse,
): string {
  if (output?.name !== 'remote-name') return output?.value.text ?? '-';
  const disposition =
    options.has('remote-header-name') && response && getHeader(response.headers, 'Content-Disposition');
  const [, quoted, plain] = /\bfilename=(?:"([^"]*)"|([^;]*))/.exec(disposition || '') ?? [];
  return getBaseName((quoted ?? plain)?.replaceAll('\\', '/') ?? parseUrlParts(url).path) || 'curl_response';
}

/** Sends what curl would send, and prints or saves what curl would. */
export const runCurl: Program = function* (args, context) {
  const options = new CurlOptions(args, context);
  if (options.has(/^(next|:)$/)) return { output: createVariableMarker() };
  const urls = checkCurlCommand(options, context);
  context.rejectDefects();
  if (urls.length === 0 && !context.analysis)
    return {
      output: '',
      status: 2,
      error: new ScriptError(context.line, 'The curl command has no URL. Add one.'),
    };
  const payload = readPayload(options, context);
  context.rejectDefects();
  const cookieJar = loadCookieJar(options, context);
  const transfers = urls.map((url) => ({ ...createTransfer(url, payload, options, context), cookieJar }));
  let stdout = '';
  let status = 0;
  const write = (file: string | undefined, content: string, isAppended = false): void => {
    if (file === '-' || file === '/dev/stdout') stdout += content;
    else if (file) context.writeFile(file, content, isAppended);
  };

  for (const [index, transfer] of transfers.entries()) {
    context.analysis?.requests.push(transfer.request);
    const responses = yield* awaitResult(context.host.transfer(transfer));
    const response = responses?.at(-1);
    const head =
      responses?.map((each) => [...formatResponseHead(each), '', ''].join('\r\n')).join('') ??
      createVariableMarker();
    const isHttpError = options.has(/^fail(-with-body)?$/) && (response?.status ?? 0) >= 400;
    const printsHead = options.has(/^(include|show-headers|head)$/);
    const printsBody = !(isHttpError && options.has('fail'));
    const body = response ? decodeBytes(response.body) : createVariableMarker();
    const file = getOutputFile(
      options.list(/^(output|remote-name)$/)[index],
      transfer.request.url,
      options,
      response,
    );
    write(options.get('dump-header')?.text, head, index > 0);
    if (printsHead || printsBody) write(file, (printsHead ? head : '') + (printsBody ? body : ''));
    write('-', formatWriteOut(options.get('write-out')?.text ?? '', responses));
    status = isHttpError ? HTTP_ERROR_STATUS : 0;
  }
  if (cookieJar) write(options.get('cookie-jar')?.text, cookieJar.toNetscapeFile());
  return {
    output: stdout,
    status,
    writesStderr:
      options.has('verbose') || !options.has('silent') || (status !== 0 && options.has('show-error')),
  };
};
