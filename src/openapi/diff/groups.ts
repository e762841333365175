import { listSources } from '../load/provenance';
import type { ApiOperation } from '../model/types';
import type { Change } from './types';

/** One edit to a part that several operations, or several responses of one, share. */
export interface SharedChange {
  message: string;
  /** Its first occurrence, which has its file and line. */
  change: Change;
  operations: ApiOperation[];
}

export interface ChangeGroup {
  title: string;
  /** For a heading's id. */
  name: string;
  shared: SharedChange[];
  /** The other changes, by operation. */
  entries: { operation: ApiOperation; changes: Change[] }[];
}

const GROUPS: [name: string, title: string, includes: (change: Change) => boolean][] = [
  ['breaking', 'Breaking changes', ({ breaking }) => breaking],
  ['added', 'Added operations', ({ breaking, isWhole }) => !breaking && isWhole],
  ['other', 'Other changes', ({ breaking, isWhole }) => !breaking && !isWhole],
];

/** The object in the spec that a change is in. Every use of a shared response, parameter or server has the same one. */
const getSourcePart = (change: Change): object => listSources(change.traces?.[0]?.part ?? change).at(-1)!;

/** The changes that have one cause. */
const groupByCause = (changes: Change[]): Change[][] =>
  [...Map.groupBy(changes, ({ schemaMessage, message }) => schemaMessage ?? message).values()].flatMap(
    (similar) => (similar[0]!.schemaMessage ? [similar] : [...Map.groupBy(similar, getSourcePart).values()]),
  );

/** Groups changes by importance, then by shared cause or else by operation. Empty groups are omitted. */
export function groupChanges(changes: Change[]): ChangeGroup[] {
  return GROUPS.flatMap(([name, title, includes]) => {
    const included = changes.filter(includes);
    if (included.length === 0) return [];
    const repeated = groupByCause(included).filter(({ length }) => length > 1);
    const sharedChanges = new Set(repeated.flat());
    const byOperation = Map.groupBy(
      included.filter((change) => !sharedChanges.has(change)),
      ({ operation }) => operation,
    );
    return {
      name,
      title,
      shared: repeated.map((occurrences) => {
        const change = occurrences[0]!;
        const operations = [...new Set(occurrences.map(({ operation }) => operation))];
        return { message: change.schemaMessage ?? change.message, change, operations };
      }),
      entries: [...byOperation].map(([operation, operationChanges]) => ({
        operation,
        changes: operationChanges,
      })),
    };
  });
}
