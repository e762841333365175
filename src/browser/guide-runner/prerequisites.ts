import { normalizeName } from '../../verify/shared/documented-values';
import { isSafeMethod } from '../../verify/shared/exchange';
import { hasRole } from '../../verify/shared/expectation';
import type { StepUsage } from './usage';

export interface GuideProgress {
  usages: StepUsage[];
  isSequence: boolean;
  hasPassed(index: number): boolean;
  /** Whether the variable `name` has a value that no step needs to supply, such as one that the reader entered. */
  isSupplied(name: string, usage: StepUsage): boolean;
}

/** A poll and a request that is expected to fail change nothing. A clean-up removes what others need. */
const changesApiState = ({ step, requests }: StepUsage): boolean =>
  requests.some(({ method }) => !isSafeMethod(method)) &&
  !step.options.has('until') &&
  !/^[45]/.test(step.options.get('status') ?? step.response?.status ?? '') &&
  !hasRole(step, 'cleanup') &&
  !hasRole(step, 'skip');

const assignsVariable = ({ assignedVariables }: StepUsage, name: string): boolean =>
  [...assignedVariables.keys()].some((assigned) => normalizeName(assigned) === normalizeName(name));

/** The indexes of the earlier steps that the step at `index` depends on directly. */
export function listDependencies(index: number, { usages, isSequence, isSupplied }: GuideProgress): number[] {
  const usage = usages[index]!;
  const earlier = usages.slice(0, index);
  const needsState = isSequence && usage.step.operation && !hasRole(usage.step, 'cleanup');
  return [
    ...usage.readVariables
      .filter((name) => !isSupplied(name, usage))
      .map((name) => earlier.findLastIndex((other) => assignsVariable(other, name))),
    ...usage.inputFiles.map((name) => earlier.findLastIndex(({ outputFiles }) => outputFiles.includes(name))),
    ...[...usage.assignedVariables].map(([name, value]) =>
      earlier.findIndex(({ documentedValues }) => documentedValues.findCopy(name, value)),
    ),
    ...(needsState ? earlier.map((other, otherIndex) => (changesApiState(other) ? otherIndex : -1)) : []),
  ].filter((dependency) => dependency >= 0);
}

/** The indexes of the steps that have to pass before the one at `index`, and have not, in order. */
export function listPrerequisites(index: number, progress: GuideProgress): number[] {
  const pending = new Set([index]);
  for (const stepIndex of pending)
    for (const dependency of listDependencies(stepIndex, progress))
      if (!progress.hasPassed(dependency)) pending.add(dependency);
  pending.delete(index);
  return [...pending].sort((a, b) => a - b);
}
