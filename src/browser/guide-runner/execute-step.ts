import { decodeBytes } from '../../http/bytes';
import { performTransfer, type Transfer } from '../../http/transfer';
import type { HttpRequest, HttpResponse } from '../../http/types';
import { getHttpOrigin, parseUrlParts } from '../../http/url';
import { preferExpectedStatus } from '../../mock';
import { matchOperation } from '../../openapi/validate/match-operation';
import { toBaseUrl } from '../../verify/shared/base-url';
import { pollExchange } from '../../verify/shared/exchange';
import { matchesStatus } from '../../verify/shared/expectation';
import { getCurrentModel } from '../request-builder/actions';
import { getBaseUrl, SANDBOX_URL, validateBaseUrl } from '../request-builder/connection';
import { readResponse } from '../request-builder/read-response';
import { sendHttpRequest } from '../request-builder/transport';
import { runJq } from './jq';
import type { GuideSession } from './session';
import type { Guide, GuideOperation, GuideStep, StepResponse, StepResult } from './types';
import { normalizeFileName } from './usage';

export interface ExecutionContext {
  guide: Guide;
  session: GuideSession;
  signal: AbortSignal;
  /** Resolves once the reader has agreed to send to `origin`. */
  confirmOrigin(origin: string): Promise<void>;
  onChange(): void;
}

/** The base URL that the reader has chosen for `operation`, or `undefined` if it is invalid. */
export function findServerUrl(operation: GuideOperation): URL | undefined {
  const model = getCurrentModel(operation);
  return validateBaseUrl(model).length === 0 ? new URL(getBaseUrl(model)) : undefined;
}

function waitForSeconds(seconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, seconds * 1000);
    signal.addEventListener('abort', () => reject(signal.reason as Error));
  });
}

/** One run of one step. It records its progress in the session. */
export class StepExecution {
  private readonly result: StepResult = { status: 'running', responses: [] };
  private readonly bodyTexts: string[] = [];

  constructor(
    private readonly step: GuideStep,
    private readonly index: number,
    private readonly context: ExecutionContext,
  ) {}

  /** An edited block may call an operation that the guide does not. It gets the server of another of that API. */
  private selectOperation(request: HttpRequest): GuideOperation {
    const { apis, operations } = this.context.guide;
    const [match] = matchOperation(apis, request).matches;
    const candidates = operations.filter(({ samples }) => samples.apiId === match?.api.id);
    const exact = candidates.find(({ samples }) => samples.slug === match?.operation.slug);
    return exact ?? candidates[0] ?? this.step.operation!;
  }

  private selectServer(operation: GuideOperation): URL {
    const { session, guide } = this.context;
    const server = session.isSimulated(operation) ? new URL(SANDBOX_URL) : findServerUrl(operation);
    if (!server) throw new Error(guide.t('Enter a base URL that starts with https:// or http://.'));
    return (session.server = server);
  }

  /** Redirects are never followed, as a browser would send the headers on to an origin that nobody chose. */
  private async sendToServer(request: HttpRequest, origin: string): ReturnType<typeof sendHttpRequest> {
    const { guide, signal, confirmOrigin } = this.context;
    const { t } = guide;
    await confirmOrigin(origin);
    const response = await sendHttpRequest(request, { files: [], redirect: 'manual', signal, t });
    if (response.status !== 0) return response;
    throw new Error(
      t(
        'The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.',
      ),
    );
  }

  /** `position` is the index in `result.responses`. A poll or a redirect replaces the response there. */
  private async send(
    request: HttpRequest,
    operation: GuideOperation,
    position: number,
  ): Promise<HttpResponse> {
    const { guide, session, signal, onChange } = this.context;
    const { t } = guide;
    const origin = getHttpOrigin(request.url);
    const isSimulated = session.isSimulated(operation);
    signal.throwIfAborted();
    if (!origin || (isSimulated && origin !== SANDBOX_URL))
      throw new Error(
        t('Nothing was sent. {reason}', {
          reason: t('{url} is not a URL of the API.', { url: origin ?? request.url }),
        }),
      );
    const startTime = performance.now();
    const incoming = isSimulated ? operation.sandbox.send(request) : await this.sendToServer(request, origin);
    const label = `${request.method} ${parseUrlParts(request.url.replace(toBaseUrl(session.server), origin)).path}`;
    const showResponse = (response: StepResponse['response']): void => {
      this.result.responses[position] = { label, origin: isSimulated ? undefined : origin, response };
      onChange();
    };
    const received = await readResponse(
      incoming,
      { startTime, signal },
      isSimulated ? () => {} : showResponse,
    );
    showResponse(received);
    signal.throwIfAborted();
    if (received.state !== 'complete')
      throw new Error(
        t('The body was cut short: the connection ended after {size} bytes.', { size: received.size }),
      );
    return { ...incoming, body: new Uint8Array(await received.body!.arrayBuffer()) };
  }

  private async runTransfer(transfer: Transfer): Promise<HttpResponse[]> {
    const { guide, session, signal } = this.context;
    const { step } = this;
    const position = this.result.responses.length;
    const operation = this.selectOperation(transfer.request);
    const { request, specUrl } = session.shell.resolveRequest(
      transfer.request,
      step,
      this.selectServer(operation),
    );
    const exchange = session.shell.createExchange(step, { ...request, url: specUrl }, position);
    const sendTransfer = (first: HttpRequest): Promise<HttpResponse[]> =>
      performTransfer({ ...transfer, request: first }, (next) => this.send(next, operation, position));
    // Nothing in the sandbox changes between two polls.
    const responses = await (session.isSimulated(operation)
      ? sendTransfer(preferExpectedStatus(request, exchange.status))
      : pollExchange(exchange, () => sendTransfer(request), runJq, signal));
    const response = responses.at(-1)!;
    const { status = '2xx' } = exchange;
    if (!matchesStatus(response.status, status))
      throw new Error(guide.t('The guide expects the status {status}.', { status }));
    session.exchanges.get(this.index)!.push({ exchange, response });
    this.bodyTexts.push(decodeBytes(response.body));
    return responses;
  }

  async run(): Promise<StepResult> {
    const { guide, session, signal, onChange } = this.context;
    const { step, result } = this;
    session.results.set(this.index, result);
    session.exchanges.set(this.index, []);
    onChange();
    try {
      if (step.operation) this.selectServer(step.operation);
      const output = await session.shell.execute(step, {
        readFile: (name) => session.files.get(normalizeFileName(name)),
        transfer: (transfer) => this.runTransfer(transfer),
        runJq,
        sleep: (seconds) =>
          session.isSimulated(step.operation) ? undefined : waitForSeconds(seconds, signal),
      });
      if (output.trim() !== this.bodyTexts.join('').trim()) result.output = output.trimEnd();
      result.status = 'passed';
    } catch (error) {
      result.status = 'failed';
      result.error = error === signal.reason ? guide.t('The run was stopped.') : (error as Error).message;
    }
    onChange();
    return result;
  }
}
