import type { Location, Problem } from '../support/problem';

/** A request and its response as they are printed: as text, masked and truncated. */
export interface Transcript extends Location {
  request: string;
  /** The response. `--json` has always had this name for it. */
  answer?: string;
}

/** `not run` follows a failure, and `planned` is what a dry run would send. */
export type StepStatus = 'passed' | 'failed' | 'skipped' | 'not run' | 'planned';

export interface StepResult extends Location {
  /** The step's last request, such as `POST /documents`, or else its first command. */
  name: string;
  status: StepStatus;
  seconds: number;
  exchanges: Transcript[];
  /** The end of what a block of `--run` printed. */
  output?: string;
  problems: Problem[];
}

export interface GuideResult {
  file: string;
  path: string;
  title: string;
  status: 'passed' | 'failed' | 'not run' | 'planned';
  /** Of its steps, so that a build can tell whether they have changed since. */
  digest: string;
  steps: StepResult[];
  /** Set for the site's set-up and clean-up steps, which have no `path`. */
  role?: 'setup' | 'cleanup';
}

export interface RunResult {
  guides: GuideResult[];
  problems: Problem[];
  /** The requests went to the mock, so the results say nothing about the API. */
  isMock?: boolean;
}

export interface RunOptions {
  server: URL;
  /** Requests to `server` go to a new mock instead. */
  isMock?: boolean;
  /** The command that runs a block, by its normalized language name. */
  commands?: Map<string, string>;
  /** Origins besides the server's that may be sent to. */
  allowedOrigins: string[];
  /** For one request or one program, in seconds. */
  timeout: number;
  environment: Record<string, string | undefined>;
  dryRun?: boolean;
  /** The files of the guides to run. By default, all that are marked. */
  only?: string[];
  /** Once it is aborted, only clean-up steps run. */
  signal?: AbortSignal;
}
