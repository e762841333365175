// Everything that the gatsby-*.ts files wire up. esbuild makes one bundle of it: see support/load-hooks.ts.
export * from '../../plugins/gatsby-source-openapi/source';
export { cleanText } from '../../plugins/gatsby-transformer-text/clean-text';
export { startBundler } from './hooks/bundle';
export { createGatsbyConfig } from './hooks/config';
export { createSitePages } from './hooks/create-pages';
export { developSite } from './develop';
export { serveSiteFiles } from './develop/dev-server';
export { addLayoutData } from './hooks/on-create-page';
export { declareTypes, sourceSiteNodes } from './hooks/source-nodes';
export { createOperationResolvers } from './schema/operation-links';
export { writeSiteFiles } from './hooks/post-build';
export { prepareBuild } from './hooks/pre-init';
export { runApiWorker } from './workspace/workers/api-worker';
export { runGuideWorker, startGuideWorker } from './workspace/workers/guide-worker';
export { configureWebpack } from './bundler/webpack';
