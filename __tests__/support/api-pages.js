import { readFileSync } from 'node:fs';
import { createDiskFiles } from '../../src/support/site-files';
import { ROOT } from './sites';
import { loadSpecs, createSchemaRef } from './specs';

async function loadFirstApi(files, context) {
  const { api, messages } = await loadSpecs(files, {}, context);
  if (!api) throw new Error(messages.join('\n'));
  return api;
}

export const loadExampleApi = () => loadFirstApi({}, { files: createDiskFiles(ROOT) });

export const loadApiFromFile = (path) => loadFirstApi({ 'openapi/api.yaml': readFileSync(path) });

/** Loads the model of `spec`, adding the required `openapi` and `info` fields. */
export const loadApiFromSpec = (spec) =>
  loadFirstApi({
    'openapi/api.json': JSON.stringify({ openapi: '3.1.0', info: { title: 'Test', version: '1' }, ...spec }),
  });

/** Thirty schemas, each with two properties that refer to the next: a billion leaves. */
export const createDoublingSchemas = (extra = {}) =>
  Object.fromEntries(
    Array.from({ length: 31 }, (_, n) => {
      const next = createSchemaRef(`S${n + 1}`);
      return [
        `S${n}`,
        n === 30 ? { type: 'string' } : { type: 'object', properties: { a: next, b: next }, ...extra },
      ];
    }),
  );
