import { compareNumbers, isMultipleOf, type Numeric } from '../../json-schema/exact-numbers';
import { inferTypes, isJsonEqual } from '../../json-schema/flatten';
import type { Schema } from '../model/types';
import { formatCode } from './differences';
import type { ConstraintChange } from './types';

const includesTypes = (wide: string[], narrow: string[]): boolean =>
  wide.length === 0 ||
  (narrow.length > 0 &&
    narrow.every((type) => wide.includes(type) || (type === 'integer' && wide.includes('number'))));

/** `null` is compared separately, since specs express it in many ways. An empty list means any type. */
export const getNonNullTypes = (flat: Schema): string[] => inferTypes(flat).filter((type) => type !== 'null');

/** Whether a value of `type` can match. An integer is a number. */
export const allowsType = (flat: Schema, type: string): boolean =>
  includesTypes(getNonNullTypes(flat), [type === 'number' ? 'integer' : type]);

export const haveCommonType = (a: Schema, b: Schema): boolean =>
  getNonNullTypes(a).length === 0 || getNonNullTypes(a).some((type) => allowsType(b, type));

export function compareTypes(before: Schema, after: Schema): ConstraintChange[] {
  const previous = getNonNullTypes(before);
  const current = getNonNullTypes(after);
  const narrows = !includesTypes(current, previous);
  const widens = !includesTypes(previous, current);
  const formatTypes = (types: string[]): string => types.join(' or ') || 'any';
  const description = `changed type from ${formatTypes(previous)} to ${formatTypes(current)}`;
  return narrows || widens ? [{ keyword: 'type', description, narrows, widens }] : [];
}

/** `isSuperset(a, b)`: every value that passes the keyword with `b` passes it with `a`. */
export function compareKeyword<Value>(
  keyword: string,
  previous: Value | undefined,
  current: Value | undefined,
  isSuperset: (a: Value, b: Value) => boolean = isJsonEqual,
): ConstraintChange[] {
  if (previous === undefined)
    return current === undefined
      ? []
      : [{ keyword, description: `now has ${keyword} ${formatCode(current)}`, narrows: true }];
  if (current === undefined)
    return [{ keyword, description: `no longer has ${keyword} ${formatCode(previous)}`, widens: true }];
  const narrows = !isSuperset(current, previous);
  const widens = !isSuperset(previous, current);
  const description = `changed ${keyword} from ${formatCode(previous)} to ${formatCode(current)}`;
  return narrows || widens ? [{ keyword, description, narrows, widens }] : [];
}

interface Bound {
  keyword: string;
  declared: Numeric;
  /** For an integer, the last one that is allowed. */
  limit: Numeric;
  isOpen: boolean;
}

/** `sign` is 1 for the lower bound, and -1 for the upper. */
function compareBounds(before: Schema, after: Schema, keywords: string[], sign: number): ConstraintChange[] {
  const areIntegers = [before, after].some((flat) => !includesTypes(getNonNullTypes(flat), ['number']));
  const compareTightness = (a: Bound, b: Bound): number =>
    sign * compareNumbers(a.limit, b.limit) || Number(a.isOpen) - Number(b.isOpen);
  const getBound = (flat: Schema): Bound | undefined =>
    keywords
      .flatMap((keyword, isOpen): Bound[] => {
        const declared = flat[keyword] as Numeric | undefined;
        if (declared === undefined) return [];
        if (!areIntegers || typeof declared !== 'number' || Math.abs(declared) >= Number.MAX_SAFE_INTEGER)
          return [{ keyword, declared, limit: declared, isOpen: Boolean(isOpen) }];
        const limit = sign * (isOpen ? Math.floor(sign * declared) + 1 : Math.ceil(sign * declared));
        return [{ keyword, declared, limit, isOpen: false }];
      })
      .sort(compareTightness)
      .at(-1);
  const previous = getBound(before);
  const current = getBound(after);
  if (!previous || !current)
    return compareKeyword((previous ?? current)?.keyword ?? '', previous?.declared, current?.declared);
  const to =
    previous.keyword === current.keyword
      ? formatCode(current.declared)
      : `${current.keyword} ${formatCode(current.declared)}`;
  const description = `changed ${previous.keyword} from ${formatCode(previous.declared)} to ${to}`;
  const tighter = compareTightness(current, previous);
  return tighter
    ? [{ keyword: current.keyword, description, narrows: tighter > 0, widens: tighter < 0 }]
    : [];
}

/** In each list, a format includes all the formats before it. */
const WIDER_FORMATS = [
  ['int8', 'int16', 'int32', 'int64'],
  ['uint8', 'uint16', 'uint32', 'uint64'],
  ['uint8', 'int16'],
  ['uint8', 'uint16', 'int32'],
  ['uint8', 'uint16', 'uint32', 'int64'],
  ['float', 'double'],
  ['uri', 'uri-reference', 'iri-reference'],
  ['uri', 'iri', 'iri-reference'],
  ['email', 'idn-email'],
  ['hostname', 'idn-hostname'],
];

const includesFormat = (a: string, b: string): boolean =>
  a === b || WIDER_FORMATS.some((list) => list.includes(b) && list.indexOf(a) > list.indexOf(b));

type Compare = (before: Schema, after: Schema) => ConstraintChange[];

/** `neutralValue` is equivalent to omitting the keyword, such as a `minLength` of 0. */
function createKeywordComparer<Value>(
  keyword: string,
  neutralValue?: unknown,
  isSuperset?: (a: Value, b: Value) => boolean,
): Compare {
  const getValue = (flat: Schema): Value | undefined =>
    flat[keyword] === neutralValue ? undefined : (flat[keyword] as Value);
  return (before, after) => compareKeyword(keyword, getValue(before), getValue(after), isSuperset);
}

const createSizeComparers = (noun: string): Compare[] => [
  createKeywordComparer<Numeric>(`min${noun}`, 0, (a, b) => compareNumbers(a, b) <= 0),
  createKeywordComparer<Numeric>(`max${noun}`, undefined, (a, b) => compareNumbers(a, b) >= 0),
];

const compareMultipleOf: Compare = (before, after) =>
  createKeywordComparer<Numeric>(
    'multipleOf',
    includesTypes(getNonNullTypes(after), ['number']) ? undefined : 1,
    (a, b) => isMultipleOf(b, a),
  )(before, after);

/** A keyword does not apply to a value of another type. */
const COMPARERS_BY_TYPE: Record<string, Compare[]> = {
  number: [
    (before, after) => compareBounds(before, after, ['minimum', 'exclusiveMinimum'], 1),
    (before, after) => compareBounds(before, after, ['maximum', 'exclusiveMaximum'], -1),
    compareMultipleOf,
  ],
  string: [
    ...createSizeComparers('Length'),
    createKeywordComparer('pattern'),
    createKeywordComparer('contentEncoding'),
    createKeywordComparer('contentMediaType'),
  ],
  array: [...createSizeComparers('Items'), createKeywordComparer('uniqueItems', false)],
  object: createSizeComparers('Properties'),
};

const compareFormat = createKeywordComparer('format', 'password', includesFormat);

/** Compares the constraints on one value, but not its subschemas. Both schemas are flattened. */
export function compareConstraints(before: Schema, after: Schema): ConstraintChange[] {
  if (!haveCommonType(before, after)) return compareTypes(before, after);
  const shared = Object.keys(COMPARERS_BY_TYPE).filter(
    (type) => allowsType(before, type) && allowsType(after, type),
  );
  const hasFormat = shared.includes('string') || shared.includes('number');
  return [
    compareTypes,
    ...shared.flatMap((type) => COMPARERS_BY_TYPE[type]!),
    ...(hasFormat ? [compareFormat] : []),
  ].flatMap((compare) => compare(before, after));
}
