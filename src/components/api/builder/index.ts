// The chunk that loads when a reader first opens the builder.
export { createBuilderTranslator } from '../../../browser/request-builder/english-text';
export { loadRules } from '../../../browser/request-builder/load-rules';
export { RequestBuilder } from './RequestBuilder';
export { getSampleProps } from './sample-props';
