import type { Api, ApiOperation } from '../model/types';
import { formatSignature } from '../validate/match-path';
import { createSecurityComparer } from './servers-and-security';
import { createAddition, createRemoval } from './differences';
import { compareExchanges } from './exchanges';
import { isMoved, pairOperations } from './pair-operations';
import type { DiffContext } from './parameters';
import { createSchemaComparer } from './schemas';
import type { Change, Difference } from './types';

export interface DiffOptions {
  /** Compares an operation that moved to another method or path. By default it is one removal and one addition. */
  followsMoves?: boolean;
}

function createOperationChange(operation: ApiOperation, create: (subject: string) => Difference): Change {
  const subject = operation.isWebhook ? 'the webhook' : 'the operation';
  return { ...create(subject), operation, isWhole: true, traces: [{ part: operation }] };
}

function compareMoved(previous: ApiOperation, current: ApiOperation, context: DiffContext): Difference[] {
  const message = `Moved from \`${formatSignature(previous)}\` to \`${formatSignature(current)}\`.`;
  const moved = { ...previous, method: current.method, path: current.path };
  return [
    { kind: 'changed', breaking: true, message },
    ...compareExchanges(moved, current, current.isWebhook, context),
  ];
}

/** What changed from one spec to the next, breaking changes first. Wording and examples are not compared. */
export function diffApis(before: Api, after: Api, { followsMoves }: DiffOptions = {}): Change[] {
  const context: DiffContext = {
    apis: [before, after],
    compare: createSchemaComparer(before, after),
    compareSecurity: createSecurityComparer(before, after),
  };
  const changes = pairOperations(before.operations, after.operations).flatMap(
    ([previous, current]): Change[] => {
      if (!previous || !current || (!followsMoves && isMoved(previous, current)))
        return [
          ...(previous ? [createOperationChange(previous, createRemoval)] : []),
          ...(current ? [createOperationChange(current, createAddition)] : []),
        ];
      const differences = isMoved(previous, current)
        ? compareMoved(previous, current, context)
        : compareExchanges(previous, current, current.isWebhook, context);
      return differences.map((difference) => ({ ...difference, operation: current, isWhole: false }));
    },
  );
  return changes.sort(
    (a, b) => Number(b.breaking) - Number(a.breaking) || Number(b.isWhole) - Number(a.isWhole),
  );
}
