import { loadSite } from '../../src/site/load-site';
import { formatProblem } from '../../src/support/problem';
import { createMemoryFiles } from '../../src/support/site-files';

/** Loads the site that `files` define, with each problem as one line in `lines`. */
export async function loadSiteInMemory(files, options = {}) {
  const site = await loadSite('/site', { files: createMemoryFiles(files), checkOnly: true, ...options });
  return { ...site, apis: site.reference.models, lines: site.problems.map(formatProblem) };
}

/** Loads a site with only `docs`, whose names are relative to content/docs. */
export const loadDocsInMemory = (docs, others = {}, options = {}) =>
  loadSiteInMemory(
    {
      ...Object.fromEntries(Object.entries(docs).map(([name, text]) => [`content/docs/${name}`, text])),
      ...others,
    },
    options,
  );

export const getLayoutDataByPath = (site, path) => site.getLayoutData(site.routes.get(path));

export const createFrontMatter = (...lines) => `---\n${lines.join('\n')}\n---\n`;

export const SMALL_SPEC = `openapi: 3.1.0
info: { title: Shelf API, version: 1.0.0 }
paths:
  /books:
    get:
      operationId: listBooks
      summary: List books
      tags: [Books]
      x-since: 1.1.0
      responses: { '200': { description: The books. } }
`;
