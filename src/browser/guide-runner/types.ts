import type { Step } from '../../checks/examples/steps';
import type { MockApi } from '../../mock';
import type { Translate } from '../layout-data';
import type { Sandbox } from '../request-builder/sandbox';
import type { BuilderContext, ReceivedResponse } from '../request-builder/types';

/** An operation that a guide calls, with what the request builder knows of it. */
export interface GuideOperation extends BuilderContext {
  sandbox: Sandbox;
}

export interface GuideStep extends Step {
  /** That of its first request. Unset for a step that only sets variables or writes files. */
  operation?: GuideOperation;
}

export interface Guide {
  steps: GuideStep[];
  operations: GuideOperation[];
  apis: MockApi[];
  baseUrlNames: Set<string>;
  isSequence: boolean;
  /** The page's interface text, and that of the runner. */
  text: Record<string, string>;
  t: Translate;
}

export interface StepResponse {
  /** The method and path of the request. */
  label: string;
  /** Unset if the sandbox responded. */
  origin?: string;
  response: ReceivedResponse;
}

export interface StepResult {
  status: 'running' | 'passed' | 'failed';
  responses: StepResponse[];
  /** What the step printed, unless that is only the bodies of `responses`. */
  output?: string;
  error?: string;
}

/** What a run needs from the reader before it continues. */
export type Prompt =
  | { kind: 'prerequisites'; indexes: number[] }
  | { kind: 'inputs'; index: number; variables: string[]; files: string[] }
  | { kind: 'origin'; origin: string };
