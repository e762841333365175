import type { HttpResponse } from '../../http/types';
import type { MockApi } from '../../mock';
import { normalizeName } from '../../verify/shared/documented-values';
import type { Exchange } from '../../verify/shared/exchange';
import { GuideShell } from '../../verify/shared/guide-shell';
import { getMockCredential } from '../../verify/shared/mock-credentials';
import { getCurrentModel } from '../request-builder/actions';
import {
  getCredentialValue,
  removeCredentialPrefix,
  getSandboxSecret,
  SANDBOX_URL,
} from '../request-builder/connection';
import type { Guide, GuideOperation, StepResult } from './types';
import type { StepUsage } from './usage';
import { listCredentialBindings } from './variable-sources';

/** A reader's progress through a guide on one target. Nothing passes between the sandbox's session and a server's. */
export class GuideSession {
  readonly shell: GuideShell<MockApi>;
  /** By the index of the step, as is `exchanges`. */
  readonly results = new Map<number, StepResult>();
  readonly exchanges = new Map<number, { exchange: Exchange<MockApi>; response: HttpResponse }[]>();
  /** The files that the reader chose, by the name that the guide uses. */
  readonly files = new Map<string, Uint8Array>();
  /** The value of the variables of the base URL. */
  server = new URL(SANDBOX_URL);
  private readonly enteredValues = new Map<string, string>();
  private readonly environment: Record<string, string | undefined> = {};

  constructor(
    private readonly guide: Guide,
    private readonly sandboxApiIds: string[],
  ) {
    const { apis, baseUrlNames } = guide;
    const { environment } = this;
    this.shell = new GuideShell({
      apis,
      baseUrlNames,
      environment,
      getServer: () => this.server,
      isDryRun: false,
    });
  }

  /** A step with no `operation` counts as simulated if the whole guide is. */
  isSimulated(operation?: GuideOperation): boolean {
    const operations = operation ? [operation] : this.guide.operations;
    return operations.every(({ samples }) => this.sandboxApiIds.includes(samples.apiId));
  }

  enterValue(name: string, value: string): void {
    this.enteredValues.set(name, value);
    this.shell.variables.set(name, value);
  }

  /** The value that no step supplies: the reader's, a credential of the request builder, or any for the sandbox. */
  getSuppliedValue(name: string, usage: StepUsage): string | undefined {
    const { operation } = usage.step;
    const enteredValue = this.enteredValues.get(name);
    if (enteredValue) return enteredValue;
    const bindings = listCredentialBindings(usage).filter(({ variable }) => variable === name);
    const [first] = bindings;
    if (this.isSimulated(operation))
      return first ? first.toValue(getSandboxSecret(first.credential)) : getMockCredential(name);
    return bindings
      .map(({ credential, toValue }) => {
        const text = getCredentialValue(getCurrentModel(operation!), credential.scheme);
        return text && toValue(removeCredentialPrefix(credential, text).trim());
      })
      .find(Boolean);
  }

  /** A value that the reader has cleared is missing: an empty id would address the whole collection. */
  listMissingVariables(usage: StepUsage): string[] {
    const assigned = [...this.shell.variables.listAssigned()];
    return usage.readVariables.filter((name) => {
      const value = assigned.findLast(([other]) => normalizeName(other) === normalizeName(name));
      if (!value) return !this.getSuppliedValue(name, usage);
      return this.enteredValues.get(value[0]) === '' && value[1] === '';
    });
  }

  listMissingFiles({ inputFiles }: StepUsage): string[] {
    return inputFiles.filter((name) => !this.files.has(name) && !this.shell.state.files.has(name));
  }

  /** Gives the shell the inputs of the last of `usages`. A step may run twice, so only its latest responses count. */
  prepareShell(usages: StepUsage[]): void {
    const { shell, environment } = this;
    const usage = usages.at(-1)!;
    for (const name of Object.keys(environment)) delete environment[name];
    for (const name of [...this.enteredValues.keys(), ...usage.readVariables])
      environment[name] = this.getSuppliedValue(name, usage);
    shell.documentedValues.clear();
    for (const [index, { step }] of usages.slice(0, -1).entries()) {
      shell.recordDocumentedResponses(step);
      for (const { exchange, response } of this.exchanges.get(index) ?? [])
        shell.recordResponse(exchange, response);
    }
  }
}
