import { getCurrentModel } from '../../src/browser/request-builder/actions';
import { createBuilderTranslator } from '../../src/browser/request-builder/english-text';
import { createApiRules } from '../../src/openapi/samples/api-rules';
import { createRequestForm } from '../../src/openapi/samples/request-form';
import { createTranslator } from '../../src/support/shared/translator';
import { loadApiFromSpec } from './api-pages';

let modelCount = 0;

/** The builder's model of `operation` at `POST /items`, with its own entries in the stores. */
export async function createBuilderModel(operation, spec = {}) {
  const api = await loadApiFromSpec({
    servers: [{ url: 'https://api.example.com' }],
    paths: { '/items': { post: { responses: {}, ...operation } } },
    ...spec,
  });
  const [{ slug }] = api.operations;
  const apiRules = createApiRules(api);
  const apiId = `api-${modelCount++}`;
  const form = createRequestForm(api, api.operations[0]);
  return getCurrentModel({
    api: apiRules,
    rules: apiRules.operations[slug],
    samples: { form, slug, apiId, schemasPath: apiId, tryIt: true },
    t: createBuilderTranslator(createTranslator({})),
  });
}
