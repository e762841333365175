import { getSpecSource } from '../../../plugins/gatsby-source-openapi/spec-source';
import { settingsSchema } from '../../../src/config/settings';
import { NO_CACHE } from '../../../src/support/cache';
import { createDiskFiles } from '../../../src/support/site-files';
import { createTempDirectory } from '../../support/directories';
import { createSpec, startSpecServer } from '../../support/specs';

const newReporter = () => ({ warn: jest.fn(), panicOnBuild: jest.fn(), panic: jest.fn() });

test('a spec that the theme has read is not read or reported again', async () => {
  const spec = JSON.stringify(createSpec({ '/pets': { get: { sumary: 'Pets' } } }));
  const { origin, requests } = await startSpecServer((_request, response) => response.end(spec));
  const [root, reporter, listener] = [createTempDirectory(), newReporter(), jest.fn()];
  const settings = settingsSchema.parse({ openapi: { spec: `${origin}/api.json`, path: 'v2/' } });
  const { apis } = await getSpecSource(root).read({
    files: createDiskFiles(root),
    cache: NO_CACHE,
    settings,
  });
  await getSpecSource(root).follow({ specs: () => settings.openapi, path: '/docs' }, reporter, listener);
  expect(listener.mock.calls).toEqual([[apis, NO_CACHE]]);
  expect([requests.length, reporter.warn.mock.calls]).toEqual([1, []]);
});

test.each([
  [{ specs: 'a.yaml' }, 'panicOnBuild', 'a.yaml:1: error: The spec cannot be read. There is no such file.'],
  [
    { specs: { spec: 'a.yaml', lable: 'A' } },
    'panic',
    '"specs.lable" is not a known key. Did you mean "label"?',
  ],
])('the options %j stop the build', async (options, method, message) => {
  const reporter = newReporter();
  await getSpecSource(createTempDirectory()).follow(options, reporter, jest.fn());
  expect(reporter[method].mock.calls).toEqual([[expect.stringContaining(message)]]);
});

test('settings that the theme has parsed are the same to the plugin, so that versions are not read twice', () => {
  const once = settingsSchema.parse({ openapi: { versions: [{ name: '1', spec: 'a.yaml' }] } }).openapi;
  expect(JSON.stringify(settingsSchema.parse({ openapi: once }).openapi)).toBe(JSON.stringify(once));
});
