import type { Step } from '../../checks/examples/steps';
import { ScriptError } from '../../http/parse/shell/host';
import { LIMITS } from './limits';

const ROLES = ['skip', 'cleanup', 'repeat', 'continue'];
const DEFAULT_TIMEOUT_SECONDS = 30;

/** What the fence options of a block say about its last request. */
export interface Expectation {
  status?: string;
  until?: string;
  timeoutSeconds: number;
  /** It is harmless to send the request again, whatever its method. */
  mayRepeat: boolean;
}

export const NO_EXPECTATION: Expectation = { timeoutSeconds: 0, mayRepeat: false };

export const hasRole = ({ options }: Step, role: 'skip' | 'cleanup' | 'repeat' | 'continue'): boolean =>
  (options.get('verify') ?? '').split(',').includes(role);

export function parseExpectation(step: Step): Expectation {
  const { options, line } = step;
  const { verify: roles, status, until, timeout } = Object.fromEntries(options);
  const timeoutSeconds = Number(timeout?.replace(/s$/, '') ?? DEFAULT_TIMEOUT_SECONDS);
  if (roles?.split(',').some((role) => !ROLES.includes(role)))
    throw new ScriptError(
      line,
      `verify=${roles} is not known. Write verify=skip, verify=cleanup, verify=repeat or verify=continue.`,
    );
  if (status !== undefined && !/^[1-5][\dx]{2}(,[1-5][\dx]{2})*$/i.test(status))
    throw new ScriptError(line, `status=${status} is not a status. Write one such as 404, 4xx or 204,404.`);
  if (until === '' || (until === undefined && timeout !== undefined))
    throw new ScriptError(
      line,
      `There is no condition to wait for. Write one in jq, such as until='.state == "done"'.`,
    );
  if (!(timeoutSeconds > 0 && timeoutSeconds <= LIMITS.untilSeconds))
    throw new ScriptError(
      line,
      `timeout=${timeout} is out of range. Give seconds, at most ${LIMITS.untilSeconds}.`,
    );
  return { status, until, timeoutSeconds, mayRepeat: hasRole(step, 'repeat') };
}

/** `expected` is `404`, `4xx` or a list of those. */
export const matchesStatus = (status: number | string, expected: string): boolean =>
  expected
    .split(',')
    .some((pattern) => new RegExp(`^${pattern.replace(/[^\d]/g, '.')}$`).test(String(status)));
