import { stringifyExactJson } from './exact-numbers';
import { flattenSchema, type SchemasByName } from './flatten';
import { getSchemaName, type Variant } from './variants';

const formatConstant = (value: unknown): string =>
  typeof value === 'string' && /^\w/.test(value) ? value : stringifyExactJson(value);

/** The name of `variant` on a page and in the request builder. Unset if only its type describes it. */
export function getVariantName(
  { branch, values }: Variant,
  schemas: SchemasByName,
  formatValue = formatConstant,
): string | undefined {
  const flat = flattenSchema(branch, schemas);
  const constant = 'const' in flat ? formatValue(flat.const) : undefined;
  const requiredNames = flat.properties ? undefined : flat.required?.join(', ');
  return values[0] ?? flat.title ?? getSchemaName(branch) ?? constant ?? requiredNames;
}
