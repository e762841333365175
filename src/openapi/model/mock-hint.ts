import { z } from 'zod';

export const MOCK_EXTENSION = 'x-refbook-mock';

const mockHintSchema = z.strictObject({
  action: z.enum(['create', 'upsert', 'list', 'read', 'update', 'delete', 'restore', 'none']).optional(),
  /** The path template of one item. */
  collection: z.string().startsWith('/').optional(),
  idField: z.string().min(1).optional(),
  /** The dotted path of the item, or of the array of items, in the response. Empty for the body itself. */
  envelope: z.string().optional(),
  requestEnvelope: z.string().optional(),
  /** The query parameters that filter a list, each by the field of its name. */
  filters: z.array(z.string()).optional(),
  set: z.record(z.string(), z.unknown()).optional(),
});

/** An operation's corrections to what the mock infers. */
export type MockHint = z.infer<typeof mockHintSchema>;

/** Reads the extension's value. An invalid one is reported and ignored. `paths` are the spec's path templates. */
export function buildMockHint(
  raw: unknown,
  paths: string[],
  warn: (message: string) => void,
): MockHint | undefined {
  if (raw === undefined) return undefined;
  const { data: hint, error } = mockHintSchema.safeParse(raw);
  const reasons = error?.issues.map(({ path, message }) => [...path, message].join(': ')) ?? [];
  if (hint?.collection && !paths.includes(hint.collection))
    reasons.push(
      `collection: "${hint.collection}" is not a path of the spec. Give the path of one item, such as /pets/{id}`,
    );
  if (reasons.length === 0) return hint;
  warn(`${MOCK_EXTENSION} is ignored. ${reasons.join('. ')}.`);
  return undefined;
}
