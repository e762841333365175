import { MAX_VALUE_LENGTH } from '../../http/parse/shell/host';

/** docs/limits.md states each of these. */
export const LIMITS = {
  /** A response or a file that is sent. */
  bytes: MAX_VALUE_LENGTH,
  redirects: 5,
  jqSeconds: 10,
  sleepSeconds: 60,
  untilSeconds: 600,
  /** Of a request or a response in a report. */
  printedCharacters: 2000,
};

export const TOO_LARGE = `is larger than ${LIMITS.bytes / 2 ** 20} MB, the most that verify handles`;

export const JQ_LIMIT_MESSAGE = `jq ran out of memory or took over ${LIMITS.jqSeconds} s. Simplify the filter.`;
