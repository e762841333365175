import lowerCase from 'lodash/lowerCase.js';
import upperFirst from 'lodash/upperFirst.js';
import type { ApiOperation } from '../../openapi/model/types';

export interface PathGroup {
  label: string;
  members: (ApiOperation | PathGroup)[];
}

/** A group with more operations than this is divided by the next path segment. */
const MAX_FLAT_OPERATIONS = 15;

/** A segment that names no resource: a parameter, a version or `api`. */
const NON_RESOURCE_SEGMENT = /^(\{.*|v?\d+([._-]\d+)*((alpha|beta)\d*)?|api)?$/i;

/** `/v1/pets/{id}/photos.json` is `pets` and `photos`. */
const listResourceSegments = ({ path }: ApiOperation): string[] =>
  path
    .replace(/[?#].*/, '')
    .split('/')
    .map((segment) => segment.replace(/(?!^)[:{(].*|\.(json|xml)$/g, '').replace(/\.$/, ''))
    .filter((segment) => !NON_RESOURCE_SEGMENT.test(segment));

function groupBySegment(
  operations: ApiOperation[],
  depth: number,
  isTopLevel: boolean,
): PathGroup['members'] {
  const groups = Map.groupBy(operations, (operation) => listResourceSegments(operation)[depth]);
  if (groups.size === 1) {
    const isDivisible = !groups.has(undefined) && operations.length > 1;
    return isDivisible ? groupBySegment(operations, depth + 1, isTopLevel) : operations;
  }
  const ungrouped: ApiOperation[] = [];
  const pathGroups: PathGroup[] = [];
  for (const [segment, members] of groups) {
    if (segment === undefined || (!isTopLevel && members.length === 1)) ungrouped.push(...members);
    else {
      pathGroups.push({
        label: upperFirst(/^[\w-]+$/.test(segment) && !/\d/.test(segment) ? lowerCase(segment) : segment),
        members: members.length > MAX_FLAT_OPERATIONS ? groupBySegment(members, depth + 1, false) : members,
      });
    }
  }
  return [...ungrouped, ...pathGroups];
}

/** Groups `operations` by the first path segment in which they differ, in the order of the spec. */
export const groupByPath = (operations: ApiOperation[]): PathGroup['members'] =>
  groupBySegment(operations, 0, true);
