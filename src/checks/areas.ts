import { listSubdirectories } from '../content/locales';
import type { SiteContent } from '../content/model';
import { createError, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';

/** Areas that would be empty, or that would share their root with other docs. */
export function checkAreas({ settings, locateSetting, files, docs, draftDocs }: SiteContent): Problem[] {
  const ownerByPath = new Map(docs.some(({ area }) => !area) ? [[settings.docs.path, 'the main docs']] : []);
  return settings.docs.areas.flatMap(({ id, path }, n) => {
    const at = locateSetting(['docs', 'areas', n]);
    const owner = ownerByPath.get(path);
    ownerByPath.set(path, `the area "${id}"`);
    if (owner)
      return createError(
        at,
        `The area "${id}" has the path ${path}, which belongs to ${owner}. Give it another path.`,
      );
    if (docs.some(({ area }) => area === id) || draftDocs.some(({ area }) => area === id)) return [];
    const others = listSubdirectories(files, 'content').filter((directory) => directory !== id);
    const fix =
      formatSuggestion(id, others) || ` Add a page such as content/${id}/index.md, or remove the area.`;
    return createError(at, `The area "${id}" has no Markdown file in content/${id}.${fix}`);
  });
}
