import type { CreateSchemaCustomizationArgs, SourceNodesArgs } from 'gatsby';
import { createNodeSynchronizer } from '../../../plugins/gatsby-source-openapi/sync-nodes';
import type { Site } from '../../site/types';
import { getSiteRoot, type ThemeOptions } from '../workspace/environment';
import type { NodeData, SchemaModule } from '../schema/schema-module';
import { buildJsonScalars } from '../schema/json-scalars';
import { declarePackedExtension, PACKED_FIELDS } from '../schema/packed-fields';
import { apiPagesSchema } from '../schema/api-pages';
import { blogSchema } from '../schema/blog';
import { docsSchema } from '../schema/docs';
import { navigationSchema } from '../schema/navigation';
import { operationLinksSchema } from '../schema/operation-links';
import { getSession } from '../session';

const SCHEMA_MODULES: SchemaModule[] = [
  docsSchema,
  navigationSchema,
  operationLinksSchema,
  apiPagesSchema,
  blogSchema,
];

export function declareTypes({ actions, schema }: CreateSchemaCustomizationArgs): void {
  declarePackedExtension(actions);
  actions.createTypes([...buildJsonScalars(schema), ...SCHEMA_MODULES.map(({ typeDefs }) => typeDefs)]);
}

export const createSiteNodes = (site: Site): NodeData[] =>
  SCHEMA_MODULES.flatMap((schemaModule) => schemaModule.nodes(site));

export async function sourceSiteNodes(args: SourceNodesArgs, options: ThemeOptions): Promise<void> {
  const sync = createNodeSynchronizer(args, PACKED_FIELDS);
  await getSession(getSiteRoot(options)).follow((site) => sync(createSiteNodes(site)));
}
