import { stringifyExactJson } from '../../json-schema/exact-numbers';
import { isJsonObject } from '../../json-schema/json-value';

/** A server-sent event has a line for each line of each field, and ends with an empty one. */
function serializeEvent(event: unknown): string {
  const lines = Object.entries(isJsonObject(event) ? event : { data: event }).flatMap(([name, value]) =>
    (typeof value === 'string' ? value : stringifyExactJson(value))
      .split('\n')
      .map((line) => `${name}: ${line}\n`),
  );
  return lines.join('');
}

const ITEM_SERIALIZERS: [mediaType: RegExp, write: (item: unknown) => string][] = [
  [/ndjson|jsonl/i, (item) => stringifyExactJson(item)],
  [/json-seq/i, (item) => `\x1E${stringifyExactJson(item)}`],
  [/event-stream/i, serializeEvent],
];

/** Serializes the items of a stream. Returns `undefined` if `mediaType` is not a stream type. */
export function serializeStream(mediaType: string, items: unknown): string | undefined {
  const serialize = ITEM_SERIALIZERS.find(([pattern]) => pattern.test(mediaType))?.[1];
  return serialize && [items].flat().map(serialize).join('\n');
}
