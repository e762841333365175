import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeBytes, encodeBytes } from '../../http/bytes';
import { getHeader } from '../../http/headers';
import { isJsonMediaType } from '../../http/media-type';
import type { HttpResponse } from '../../http/types';
import { hasVariableMarker } from '../../http/variables';
import { createErrorResponse, MockError } from '../../mock/errors';
import { startLoopbackServer, type LoopbackServer, type ReceivedRequest } from '../../mock/server';
import type { Api } from '../../openapi/model/types';
import { createError, type Problem } from '../../support/problem';
import type { SecretMasker } from '../secrets/masker';
import { toBaseUrl } from '../shared/base-url';
import { LIMITS } from '../shared/limits';
import { getMockCredential } from '../shared/mock-credentials';
import { isSecretName } from '../shared/secret-names';
import type { GuideVariables } from '../shared/variables';
import type { RunOptions } from '../types';
import type { Program } from './blocks';
import { runCommand } from './process';
import { createSource, getFileName, locateFailure } from './source-file';

export interface ProgramContext {
  apis: Api[];
  /** Inside the site, so that a program can import the site's packages. */
  parentDirectory: string;
  variables: GuideVariables;
  options: RunOptions;
  secrets: SecretMasker;
}

const BASE_URL_NAME = /^(\w+_)?API_(BASE_)?UR[LI]$/;

/** The process's variables, the guide's that the program or the command names, and the base URL. */
function createEnvironment(
  { blocks, command }: Program,
  proxyUrl: string,
  { variables, options, secrets }: ProgramContext,
): NodeJS.ProcessEnv {
  const { environment, isMock } = options;
  for (const [name, value] of Object.entries(environment))
    if (value && isSecretName(name)) secrets.addValue(value, `$${name}`);
  const names = [command, ...blocks.map(({ code }) => code)].join('\n').match(/\b[A-Z][A-Z\d_]+\b/g) ?? [];
  const entries = names.map((name) => {
    const value = variables.find(name)?.text;
    if (BASE_URL_NAME.test(name) || hasVariableMarker(value ?? '')) return [name, proxyUrl];
    return [name, value || (isMock ? getMockCredential(name) : value)];
  });
  const noProxy = [environment.no_proxy || environment.NO_PROXY, '127.0.0.1'].filter(Boolean).join();
  return {
    ...environment,
    ...Object.fromEntries(entries),
    API_URL: proxyUrl,
    BASE_URL: proxyUrl,
    NO_PROXY: noProxy,
    no_proxy: noProxy,
  };
}

/** Points the server's URLs in `response` at the proxy, so that a redirect or a link to a next page is validated too. */
export function rewriteServerUrl(response: HttpResponse, server: URL, proxyHost: string): HttpResponse {
  const rewrite = (text: string): string => text.replaceAll(`${toBaseUrl(server)}/`, `http://${proxyHost}/`);
  const isJson = isJsonMediaType(getHeader(response.headers, 'Content-Type'));
  return {
    ...response,
    headers: response.headers.map(([name, value]) => [name, rewrite(value)]),
    body: isJson ? encodeBytes(rewrite(decodeBytes(response.body))) : response.body,
  };
}

/** Validates a request of a program, and sends it on. `path` has the query. */
export type RequestForwarder = (received: ReceivedRequest, path: string) => Promise<HttpResponse>;

/** Runs the programs of one guide. They share a directory, so that one can import another, and a loopback proxy. */
export class ProgramRunner {
  private workspace?: { directory: string; proxy: LoopbackServer };
  /** Set while a program runs. */
  private forward?: RequestForwarder;

  constructor(private readonly context: ProgramContext) {}

  private async openWorkspace(): Promise<{ directory: string; proxy: LoopbackServer }> {
    const { parentDirectory } = this.context;
    mkdirSync(parentDirectory, { recursive: true });
    const directory = mkdtempSync(join(parentDirectory, 'run-'));
    const proxy = await startLoopbackServer(0, (received) => {
      const { url, headers } = received.request;
      // The proxy adds the site's credentials, so a web page must not be able to use it.
      const isDirect =
        getHeader(headers, 'Origin') === undefined && `http://${getHeader(headers, 'Host')}` === proxy.url;
      if (isDirect && this.forward) return this.forward(received, url.slice(proxy.url.length));
      return createErrorResponse(
        new MockError(403, `The proxy accepts only requests for ${proxy.url} that have no Origin header.`),
      );
    });
    return { directory, proxy };
  }

  /** `output` is the end of what `program` printed, masked. `signal` aborts it. */
  async run(
    program: Program,
    forward: RequestForwarder,
    signal?: AbortSignal,
  ): Promise<{ problems: Problem[]; output: string }> {
    const { apis, options, secrets } = this.context;
    const { directory, proxy } = (this.workspace ??= await this.openWorkspace());
    const fileName = getFileName(program);
    const path = join(directory, fileName);
    writeFileSync(path, createSource(program, apis, proxy.url));
    // The shell expands the variable, so no character of the path is read as syntax.
    const pathReference = process.platform === 'win32' ? '"%REFBOOK_FILE%"' : '"$REFBOOK_FILE"';
    const command = program.command.replace(/(["']?)\{file\}\1/g, () => pathReference);
    const environment = { ...createEnvironment(program, proxy.url, this.context), REFBOOK_FILE: path };

    const responses: Promise<HttpResponse>[] = [];
    this.forward = (...request) => {
      const response = forward(...request);
      responses.push(response);
      return response;
    };
    const { exitCode, isTimedOut, output } = await runCommand(command, environment, options.timeout, signal);
    this.forward = undefined;
    await Promise.allSettled(responses);

    const outcome = exitCode === null ? 'was interrupted' : `exited with status ${exitCode}`;
    const message = isTimedOut
      ? `The ${program.language} block did not finish in ${options.timeout} s. Correct it, or raise --timeout.`
      : `The ${program.language} block ${outcome}. Correct it, or mark it verify=skip.`;
    return {
      problems: exitCode === 0 ? [] : [createError(locateFailure(program, fileName, output), message)],
      output: secrets.mask(output).trimEnd().slice(-LIMITS.printedCharacters),
    };
  }

  async close(): Promise<void> {
    if (!this.workspace) return;
    await this.workspace.proxy.close();
    rmSync(this.workspace.directory, { recursive: true, force: true });
  }
}
