import type { GatsbyNode } from 'gatsby';
import { loadHooks } from './src/support/load-hooks';

const hooks = loadHooks<typeof import('./src/gatsby')>();

export const onPreInit = hooks.prepareBuild;
export const createSchemaCustomization = hooks.declareTypes;
export const sourceNodes = hooks.sourceSiteNodes;
export const createResolvers = hooks.createOperationResolvers;
export const createPages = hooks.createSitePages;
export const onCreatePage = hooks.addLayoutData;
export const onPreExtractQueries = hooks.startBundler;
export const onCreateWebpackConfig = hooks.configureWebpack;
export const onCreateDevServer = hooks.serveSiteFiles;
export const onPostBuild = hooks.writeSiteFiles;

export const pluginOptionsSchema: GatsbyNode['pluginOptionsSchema'] = ({ Joi }) =>
  Joi.object({
    root: Joi.string().description("The site's directory. By default, the Gatsby project's own."),
  });
