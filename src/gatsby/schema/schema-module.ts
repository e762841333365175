import type { NodeData } from '../../../plugins/gatsby-source-openapi/sync-nodes';
import type { Site } from '../../site/types';

export type { NodeData };

/** One topic of the GraphQL layer. Every type and field in `typeDefs` has a description. */
export interface SchemaModule {
  typeDefs: string;
  nodes(site: Site): NodeData[];
}
