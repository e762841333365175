import { setTimeout as delay } from 'node:timers/promises';
import type { Step } from '../checks/examples/steps';
import { decodeBytes } from '../http/bytes';
import { omitHeaders } from '../http/headers';
import { ScriptError, UnsupportedError } from '../http/parse/shell/host';
import type { Transfer } from '../http/transfer';
import type { HttpHeader, HttpRequest, HttpResponse } from '../http/types';
import { getHttpOrigin, parseUrlParts } from '../http/url';
import { createVariableMarker, hasVariableMarker } from '../http/variables';
import { preferExpectedStatus } from '../mock';
import { createErrorResponse, MockError } from '../mock/errors';
import { MOCK_LIMITS } from '../mock/limits';
import type { ReceivedRequest } from '../mock/server';
import type { Api } from '../openapi/model/types';
import { createError, createWarning, hasErrors, type Problem } from '../support/problem';
import type { Site } from '../site/types';
import { WORK_DIRECTORY } from '../site/work-directory';
import { readGuideFile } from './files';
import { runJqWorker } from './jq';
import type { MockTarget } from './mock-target';
import { interleavePrograms, isProgram, type Program } from './programs/blocks';
import { ProgramRunner, rewriteServerUrl } from './programs/program-runner';
import { collectRequestSecrets, collectResponseSecrets, listDeclaredSecretNames } from './secrets/collect';
import type { SecretMasker } from './secrets/masker';
import { addDefaultHeaders, assertAllowedUrl, sendTransfer } from './send';
import { listBaseUrlVariables, listStepExchanges, resolveServerUrl, toBaseUrl } from './shared/base-url';
import { createExchange, isConditionMet, pollExchange, type Exchange } from './shared/exchange';
import { hasRole, NO_EXPECTATION, parseExpectation } from './shared/expectation';
import { GuideShell, type StepIo } from './shared/guide-shell';
import { getMockCredential } from './shared/mock-credentials';
import { listPlaceholderNames, substituteVariables } from './shared/placeholders';
import { formatRequest, formatResponse } from './transcript';
import type { RunOptions, StepResult, Transcript } from './types';
import { validateExchangeRequest, validateExchangeResponse } from './validate-exchange';

export interface Guide {
  file: string;
  path: string;
  title: string;
  steps: Step[];
  /** The blocks of the languages that `--run` names. */
  programs: Program[];
  apis: Api[];
  /** Set for the site's own set-up and clean-up steps. */
  role?: 'setup' | 'cleanup';
}

export interface RunContext {
  site: Pick<Site, 'files' | 'settings'>;
  options: RunOptions;
  secrets: SecretMasker;
  mock?: MockTarget;
  /** A dry run sends nothing. It finds the missing variables, and the requests that would be sent. */
  isDryRun: boolean;
}

/** These describe one connection, so a proxy does not pass them on. It does not decompress, and so asks for no encoding. */
const CONNECTION_HEADERS = [
  'Host',
  'Connection',
  'Keep-Alive',
  'Transfer-Encoding',
  'Content-Length',
  'Expect',
  'Upgrade',
  'Accept-Encoding',
];

/** Stops a step from sending more requests once it has an error. */
class StepAbortedError extends Error {}

/** One pass over the steps of a guide. */
export class GuideRun {
  /** In a dry run, the variables that are not set. */
  readonly missingVariables: Problem[] = [];
  private readonly shell: GuideShell;
  private currentFile: string;
  private readonly programRunner: ProgramRunner;

  /** The guide starts with the variables and files of `setup`, and cannot change them for other guides. */
  constructor(
    private readonly guide: Guide,
    private readonly context: RunContext,
    setup?: GuideRun,
  ) {
    this.currentFile = guide.file;
    this.shell = new GuideShell({
      apis: guide.apis,
      baseUrlNames: listBaseUrlVariables(guide.steps, guide.apis),
      getServer: () => context.options.server,
      environment: context.options.environment,
      getDefault: context.options.isMock ? getMockCredential : undefined,
      parent: setup?.shell,
      secrets: context.secrets,
      isDryRun: context.isDryRun,
      reportMissing: ({ line, message }) => {
        if (!this.missingVariables.some((problem) => problem.message === message))
          this.missingVariables.push(createError({ file: this.currentFile, line }, message));
      },
    });
    this.programRunner = new ProgramRunner({
      apis: guide.apis,
      parentDirectory: context.site.files.absolute(WORK_DIRECTORY),
      variables: this.shell.variables,
      options: context.options,
      secrets: context.secrets,
    });
  }

  /** The headers of the `verify.headers` setting. Set-up steps omit one whose variables they have yet to set. */
  private listSiteHeaders(transfer: Transfer, line: number): HttpHeader[] {
    const { headers } = transfer.request;
    const isAvailable = ([, value]: HttpHeader): boolean =>
      this.guide.role !== 'setup' ||
      listPlaceholderNames(value).every((name) => this.shell.variables.find(name)?.text);
    const declared = Object.entries(this.context.site.settings.verify.headers);
    return addDefaultHeaders(headers, declared, transfer)
      .slice(headers.length)
      .filter(isAvailable)
      .map(([name, value]) => [
        name,
        this.shell.resolveMarkers(substituteVariables(value, line, this.shell.variables), line),
      ]);
  }

  /** Validates the request of `transfer`, and adds it to `result`. Returns the function that sends it. */
  private recordRequest(
    transfer: Transfer,
    siteHeaders: HttpHeader[],
    exchange: Exchange,
    result: StepResult,
  ): (sent?: HttpRequest) => Promise<HttpResponse[]> {
    const { site, options, secrets, mock } = this.context;
    const { apis } = this.guide;
    const { request } = transfer;
    const secretNames = listDeclaredSecretNames(apis, exchange.matches);
    for (const [, value] of siteHeaders) secrets.addCredential(value);
    collectRequestSecrets(request, exchange.matches[0], secretNames, secrets);
    const transcript: Transcript = {
      file: exchange.step.file,
      line: exchange.line,
      request: formatRequest(request),
    };
    result.exchanges.push(transcript);
    result.name = `${request.method} ${request.url.replace(toBaseUrl(options.server), '').replace(/\?.*/s, '')}`;
    result.problems.push(...validateExchangeRequest(exchange, site.settings.checks.examples));
    const sendToMock =
      mock && ((sent: HttpRequest) => mock.send(preferExpectedStatus(sent, exchange.status), apis));
    return async (sent = request) => {
      const siteHeaderNames = siteHeaders.map(([name]) => name);
      const responses = await sendTransfer(
        { ...transfer, request: sent },
        siteHeaderNames,
        options,
        secrets,
        sendToMock,
      );
      for (const response of responses) collectResponseSecrets(response, secretNames, secrets);
      transcript.answer = formatResponse(responses.at(-1)!);
      return responses;
    };
  }

  private async sendStepRequest(
    transfer: Transfer,
    step: Step,
    result: StepResult,
  ): Promise<HttpResponse[] | undefined> {
    const { site, options, mock, isDryRun } = this.context;
    const resolved = this.shell.resolveRequest(transfer.request, step, options.server);
    const { url } = resolved.request;
    const line = transfer.request.source?.line ?? step.line;
    const siteHeaders =
      getHttpOrigin(url) === options.server.origin ? this.listSiteHeaders(transfer, line) : [];
    const request: HttpRequest = {
      ...resolved.request,
      headers: [...resolved.request.headers, ...siteHeaders],
    };
    const exchange = this.shell.createExchange(
      step,
      { ...request, url: resolved.specUrl },
      result.exchanges.length,
    );
    const send = this.recordRequest({ ...transfer, request }, siteHeaders, exchange, result);
    if (isDryRun) {
      if (!hasVariableMarker(parseUrlParts(url).host)) assertAllowedUrl(url, line, options);
      return undefined;
    }

    // The mock does no background work, so polling it would change nothing.
    const responses = mock ? await send() : await pollExchange(exchange, send, runJqWorker, options.signal);
    const response = responses.at(-1)!;
    const isPending = mock && exchange.until && !(await isConditionMet(exchange, response, runJqWorker));
    if (isPending) {
      const message = `${exchange.until} does not hold in the mock, which does no background work. Only --server can test it.`;
      result.problems.push(createWarning({ file: step.file, line }, message));
    }
    const documented = isPending ? undefined : exchange.documented;
    result.problems.push(
      ...validateExchangeResponse(response, { ...exchange, documented }, site.settings.checks.answers),
    );
    this.shell.recordResponse(exchange, response);
    return responses;
  }

  /** Treats a request of `program` as a step's. Its `status` option adds to the successes and redirects that pass. */
  private async forwardProgramRequest(
    { request: received, bytes }: ReceivedRequest,
    path: string,
    program: Program,
    result: StepResult,
  ): Promise<HttpResponse> {
    const { site, options, mock } = this.context;
    const { line } = program;
    try {
      if (!bytes)
        throw new ScriptError(
          line,
          `A request body is larger than ${MOCK_LIMITS.bodyBytes / 2 ** 20} MB, the proxy's limit. Send less.`,
        );
      const specRequest = { ...received, url: createVariableMarker('API_URL') + path };
      const { url } = resolveServerUrl(specRequest, this.guide.apis, options.server);
      const headers = omitHeaders(received.headers, ...CONNECTION_HEADERS);
      const siteHeaders = this.listSiteHeaders({ request: received }, line);
      const request = {
        ...received,
        url: hasVariableMarker(url) ? toBaseUrl(options.server) + path : url,
        headers: [...headers, ...siteHeaders],
      };
      const status = ['2xx', '3xx', parseExpectation(program).status ?? []].flat().join();
      const exchange = createExchange(
        program,
        { ...request, url: specRequest.url },
        { ...NO_EXPECTATION, status },
        undefined,
        this.guide.apis,
      );
      const send = this.recordRequest({ request }, siteHeaders, exchange, result);
      const [response] = await send(
        mock || bytes.length === 0 ? request : { ...request, body: { text: decodeBytes(bytes) } },
      );
      await this.reportScriptError(program, result, () =>
        result.problems.push(...validateExchangeResponse(response!, exchange, site.settings.checks.answers)),
      );
      return rewriteServerUrl(
        { ...response!, headers: omitHeaders(response!.headers, ...CONNECTION_HEADERS) },
        options.server,
        parseUrlParts(received.url).host,
      );
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      result.problems.push(createError({ file: program.file, line }, error.message));
      return createErrorResponse(new MockError(502, error.message));
    }
  }

  private async executeProgram(program: Program, result: StepResult): Promise<void> {
    const { options, isDryRun } = this.context;
    parseExpectation(program);
    if (isDryRun) return;
    const { problems, output } = await this.programRunner.run(
      program,
      (received, path) => this.forwardProgramRequest(received, path, program, result),
      this.isCleanup(program) ? undefined : options.signal,
    );
    result.problems.push(...problems);
    result.output = output || undefined;
  }

  private isCleanup(step: Step): boolean {
    return this.guide.role === 'cleanup' || hasRole(step, 'cleanup');
  }

  private createIo(step: Step, result: StepResult): StepIo {
    const { site, isDryRun } = this.context;
    return {
      readFile: (name, line) => readGuideFile(site.files, this.guide.file, name, line),
      runJq: runJqWorker,
      transfer: async (transfer) => {
        if (hasErrors(result.problems) && !this.isCleanup(step)) throw new StepAbortedError();
        return this.sendStepRequest(transfer, step, result);
      },
      sleep: async (seconds) => {
        if (!isDryRun && !this.context.mock) await delay(seconds * 1000);
      },
    };
  }

  /** Calls `action`, and adds a `ScriptError` that it throws to `result`. */
  private async reportScriptError(step: Step, result: StepResult, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (error instanceof StepAbortedError) return;
      if (!(error instanceof ScriptError)) throw error;
      const message =
        error instanceof UnsupportedError
          ? `verify cannot interpret ${error.construct}. Rewrite the step, or mark its block verify=skip.`
          : error.message;
      result.problems.push(createError({ file: step.file, line: error.line || step.line }, message));
    }
  }

  private async runStep(step: Step, hasFailed: boolean): Promise<StepResult> {
    const { file, line, code } = step;
    const name = isProgram(step)
      ? `${step.language} block`
      : (code.text.trim().split('\n')[0]?.replace(/=.*/, '=…') ?? '');
    const result: StepResult = {
      file,
      line,
      name,
      status: 'skipped',
      seconds: 0,
      exchanges: [],
      problems: [],
    };
    if (hasRole(step, 'skip')) return result;
    this.currentFile = file;
    if (!isProgram(step)) this.shell.recordDocumentedResponses(step);
    const isOmitted = hasFailed && !this.isCleanup(step);
    // A block that only sets variables still runs after a failure, as clean-up may need them.
    if (isOmitted && (isProgram(step) || listStepExchanges(step).length > 0 || /\bsleep\b/.test(code.text))) {
      this.shell.markCapturesAsFailed(step);
      return { ...result, status: 'not run' };
    }
    const startTime = performance.now();
    await this.reportScriptError(step, result, () =>
      isProgram(step)
        ? this.executeProgram(step, result)
        : this.shell.execute(step, this.createIo(step, result)),
    );
    if (isOmitted) return { ...result, status: 'not run', problems: [] };
    const status = hasErrors(result.problems) ? 'failed' : this.context.isDryRun ? 'planned' : 'passed';
    return { ...result, status, seconds: Math.round(performance.now() - startTime) / 1000 };
  }

  async run(): Promise<StepResult[]> {
    const { options, isDryRun } = this.context;
    const results: StepResult[] = [];
    try {
      for (const step of interleavePrograms(this.guide.steps, this.guide.programs)) {
        const hasFailed =
          results.some(({ status }) => status === 'failed') || Boolean(options.signal?.aborted);
        results.push(await this.runStep(step, hasFailed && !isDryRun));
      }
    } finally {
      await this.programRunner.close();
    }
    return results;
  }
}
