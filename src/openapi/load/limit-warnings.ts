import { normalizeProblems, type Problem } from '../../support/problem';

const MAX_WARNINGS_PER_KIND = 10;

/** A generated spec may repeat one violation a thousand times, which would bury every other problem. */
export function limitRepeatedWarnings(problems: Problem[]): Problem[] {
  const getKind = ({ message }: Problem): string => message.replace(/"[^"]*"|\S*[/{]\S*|\b[A-Z]{3,}\b/g, '');
  const counts = new Map<string, { count: number; last: Problem }>();
  const kept = normalizeProblems(problems).flatMap((problem) => {
    if (problem.severity === 'error') return [problem];
    const kind = counts.get(getKind(problem)) ?? { count: 0, last: problem };
    counts.set(getKind(problem), kind);
    return ++kind.count > MAX_WARNINGS_PER_KIND ? [] : [(kind.last = { ...problem })];
  });
  for (const { count, last } of counts.values()) {
    if (count > MAX_WARNINGS_PER_KIND)
      last.message += ` The spec has ${count - MAX_WARNINGS_PER_KIND} more like this.`;
  }
  return kept;
}
