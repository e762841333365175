import { numberLines } from '../../http/parse/source-text';
import { getCurrentModel } from '../request-builder/actions';
import { isSandboxSelected } from '../request-builder/connection';
import { renewExpiredTokens } from '../request-builder/sign-in';
import type { BuilderModel } from '../request-builder/types';
import { createSignal } from '../signal';
import { findServerUrl, StepExecution, type ExecutionContext } from './execute-step';
import { listDependencies, listPrerequisites, type GuideProgress } from './prerequisites';
import { GuideSession } from './session';
import type { Guide, GuideStep, Prompt } from './types';
import { analyzeUsage, type StepUsage } from './usage';
import { findExampleId, listCredentialBindings } from './variable-sources';

/** What one click on Run does, which may include earlier steps. */
interface Run {
  session: GuideSession;
  controller: AbortController;
  prompt?: Prompt & { respond(isAccepted: boolean): void };
}

/** The state of one guide in the reader's tab. It lasts until the page is reloaded. */
export class GuideRunner {
  /** The guide's steps, with the reader's edits. */
  steps: GuideStep[];
  readonly editedIndexes = new Set<number>();
  /** The step that the reader last ran or edited. Prompts appear under it. */
  activeIndex = -1;
  currentRun?: Run;
  /** Why the last run did not reach the step at `activeIndex`. */
  failure?: string;
  private usages: StepUsage[] = [];
  private readonly sessions = new Map<string, GuideSession>();
  private readonly allowedOrigins = new Set<string>();
  private readonly signal = createSignal();
  private revision = 0;

  constructor(readonly guide: Guide) {
    this.steps = guide.steps;
  }

  /** A hook that renders its component again after each change. */
  readonly useRevision = (): number => this.signal.useValue(() => this.revision, 0);

  readonly notify = (): void => {
    this.revision++;
    this.signal.notify();
  };

  private listSandboxOperations(): Guide['operations'] {
    return this.guide.operations.filter((operation) => isSandboxSelected(getCurrentModel(operation)));
  }

  /** The session of the targets that are selected now. */
  get session(): GuideSession {
    const operations = this.listSandboxOperations();
    const key = operations.map(({ samples, sandbox }) => `${samples.apiId} ${sandbox.resetCount}`).join();
    if (!this.sessions.has(key))
      this.sessions.set(
        key,
        new GuideSession(
          this.guide,
          operations.map(({ samples }) => samples.apiId),
        ),
      );
    return this.sessions.get(key)!;
  }

  /** The request builder's model for the step at `index`, with only the credentials that the step takes from it. */
  getConnectionModel(index: number): BuilderModel {
    const model = getCurrentModel(this.steps[index]!.operation!);
    const usage = this.usages[index];
    const assigned = this.session.shell.variables.listAssigned();
    const bindings = (usage ? listCredentialBindings(usage) : []).filter(
      ({ variable }) => !assigned.has(variable),
    );
    const credentials = new Map(bindings.map(({ credential }) => [credential.scheme, credential]));
    const form = { ...model.samples.form, security: [[...credentials.values()]] };
    return { ...model, samples: { ...model.samples, form } };
  }

  /** The method and path of the first request of the step at `index`, or else its first line. */
  getStepLabel(index: number): string {
    const { operation, code } = this.steps[index]!;
    return operation
      ? `${operation.samples.form.method} ${operation.samples.form.path}`
      : code.text.split('\n')[0]!;
  }

  /** Opens the editor of the step at `index`, or closes it and restores the guide's code. */
  toggleEditor(index: number): void {
    this.stop();
    this.activeIndex = index;
    if (this.editedIndexes.delete(index)) this.steps = this.steps.with(index, this.guide.steps[index]!);
    else this.editedIndexes.add(index);
    this.notify();
  }

  setCode(index: number, text: string): void {
    this.steps = this.steps.with(index, { ...this.steps[index]!, code: numberLines(text, 1) });
    this.notify();
  }

  stop(): void {
    this.currentRun?.controller.abort();
    this.currentRun = undefined;
    this.failure = undefined;
    this.notify();
  }

  /** Discards edits, variables and responses, and the state of the sandbox if that is the target. */
  reset(): void {
    for (const { sandbox } of this.listSandboxOperations()) sandbox.reset();
    this.sessions.clear();
    this.editedIndexes.clear();
    this.steps = this.guide.steps;
    this.activeIndex = -1;
    this.stop();
  }

  /** Rejects if the run is stopped first. */
  private async ask(prompt: Prompt, run: Run): Promise<boolean> {
    const { signal } = run.controller;
    signal.throwIfAborted();
    const isAccepted = await new Promise<boolean>((respond, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason as Error));
      run.prompt = { ...prompt, respond };
      this.notify();
    });
    run.prompt = undefined;
    this.notify();
    return isAccepted;
  }

  /** Asks until the step at `index` has all that it reads, so that it does not fail after half of its requests. */
  private async collectInputs(index: number, run: Run): Promise<void> {
    const { session } = run;
    const usage = this.usages[index]!;
    const { operation } = usage.step;
    const serverOperation = operation && !session.isSimulated(operation) ? operation : undefined;
    const credentialVariables = listCredentialBindings(usage).map(({ variable }) => variable);
    for (;;) {
      const missing = session.listMissingVariables(usage);
      const files = session.listMissingFiles(usage);
      const isConnected =
        !serverOperation || this.allowedOrigins.has(findServerUrl(serverOperation)?.origin ?? '');
      if (missing.length + files.length === 0 && isConnected) break;
      const assigned = session.shell.variables.listAssigned();
      const variables = missing.filter((name) => assigned.has(name) || !credentialVariables.includes(name));
      for (const name of serverOperation ? [] : variables) {
        const id = findExampleId(usage, name, this.guide.apis);
        if (id) session.enterValue(name, id);
      }
      await this.ask({ kind: 'inputs', index, variables, files }, run);
      const server = serverOperation && findServerUrl(serverOperation);
      if (server) this.allowedOrigins.add(server.origin);
    }
    if (serverOperation) await renewExpiredTokens(this.getConnectionModel(index));
  }

  private getProgress(session: GuideSession): GuideProgress {
    return {
      usages: this.usages,
      isSequence: this.guide.isSequence,
      hasPassed: (index) => session.results.get(index)?.status === 'passed',
      isSupplied: (name, usage) => Boolean(session.getSuppliedValue(name, usage)),
    };
  }

  private executeStep(index: number, run: Run): ReturnType<StepExecution['run']> {
    const { session, controller } = run;
    const context: ExecutionContext = {
      guide: this.guide,
      session,
      signal: controller.signal,
      onChange: this.notify,
      confirmOrigin: async (origin) => {
        if (!this.allowedOrigins.has(origin)) await this.ask({ kind: 'origin', origin }, run);
        this.allowedOrigins.add(origin);
      },
    };
    controller.signal.throwIfAborted();
    session.prepareShell(this.usages.slice(0, index + 1));
    return new StepExecution(this.usages[index]!.step, index, context).run();
  }

  /** After the request at `index`, runs the blocks that follow it and only set variables, as a reader would. */
  private async updateVariables(index: number, run: Run): Promise<void> {
    const { session } = run;
    const progress = this.getProgress(session);
    let isAdjacent = true;
    for (const [laterIndex, usage] of [...this.usages.entries()].slice(index + 1)) {
      if (usage.step.operation) isAdjacent = false;
      if (usage.step.operation || !listDependencies(laterIndex, progress).includes(index)) continue;
      session.results.delete(laterIndex);
      if (isAdjacent && listPrerequisites(laterIndex, progress).length === 0)
        await this.executeStep(laterIndex, run);
    }
  }

  /** The earlier steps to run before the one at `index`. Those that send requests need the reader's consent. */
  private async selectPrerequisites(index: number, run: Run): Promise<number[]> {
    const progress = this.getProgress(run.session);
    const sendsRequests = (stepIndex: number): boolean => this.steps[stepIndex]!.operation !== undefined;
    const prerequisites = listPrerequisites(index, progress);
    const indexes = prerequisites.filter(sendsRequests);
    if (indexes.length === 0 || (await this.ask({ kind: 'prerequisites', indexes }, run)))
      return prerequisites;
    return prerequisites.filter(
      (stepIndex) => ![stepIndex, ...listPrerequisites(stepIndex, progress)].some(sendsRequests),
    );
  }

  private async runSteps(index: number, run: Run): Promise<void> {
    this.usages = await Promise.all(
      this.steps.map(async (step, stepIndex) =>
        this.usages[stepIndex]?.step === step ? this.usages[stepIndex] : analyzeUsage(step, this.guide),
      ),
    );
    for (const stepIndex of [...(await this.selectPrerequisites(index, run)), index]) {
      if (stepIndex !== index && this.getProgress(run.session).hasPassed(stepIndex)) continue;
      await this.collectInputs(stepIndex, run);
      const { error } = await this.executeStep(stepIndex, run);
      if (error === undefined) await this.updateVariables(stepIndex, run);
      else if (stepIndex === index) return;
      else
        throw new Error(
          `${this.guide.t('An earlier step failed: {step}.', { step: this.getStepLabel(stepIndex) })} ${error}`,
        );
    }
  }

  /** Runs the step at `index`. It does nothing while a request is in progress, and replaces a run that awaits the reader. */
  async run(index: number): Promise<void> {
    if (this.currentRun && !this.currentRun.prompt) return;
    this.stop();
    const run: Run = { session: this.session, controller: new AbortController() };
    this.currentRun = run;
    this.activeIndex = index;
    this.notify();
    try {
      await this.runSteps(index, run);
    } catch (error) {
      if (!run.controller.signal.aborted) this.failure = (error as Error).message;
    }
    if (this.currentRun === run) this.currentRun = undefined;
    this.notify();
  }
}
