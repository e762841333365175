import { resolve } from 'node:path';
import type { GatsbyNode, SourceNodesArgs } from 'gatsby';
import { createNodeSynchronizer } from './sync-nodes';

export { declareApiSchema as declareApiTypes } from './type-defs';

/** docs/source-plugin.md describes each. The schema of the settings checks them. */
export type SourceOptions = { root?: string } & Partial<Record<'specs' | 'path' | 'product', unknown>>;

export const declareApiOptions: GatsbyNode['pluginOptionsSchema'] = ({ Joi }) =>
  Joi.object({ root: Joi.string(), specs: Joi.any(), path: Joi.string(), product: Joi.object() });

export async function sourceApis(args: SourceNodesArgs, options: SourceOptions): Promise<void> {
  // Gatsby's query workers load this file too, and need none of that.
  const [{ createApiNodes: apiNodes }, { getSpecSource }] = await Promise.all([
    import('./nodes'),
    import('./spec-source'),
  ]);
  const sync = createNodeSynchronizer(args);
  const source = getSpecSource(resolve(options.root ?? '.'));
  await source.follow(options, args.reporter, async (apis, cache) => sync(await apiNodes(apis, cache)));
}
