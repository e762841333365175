import { createServer } from 'node:http';
import { loadApis } from '../../src/openapi/load-apis';
import { settingsSchema } from '../../src/config/settings';
import { NO_CACHE } from '../../src/support/cache';
import { formatProblem } from '../../src/support/problem';
import { createMemoryFiles } from '../../src/support/site-files';

export const createSchemaRef = (name) => ({ $ref: `#/components/schemas/${name}` });

export const createObjectSchema = (properties, rest) => ({ type: 'object', properties, ...rest });
export const createJsonContent = (schema) => ({ content: { 'application/json': { schema } } });

export const createOkResponses = (schema) => ({
  responses: { 200: { description: 'Fine.', ...createJsonContent(schema) } },
});

/** An OpenAPI 3.1 document with these paths and schemas. */
export const createSpec = (paths, schemas = {}, rest = {}) => ({
  openapi: '3.1.0',
  info: { title: 'Pets', version: '1.0.0' },
  paths,
  ...rest,
  components: { schemas, ...rest.components },
});

/** Loads the specs of a site whose files are text, bytes or objects. `messages` are the problems as printed. */
export async function loadSpecs(files, settings = {}, context = {}) {
  const entries = Object.entries(files).map(([name, content]) => [
    name,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  ]);
  const loaded = await loadApis({
    files: createMemoryFiles(Object.fromEntries(entries)),
    settings: settingsSchema.parse(settings),
    cache: NO_CACHE,
    ...context,
  });
  return { ...loaded, api: loaded.apis[0], messages: loaded.problems.map(formatProblem) };
}

export const loadSpec = (spec, settings) => loadSpecs({ 'openapi/api.yaml': spec }, settings);

export const loadApiModel = async (spec) => (await loadSpec(spec)).api;

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** Starts a loopback server that runs until the test file ends, and records `requests`. */
export async function startSpecServer(respond) {
  const requests = [];
  const server = createServer((request, response) => respond(request, response, requests.push(request)));
  servers.push(server);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, server };
}
