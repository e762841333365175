import { tryParseJson } from '../../http/body';
import { stringifyValue } from '../../http/serialize';
import type { Schema } from '../../json-schema/types';
import type { Translate } from '../layout-data';
import type { FieldError } from './types';
import { getValueType } from './value-variants';

/** A parameter or a form field: the text of its input, and the parsed value. */
export interface InputField {
  name: string;
  schema: Schema;
  type?: string;
  required?: boolean;
  options?: unknown[];
  text: string;
  /** Unset if the field is omitted. */
  value: unknown;
  /** Set if `text` cannot be parsed. */
  error?: FieldError;
}

export function getJsonSyntaxError(text: string, t: Translate): FieldError | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch (error) {
    return {
      message: t('This is not JSON: {reason}', { reason: (error as Error).message }),
      isBlocking: true,
    };
  }
}

export interface InputKind {
  /** The type that the input is for. */
  type?: string;
  /** All types that the schema allows. */
  types: string[];
  /** The input takes only JSON, as for a parameter with a JSON media type. */
  isJsonOnly?: boolean;
}

/**
 * An empty input omits the value. An object is JSON. An array is JSON or comma-separated values. If a scalar is
 * allowed too, any other text is that scalar.
 */
export function parseInputField(
  { type, types: schemaTypes, isJsonOnly }: InputKind,
  rawText: string | undefined,
  example: unknown,
  t: Translate,
): Pick<InputField, 'text' | 'value' | 'error'> {
  if (rawText === undefined)
    return { text: example === undefined ? '' : stringifyValue(example), value: example };
  if (!rawText) return { text: rawText, value: undefined };
  const types = schemaTypes.length > 0 ? schemaTypes : [type];
  const allowsArray = types.includes('array');
  const allowsScalar = types.some((candidate) => candidate !== 'array' && candidate !== 'object');
  const parsed = tryParseJson(rawText);
  const isContainer = typeof parsed === 'object' && types.includes(getValueType(parsed));
  if (isContainer || isJsonOnly || (!allowsScalar && (!allowsArray || /^\s*[[{]/.test(rawText))))
    return { text: rawText, value: parsed ?? rawText, error: getJsonSyntaxError(rawText, t) };
  const isList = allowsArray && (!allowsScalar || rawText.includes(','));
  return { text: rawText, value: isList ? rawText.split(',').map((item) => item.trim()) : rawText };
}
