import { getOwnProperty } from '../../support/shared/own-property';
import { getPropertySchemas, isOmittedInDirection } from '../properties';
import { toJsonObject, toStringArray, isJsonObject, type JsonObject } from '../json-value';
import { flattenSchema, isJsonEqual } from '../flatten';
import type { Schema } from '../types';
import { matchesSchema } from '../validate';
import { EXAMPLE_LIMITS, FALSE_SCHEMA, type GeneratorContext, type ValuePosition } from './context';

/** Property names for a map, from its `patternProperties` and `propertyNames`. */
function* generatePropertyNames(
  flat: Schema,
  position: ValuePosition,
  context: GeneratorContext,
): Generator<string> {
  const nameSchema = (flat.propertyNames ?? {}) as Schema;
  const patterns = Object.keys(flat.patternProperties ?? {});
  const isClosed = flat.additionalProperties === false || flat.unevaluatedProperties === false;
  for (
    let variation = 0;
    variation < EXAMPLE_LIMITS.optional && (patterns.length > 0 || !isClosed);
    variation++
  ) {
    const pattern = patterns[variation % patterns.length];
    const schema = { type: 'string', pattern, example: `key${variation + 1}`, allOf: [nameSchema] };
    const isPlain = matchesSchema(schema.example, schema, context);
    const name = isPlain
      ? schema.example
      : context.generateValue(
          schema,
          { ...position, variation: Math.floor(variation / (patterns.length || 1)) },
          context,
        );
    if (typeof name !== 'string' || !matchesSchema(name, schema, context)) return;
    yield name;
  }
}

/** With `optionalNames`, the object has no other optional property, unless `minProperties` requires one. */
export function generateObject(
  flat: Schema,
  position: ValuePosition,
  context: GeneratorContext,
  optionalNames?: string[],
): JsonObject | undefined {
  const required = new Set(flat.required);
  const minCount = Number(flat.minProperties ?? 0);
  const maxCount = Number(flat.maxProperties ?? Infinity);
  const declaredNames = [...new Set([...Object.keys(flat.properties ?? {}), ...required])];
  const rest = flat.additionalProperties ?? flat.unevaluatedProperties;
  const isMap =
    !declaredNames.length && Boolean(isJsonObject(rest) || (flat.patternProperties ?? flat.propertyNames));
  const fields = new Map<string, unknown>();

  /** Returns whether the property, and those that it requires, could be generated. */
  function addProperty(name: string): boolean {
    const propertySchemas = getPropertySchemas(flat, name) || [FALSE_SCHEMA];
    const schema =
      propertySchemas.length > 1 ? { allOf: propertySchemas } : (propertySchemas[0] ?? toJsonObject(rest));
    if (fields.has(name) || isOmittedInDirection(flattenSchema(schema, context.schemas), context.direction))
      return true;
    if (context.valueCount > EXAMPLE_LIMITS.required) return true;
    const value = context.generateValue(schema, { ...position, name, depth: position.depth + 1 }, context);
    if (value === undefined || (!required.has(name) && context.unsatisfiedSchema === schema)) return false;
    fields.set(name, value);
    return (
      toStringArray(getOwnProperty(toJsonObject(flat.dependentRequired), name)).every(addProperty) ||
      !fields.delete(name)
    );
  }

  const countProperties = (): number => new Set([...required, ...fields.keys()]).size;
  const isWithinLimits = (): boolean =>
    position.depth < position.optionalDepth && context.valueCount <= EXAMPLE_LIMITS.optional;
  for (const name of declaredNames) {
    const isIncluded =
      isWithinLimits() &&
      (optionalNames?.includes(name) ?? true) &&
      !flattenSchema(flat.properties?.[name] ?? {}, context.schemas).deprecated;
    if (required.has(name) && !addProperty(name)) return undefined;
    if (countProperties() < minCount || (isIncluded && countProperties() < maxCount)) addProperty(name);
  }
  const size = Math.min(Math.max(minCount, Number(isMap && isWithinLimits())), maxCount);
  for (const name of countProperties() < size ? generatePropertyNames(flat, position, context) : [])
    if (!addProperty(name) || countProperties() >= size) break;
  return Object.fromEntries(fields);
}

export function generateArray(
  flat: Schema,
  position: ValuePosition,
  context: GeneratorContext,
): unknown[] | undefined {
  const pendingContains = [flat, ...(flat.allOf ?? [])].flatMap(({ contains, minContains = 1 }) =>
    contains
      ? Array<Schema>(Math.min(Number(minContains), EXAMPLE_LIMITS.required)).fill(contains as Schema)
      : [],
  );
  const prefixItems = flat.prefixItems ?? [];
  const restSchema =
    flat.items ?? (flat.unevaluatedItems === false ? FALSE_SCHEMA : toJsonObject(flat.unevaluatedItems));
  const minCount = Number(flat.minItems ?? 0);
  const length = Math.min(
    Math.max(minCount, prefixItems.length + pendingContains.length, 1),
    Number(flat.maxItems ?? Infinity),
  );
  const items: unknown[] = [];
  for (
    let variation = 0;
    items.length < length && variation < length + 8 && context.valueCount <= EXAMPLE_LIMITS.required;
    variation++
  ) {
    const containsSchema =
      items.length < prefixItems.length && prefixItems.length + pendingContains.length <= length
        ? undefined
        : pendingContains[0];
    const isFull = !containsSchema && flat.maxContains !== undefined && flat.contains;
    const extra = isFull ? { not: flat.contains as Schema } : containsSchema;
    const baseSchema = prefixItems[items.length] ?? (containsSchema ? (flat.items ?? {}) : restSchema);
    const schema = extra ? { allOf: [baseSchema, extra] } : baseSchema;
    const item = context.generateValue(
      schema,
      { ...position, variation: flat.uniqueItems ? variation : position.variation },
      context,
    );
    if (item === undefined || (context.unsatisfiedSchema === schema && items.length >= minCount))
      return items.length < minCount ? undefined : items;
    if (flat.uniqueItems && items.some((other) => isJsonEqual(other, item))) continue;
    items.push(item);
    if (containsSchema) pendingContains.shift();
  }
  return items;
}
