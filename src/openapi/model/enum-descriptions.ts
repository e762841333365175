import { getOwnProperty } from '../../support/shared/own-property';
import { stringifyScalar } from '../../json-schema/exact-numbers';
import { toJsonObject, toJsonArray, toOptionalString, type JsonObject } from '../../json-schema/json-value';

/** Each holds a list in the order of the values, or a mapping from them. Names are used where there is no text. */
const SPELLINGS = [
  'x-enumDescriptions',
  'x-enum-descriptions',
  'x-enumDescription',
  'x-enum-description',
  ...[
    'markdownEnumDescriptions',
    'enumDescriptions',
    'meta:enum',
    'x-speakeasy-enum-descriptions',
    'x-fern-enum',
  ],
  'x-ms-enum',
  'x-enum-varnames',
  'x-enumNames',
  'x-enum-names',
];

const normalizeText = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/** What the values of an `enum` mean, by their text, whichever extension of `parent` has them. */
export function getEnumDescriptions(
  parent: JsonObject,
  values: unknown[],
): Record<string, string> | undefined {
  const keys = SPELLINGS.filter((key) => key in parent);
  if (keys.length === 0) return undefined;
  const getDescription = (value: string, index: number, key: string): string | undefined => {
    const raw = parent[key];
    const entry =
      key === 'x-ms-enum'
        ? toJsonArray(toJsonObject(raw).values).find(
            (item) => stringifyScalar(toJsonObject(item).value) === value,
          )
        : Array.isArray(raw)
          ? (raw[index] as unknown)
          : getOwnProperty(toJsonObject(raw), value);
    const text =
      toOptionalString(entry) ??
      toOptionalString(toJsonObject(entry).description) ??
      toOptionalString(toJsonObject(entry).name);
    return text && normalizeText(text) !== normalizeText(value) ? text : undefined;
  };
  const entries = values.map(stringifyScalar).flatMap((value, index) => {
    const meaning = keys.map((key) => getDescription(value, index, key)).find(Boolean);
    return meaning ? [[value, meaning] as const] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
