import { createApiNodes } from '../../plugins/gatsby-source-openapi/nodes';
import { apiPagesSchema } from '../../src/gatsby/schema/api-pages';
import { blogSchema } from '../../src/gatsby/schema/blog';
import { docsSchema } from '../../src/gatsby/schema/docs';
import { navigationSchema } from '../../src/gatsby/schema/navigation';
import { operationLinksSchema } from '../../src/gatsby/schema/operation-links';
import { OUTPUT_SOURCES } from '../../src/output/sources';
import { vendorOutput } from '../../src/output/vendor';
import { NO_CACHE } from '../../src/support/cache';
import { toSiteFileName } from '../../src/support/site-files';

const SCHEMA_MODULES = [apiPagesSchema, blogSchema, docsSchema, navigationSchema, operationLinksSchema];

/** No page queries a sidebar's `routes`, and the schema has no `file` for a generated page of the blog. */
function selectQueryableFields(type, fields) {
  if (type === 'Sidebar') return fields.items;
  return type === 'BlogList' || type === 'BlogIndex' ? { ...fields, file: undefined } : fields;
}

const listPageNodes = (site) =>
  SCHEMA_MODULES.flatMap((schemaModule) => schemaModule.nodes(site)).map(({ id, type, fields }) => [
    (type === 'Release' ? fields.routes[0].slice('route:'.length) : fields.path) ?? id,
    JSON.stringify(selectQueryableFields(type, fields)),
  ]);

/**
 * All that a build would publish of a site, as text by name: each output file by its path, the GraphQL nodes of each
 * page by the page's path, and other nodes by id.
 */
export async function collectPublishedContent(site) {
  const sources = OUTPUT_SOURCES.filter((source) => source !== vendorOutput);
  const outputs = (await Promise.all(sources.map((source) => source.files(site)))).flat();
  const apiNodes = await createApiNodes(site.reference.everyModel, NO_CACHE);
  const readCopy = (path) => site.files.text(toSiteFileName(site.files.absolute(''), path));
  const entries = [
    ...outputs.map(({ path, content, copyOf }) => [path, `${path} ${copyOf ? readCopy(copyOf) : content}`]),
    // A spec's node links to every operation, and no page queries that list.
    ...apiNodes.map(({ id, type, fields }) => [
      id,
      JSON.stringify(type === 'ApiSpec' ? { ...fields, operations: undefined } : fields),
    ]),
    ...listPageNodes(site),
    ...[...site.routes.values()].map(({ path, page }) => [path, page?.body.module ?? '']),
    ['head', JSON.stringify(site.additions)],
  ];
  const published = {};
  for (const [name, text] of entries) published[name] = `${published[name] ?? ''}\n${text}`;
  return published;
}

/** The names of the published files and nodes that contain `word`, in any case. */
export const findPublishedMentions = (word, published) =>
  Object.keys(published).filter((name) => published[name].toLowerCase().includes(word.toLowerCase()));
