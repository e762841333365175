import type { JsonNode } from '../../http/parse/loose-json';
import { stringifyScalar } from '../../json-schema/exact-numbers';

interface DocumentedValue {
  field: string;
  /** The value at the same position in the real response, once there is one. */
  actual?: string;
}

export const normalizeName = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/**
 * A guide may document a response and continue with `export DOCUMENT_ID=7c1f4b9e`, copied from it. A reader would copy
 * from their own response, so the run takes the value from the same position in the real one.
 */
export class DocumentedValues {
  private readonly values = new Map<string, DocumentedValue>();

  /** Records the scalars of `documented`. Until this is called with a response as `actual`, they must not be used. */
  record(documented: JsonNode, actual?: unknown, field = ''): void {
    const members = new Map(Object.entries(actual ?? {}));
    if (documented.kind === 'object')
      for (const { name, value } of documented.entries) this.record(value, members.get(name), name);
    if (documented.kind === 'array')
      documented.items.forEach((item, index) => this.record(item, members.get(String(index)), field));
    if (documented.kind !== 'scalar' || !/string|number/.test(typeof documented.value)) return;
    const key = stringifyScalar(documented.value);
    // A later response may repeat the id in a list whose order differs. The first one is that of its creation.
    if (this.values.get(key)?.actual === undefined)
      this.values.set(key, {
        field,
        actual: actual === undefined || actual === null ? undefined : stringifyScalar(actual),
      });
  }

  clear(): void {
    this.values.clear();
  }

  /** The documented value that `name=value` copies: `name` ends as its field does, or `value` is too unusual for chance. */
  findCopy(name: string, value: string): DocumentedValue | undefined {
    const documented = this.values.get(value);
    const isNamedAlike = documented?.field && normalizeName(name).endsWith(normalizeName(documented.field));
    return isNamedAlike || (value.length >= 8 && /\d/.test(value)) ? documented : undefined;
  }
}
