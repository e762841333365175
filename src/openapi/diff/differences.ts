import { stringifyScalar, stringifyExactJson } from '../../json-schema/exact-numbers';
import type { Difference, DataFlow, Trace } from './types';

export const formatCode = (value: unknown): string =>
  `\`${(typeof value === 'string' && value ? stringifyScalar(value) : stringifyExactJson(value)).replace(/[`\p{Cc}]/gu, ' ')}\``;

export const createAddition = (subject: string, breaking = false): Difference => ({
  kind: 'added',
  breaking,
  message: `Added ${subject}.`,
});

export const createRemoval = (subject: string, breaking = true): Difference => ({
  kind: 'removed',
  breaking,
  message: `Removed ${subject}.`,
});

export const createModification = (subject: string, description: string, breaking = false): Difference => ({
  kind: 'changed',
  breaking,
  message: `${subject.charAt(0).toUpperCase()}${subject.slice(1)} ${description}.`,
});

export const addTraces = (traces: Trace[], ...differences: Difference[]): Difference[] =>
  differences.map((difference) => ({ ...difference, traces: [...(difference.traces ?? []), ...traces] }));

export function compareRequired(
  subject: string,
  wasSet: boolean,
  isSet: boolean,
  flow: DataFlow,
): Difference[] {
  return wasSet === isSet
    ? []
    : [createModification(subject, `is now ${isSet ? 'required' : 'optional'}`, isSet === (flow === 'sent'))];
}

export function compareDeprecated(subject: string, wasSet = false, isSet = false): Difference[] {
  return wasSet === isSet
    ? []
    : [createModification(subject, `is ${isSet ? 'now' : 'no longer'} deprecated`)];
}
