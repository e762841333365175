import { updatePages, type SiteContent } from '../content/model';
import type { Doc, MarkdownPage } from '../content/types';

/** Adds to each changelog entry what its release changed in the API. It precedes rendering, as links may name its headings. */
export function addReleaseChanges(content: SiteContent): SiteContent {
  const changesByPage = new Map<MarkdownPage, Partial<Doc>>();
  for (const doc of content.docs) {
    const { release, parsed } = doc;
    if (!release) continue;
    const { tree, headings, operations } = content.reference.in(doc).release(release.version);
    changesByPage.set(doc, {
      release: { ...release, addedOperations: operations },
      releaseChanges: tree,
      parsed: {
        ...parsed,
        headings: [...parsed.headings, ...headings],
        anchors: [...parsed.anchors, ...headings.map(({ id }) => id)],
      },
    });
  }
  return updatePages(content, changesByPage);
}
