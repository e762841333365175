import { createHash } from 'node:crypto';

/** A short name for some content: bytes, text, or anything that JSON can hold. */
export function computeDigest(value: unknown): string {
  const bytes = typeof value === 'string' || value instanceof Uint8Array ? value : JSON.stringify(value);
  return createHash('sha1').update(bytes).digest('hex').slice(0, 20);
}
