import { createOpenApiProvider } from '../../../src/reference/openapi/provider';
import { createViewFactory } from '../../../src/reference/view';
import { createOkResponses, createSpec, loadSpec } from '../../support/specs';

/** A provider for another format, with one API and one operation. */
const eventsProvider = {
  models: [
    {
      id: 'events',
      key: 'api:events',
      digest: '1',
      title: 'Events',
      downloadPath: '/events.json',
      settings: {},
    },
  ],
  listPages: ({ key, title }, pathPrefix) => [
    { kind: 'spec', key, title, path: `${pathPrefix}/events`, versionKeys: [] },
  ],
  createNavigation: () => ({ menu: [], cards: [] }),
  listFiles: (models) => models.map(({ downloadPath }) => ({ path: downloadPath })),
  findOperation: (_, name, pathPrefix) =>
    name === 'orderShipped'
      ? { key: name, title: 'Order shipped', path: `${pathPrefix}/events/shipped` }
      : new Error('Unknown.'),
  renderMarkdown: async ({ title }) => `# ${title}\n`,
};

test('the pages, links and files of two providers form one reference', async () => {
  const { apis } = await loadSpec(
    createSpec({ '/pets': { get: { operationId: 'listPets', ...createOkResponses({}) } } }),
  );
  const locales = ['en', 'fr'].map((name, index) => ({ name, prefix: index ? '/fr' : '', text: {} }));
  const { view } = createViewFactory(
    [createOpenApiProvider(apis), eventsProvider],
    locales,
    [],
  )({ locale: 'fr' });

  expect(view.sections.map(({ label, path }) => [label, path])).toEqual([
    ['Pets', '/fr/docs/api-reference'],
    ['Events', '/fr/events'],
  ]);
  expect(['listPets', 'orderShipped'].map((name) => view.operation(name).path)).toEqual([
    '/fr/docs/api-reference/list-pets',
    '/fr/events/shipped',
  ]);
  expect(view.files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['/docs/api-reference/openapi.json', '/events.json']),
  );
  expect(await view.markdown('api:events', String)).toBe('# Events\n');
});
