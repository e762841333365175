import { loadHooks } from '../../src/support/load-hooks';

const hooks = loadHooks<typeof import('./source')>();

export const pluginOptionsSchema = hooks.declareApiOptions;
export const createSchemaCustomization = hooks.declareApiTypes;
export const sourceNodes = hooks.sourceApis;
