import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderToStaticMarkup } from 'react-dom/server';
import {
  createOperationView,
  createSchemaView,
  createSpecView,
  createTagView,
} from '../../../../src/openapi/views';
import { listPageAnchors } from '../../../../src/openapi/views/anchors';
import { renderOperationMarkdown } from '../../../../src/openapi/views/markdown';
import { LayoutDataContext } from '../../../../src/browser/layout-data';
import { OperationPage } from '../../../../src/components/api/OperationPage';
import { SchemaPage } from '../../../../src/components/api/SchemaPage';
import { SpecPage } from '../../../../src/components/api/SpecPage';
import { TagPage } from '../../../../src/components/api/TagPage';
import { loadApiFromSpec, loadApiFromFile } from '../../../support/api-pages';
import { createJsonContent, createSchemaRef } from '../../../support/specs';
import { ROOT } from '../../../support/sites';

jest.mock('gatsby', () => ({ withPrefix: (path) => path }));

/** A view reaches its page as JSON. */
const render = (Page, view, prefix = '') =>
  renderToStaticMarkup(
    <LayoutDataContext.Provider value={{ locale: { prefix, text: {} }, breadcrumbs: [] }}>
      <Page view={JSON.parse(JSON.stringify(view))} guides={[]} />
    </LayoutDataContext.Provider>,
  );

const getText = (html) => html.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');

async function operationHtml(operation, spec, prefix) {
  const api = await loadApiFromSpec({
    paths: { '/a': { post: { operationId: 'addA', responses: {}, ...operation } } },
    ...spec,
  });
  return render(OperationPage, await createOperationView(api, api.operations[0]), prefix);
}

test.each([
  [undefined, 'Authentication Public'],
  [[], 'Authentication Public'],
  [[{}], 'Authentication Public'],
  [[{}, { key: [] }], 'Authentication Optional: API key'],
  [[{ key: [], oauth: ['read'] }, { key: [] }], 'Authentication API key + OAuth 2.0 (read) or API key'],
])('security %j reads "%s"', async (security, expected) => {
  const securitySchemes = {
    key: { type: 'apiKey', in: 'header', name: 'K' },
    oauth: { type: 'oauth2', flows: {} },
  };
  expect(getText(await operationHtml({ security }, { components: { securitySchemes } }))).toContain(expected);
});

test('links to pages stay in the locale', async () => {
  const operation = {
    description: '[a](api:addA) [file](/logo.png)',
    requestBody: createJsonContent(createSchemaRef('A')),
  };
  const html = await operationHtml(operation, { components: { schemas: { A: { type: 'string' } } } }, '/fr');
  expect(html.match(/(?<=href=")\/[^"]*/g)).toEqual([
    '/fr/docs/api-reference/add-a',
    '/logo.png',
    '/fr/docs/api-reference/schemas/a',
  ]);
});

const EXAMPLES = join(ROOT, 'node_modules/@readme/oas-examples');
const specs = ['2.0', '3.0', '3.1'].flatMap((version) =>
  readdirSync(join(EXAMPLES, version, 'json'), { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(version, 'json', name)),
);

function countOperations(spec) {
  const resolve = (item) =>
    item.$ref
      ? item.$ref
          .split('/')
          .slice(1)
          .reduce((node, key) => node[decodeURIComponent(key).replaceAll('~1', '/')], spec)
      : item;
  const items = [...Object.entries(spec.paths ?? {}), ...Object.entries(spec.webhooks ?? {})].filter(
    ([key]) => !key.startsWith('x-'),
  );
  return items
    .flatMap(([, item]) => Object.keys(resolve(item)))
    .filter((key) => /^(get|put|post|delete|options|head|patch|trace)$/.test(key)).length;
}

test.each(specs)('every page of %s renders', async (name) => {
  const api = await loadApiFromFile(join(EXAMPLES, name));
  const source = readFileSync(join(EXAMPLES, name), 'utf8');
  expect(api.operations).toHaveLength(countOperations(JSON.parse(source)));
  const pages = [render(SpecPage, await createSpecView(api))];
  for (const tag of api.tags) pages.push(render(TagPage, await createTagView(api, tag)));
  for (const schema of api.schemas) pages.push(render(SchemaPage, await createSchemaView(api, schema)));
  for (const operation of api.operations) {
    const html = render(OperationPage, await createOperationView(api, operation));
    expect(html).toContain(`data-method="${operation.method}"`);
    for (const { status } of operation.responses) expect(html).toContain(`id="response-${status}"`);
    expect(renderOperationMarkdown(api, operation, String)).toContain(
      `${operation.method} ${operation.path}`,
    );
    pages.push(html);
  }
  const badStrings = ['[object Object]', 'undefined', 'NaN'].filter((word) => !source.includes(word));
  for (const html of pages) {
    const ids = html.match(/(?<= id=")[^"]*/g) ?? [];
    expect(ids).toEqual([...new Set(ids)]);
    for (const badString of badStrings) expect(getText(html)).not.toContain(badString);
  }
});

test('the anchors that links are checked against are the ids that each kind of page renders', async () => {
  const body = createJsonContent(createSchemaRef('A'));
  const exchange = {
    description: '## Notes',
    parameters: [{ name: 'q', in: 'query', schema: { type: 'string' } }],
    requestBody: body,
    responses: { 200: { description: 'Done.', headers: { 'X-A': { schema: {} } }, ...body } },
  };
  const api = await loadApiFromSpec({
    servers: [{ url: 'https://{at}.a.test', variables: { at: { default: 'eu' } } }],
    security: [{ key: [] }],
    paths: {
      '/a': { post: { ...exchange, callbacks: { done: { '{$url}': { post: exchange } } } }, get: {} },
    },
    components: {
      schemas: { A: { properties: { id: { type: 'string' } } } },
      securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'K' } },
    },
  });
  const pages = [
    [api, SpecPage, await createSpecView(api)],
    [api.tags[0], TagPage, await createTagView(api, api.tags[0])],
    [api.schemas[0], SchemaPage, await createSchemaView(api, api.schemas[0])],
  ];
  for (const operation of api.operations)
    pages.push([operation, OperationPage, await createOperationView(api, operation)]);
  for (const [{ key }, Page, view] of pages) {
    // React generates the ids that start with an underscore.
    const rendered = render(Page, view).match(/(?<= id=")[^_"][^"]*/g);
    expect((await listPageAnchors(api, key, [])).sort()).toEqual(rendered.sort());
  }
});
