import type { Doc } from '../types';

/** The guides that link, embed or call each operation, by its key. A changelog entry or an unlisted page is no guide. */
export function groupGuidesByOperation(docs: Doc[], locale?: string, version?: string): Map<string, Doc[]> {
  const guides = new Map<string, Doc[]>();
  for (const doc of docs) {
    if (doc.release || doc.unlisted || doc.locale !== locale || (doc.version ?? version) !== version)
      continue;
    for (const key of doc.body.operations) guides.set(key, [...(guides.get(key) ?? []), doc]);
  }
  return guides;
}
