import type { DocumentedResponse, Step } from '../../checks/examples/steps';
import { interpretScript } from '../../http/parse/interpreter';
import { LooseJsonError, parseLooseJson } from '../../http/parse/loose-json';
import { createShellState, type ShellState } from '../../http/parse/shell/context';
import {
  runTask,
  ScriptError,
  UnsupportedError,
  type ShellHost,
  type TextPosition,
} from '../../http/parse/shell/host';
import type { HttpBody, HttpRequest, HttpResponse } from '../../http/types';
import { createVariableMarker, replaceVariableMarkers } from '../../http/variables';
import type { Api } from '../../openapi/model/types';
import type { NamedApiContract } from '../../openapi/validate/contract';
import { listStepExchanges, resolveServerUrl, toBaseUrl } from './base-url';
import { DocumentedValues } from './documented-values';
import { createExchange, parseJsonBody, type Exchange } from './exchange';
import { NO_EXPECTATION, parseExpectation } from './expectation';
import { runHttpBlock, type GuideHost } from './http-block';
import { LIMITS } from './limits';
import { substitutePlaceholders } from './placeholders';
import { GuideVariables, type VariableSources } from './variables';

export interface GuideShellOptions<Contract extends NamedApiContract> extends Omit<
  VariableSources,
  'parent' | 'documentedValues'
> {
  apis: Contract[];
  /** The value of the variables of the base URL. */
  getServer(): URL;
  /** The shell starts with the variables and files of `parent`, and cannot change them there. */
  parent?: GuideShell<Contract>;
}

/** The side effects of a step, which differ between Node and a browser. */
export type StepIo = Pick<ShellHost, 'readFile' | 'transfer' | 'runJq' | 'sleep'>;

const CAPTURE = /^[ \t$%]*(?:export +)?([A-Za-z_]\w*)=["']?(?:\$\(|`)/gm;
const BASE_URL_NAME = /url|uri|api|base|host|server|endpoint/i;

/** The response that the guide documents for each request of `step`. */
const listDocumentedResponses = (step: Step): (DocumentedResponse | undefined)[] =>
  listStepExchanges(step).map(({ response }, index, { length }) => {
    if (response) return { ...response, file: step.file };
    return index === length - 1 ? step.response : undefined;
  });

function mapBodyText(body: HttpBody | undefined, map: (text: string) => string): HttpBody | undefined {
  if (!body || 'file' in body) return body;
  if ('text' in body) return { text: map(body.text) };
  return {
    ...body,
    parts: body.parts.map((part) => ('text' in part ? { ...part, text: map(part.text) } : part)),
  };
}

/** The state that passes from one step of a guide to the next, in `verify` and in a reader's browser. */
export class GuideShell<Contract extends NamedApiContract = Api> {
  readonly documentedValues = new DocumentedValues();
  readonly variables: GuideVariables;
  readonly state: ShellState;
  private readonly baseUrlNames: Set<string>;

  constructor(private readonly options: GuideShellOptions<Contract>) {
    const { parent } = options;
    this.baseUrlNames = new Set([...options.baseUrlNames, ...(parent?.baseUrlNames ?? [])]);
    this.state = parent ? structuredClone(parent.state) : createShellState();
    this.variables = new GuideVariables({
      ...options,
      parent: parent?.variables,
      baseUrlNames: this.baseUrlNames,
      documentedValues: this.documentedValues,
    });
  }

  /** Replaces the markers of the base URL's variables. Only in a dry run may any other marker remain. */
  resolveMarkers(text: string, line: number): string {
    const { getServer, isDryRun } = this.options;
    return replaceVariableMarkers(text, (name) => {
      if (this.baseUrlNames.has(name))
        return BASE_URL_NAME.test(name)
          ? toBaseUrl(getServer())
          : this.variables.getPlaceholderValue(name, line, `$${name}`);
      if (isDryRun) return createVariableMarker(name);
      throw new UnsupportedError(line, "a value that depends on curl's timing or on its standard error");
    });
  }

  private substitute(text: string, position: TextPosition, line: number): string {
    const result = substitutePlaceholders(text, position, line, this.variables);
    return position === 'url' ? result : this.resolveMarkers(result, line);
  }

  /** `request` as it is sent to `server`, and the URL to match against the spec. */
  resolveRequest(request: HttpRequest, step: Step, server: URL): { request: HttpRequest; specUrl: string } {
    const resolve = (text: string): string => this.resolveMarkers(text, request.source?.line ?? step.line);
    const { url, specUrl } = resolveServerUrl(request, this.options.apis, server);
    return { request: { ...request, url: resolve(url), body: mapBodyText(request.body, resolve) }, specUrl };
  }

  /** `index` is the position of `request` among those of `step`. The fence options apply to the last one. */
  createExchange(step: Step, request: HttpRequest, index: number): Exchange<Contract> {
    const documented = listDocumentedResponses(step);
    const expectation = index >= documented.length - 1 ? parseExpectation(step) : NO_EXPECTATION;
    return createExchange(step, request, expectation, documented[index], this.options.apis);
  }

  /** From now on, a value that a step copies from a documented response of `step` needs a real response. */
  recordDocumentedResponses(step: Step): void {
    for (const response of listDocumentedResponses(step)) {
      const structure = response?.body && parseLooseJson(response.body, true);
      if (structure && !(structure instanceof LooseJsonError)) this.documentedValues.record(structure);
    }
  }

  recordResponse({ documented }: Exchange<Contract>, response: HttpResponse): void {
    if (documented) this.documentedValues.record(documented.structure, parseJsonBody(response));
  }

  /** A variable that `step` did not capture has no value, or clean-up would delete what the environment names. */
  markCapturesAsFailed({ code }: Step): void {
    for (const [, name = ''] of code.text.matchAll(CAPTURE)) this.variables.markAsNotCaptured(name);
  }

  private createHost(io: StepIo): GuideHost {
    return {
      ...io,
      variables: this.variables,
      substitute: (text, position, line) => this.substitute(text, position, line),
      sleep(seconds, line) {
        if (seconds > LIMITS.sleepSeconds)
          throw new ScriptError(
            line,
            `sleep takes at most ${LIMITS.sleepSeconds} seconds here. To wait longer, use until.`,
          );
        return io.sleep(seconds, line);
      },
    };
  }

  /** Interprets `step`, and returns what it prints. */
  async execute(step: Step, io: StepIo): Promise<string> {
    const host = this.createHost(io);
    try {
      parseExpectation(step);
      if (step.kind === 'shell') return await runTask(interpretScript(step.code, host, this.state));
      await runHttpBlock(step.code, host, this.state);
      return '';
    } catch (error) {
      this.markCapturesAsFailed(step);
      throw error;
    }
  }
}
