import { formatSignature } from './match-path';
import type { OperationContract } from './contract';
import { formatSuggestion } from '../../support/suggest';

const MAX_LISTED = 12;

export const getOperationName = (operation: OperationContract): string =>
  operation.operationId ?? formatSignature(operation);

/** The fix for the unknown `name`: the nearest of `known`, or else a list of them. */
export function formatAlternatives(name: string, known: string[]): string {
  const listed = known.slice(0, MAX_LISTED).join(', ') + (known.length > MAX_LISTED ? ', …' : '');
  return formatSuggestion(name, known) || (known.length > 0 ? ` Use one of: ${listed}.` : ' Remove it.');
}
