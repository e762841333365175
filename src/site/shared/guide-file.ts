import type { SamplesView } from '../../openapi/views/types';

/** A block that sends requests to an API, or that only sets variables or writes files for those that do. */
export interface GuideFileStep {
  kind: 'shell' | 'http';
  code: string;
  options: Record<string, string>;
  /** The response that the guide documents after the block. */
  response?: { status?: string; operation?: string; body?: string };
  /** The index in `GuideFile.operations` of its first request. Unset if it sends none. */
  operationIndex?: number;
}

/** What the browser fetches when a reader first runs a block of a guide. */
export interface GuideFile {
  steps: GuideFileStep[];
  /** The servers and credentials of the operations that the steps call. They have no parameters, bodies or samples. */
  operations: SamplesView[];
  /** `verify` runs the steps in order, so each may depend on what any earlier one changed. */
  isSequence: boolean;
  /** The path of the translated interface text that a guide's page omits. */
  textPath?: string;
}

export const JQ_DIRECTORY = '/_refbook/jq';
export const JQ_WORKER_PATH = `${JQ_DIRECTORY}/worker.js`;
