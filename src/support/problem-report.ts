import uniqBy from 'lodash/uniqBy.js';
import { formatProblem, type Problem } from './problem';
import { escapeTerminalLine } from './terminal';

/** How many problems follow the first, if one fix applies to them all. */
const MAX_LISTED_WITH_FIX = 3;

function formatGroup(problems: Problem[]): string[] {
  // One line may violate a rule several times, as each item of an array does.
  const [first, ...others] = problems[0]!.cause?.spec
    ? uniqBy(problems, ({ file, line }) => `${file}:${line}`)
    : problems;
  const { spec, fix } = first!.cause ?? {};
  const listed = fix ? others.slice(0, MAX_LISTED_WITH_FIX) : others;
  const details = listed.map(
    ({ file, line, message }) =>
      `Same cause: ${file}:${line}${message === first!.message ? '' : `: ${message}`}`,
  );
  if (listed.length < others.length)
    details.push(`And ${others.length - listed.length} more, which "refbook check --json" lists.`);
  if (spec) {
    const subject = others.length > 0 ? `these ${others.length + 1} examples` : 'the example';
    details.push(`Spec: ${spec.file}:${spec.line}. Either ${subject} or the spec may be wrong.`);
  }
  if (fix) details.push(fix);
  return [formatProblem(first!), ...details.map((detail) => `  ${escapeTerminalLine(detail)}`)];
}

/** The lines for a terminal. Problems with one cause are listed under the first of them. */
export function formatProblemGroups(problems: Problem[]): string[] {
  const groups = Map.groupBy(problems, (problem) =>
    problem.cause ? `${problem.severity} ${problem.cause.key}` : problem,
  );
  return [...groups.values()].flatMap(formatGroup);
}

/** The fields that `--json` documents. */
export const toJsonProblem = ({ severity, file, line, message }: Problem): Problem => ({
  severity,
  file,
  line,
  message,
});
