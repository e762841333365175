import type { Actions } from 'gatsby';

/**
 * Gatsby walks every object of a node each time that it stores or reads one, and these fields hold thousands.
 * So they are stored as JSON text, and their definitions carry `@packed`, which reads them back.
 */
export const PACKED_FIELDS = ['body', 'frame'];

export function declarePackedExtension({ createFieldExtension }: Actions): void {
  const resolve = (
    node: Record<string, string>,
    _args: unknown,
    _context: unknown,
    info: { fieldName: string },
  ): unknown => JSON.parse(node[info.fieldName] ?? 'null');
  createFieldExtension({ name: 'packed', extend: () => ({ resolve }) });
}
