import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { diffApis } from '../../../src/openapi/diff';
import { loadStandaloneSpec as loadAlone } from '../../../src/openapi/load-standalone-spec';
import { createDiskFiles } from '../../../src/support/site-files';
import { locateRealSpecs } from '../../support/shared-data';
import { ROOT } from '../../support/sites';
import { loadSpec, loadSpecs, startSpecServer } from '../../support/specs';

const EXAMPLES = dirname(require.resolve('@readme/oas-examples/package.json'));
const { directory, describeWithData } = locateRealSpecs();

const listSlugs = ({ operations }) =>
  Object.fromEntries(operations.map(({ method, path, slug }) => [`${method} ${path}`, slug]));

let example;
beforeAll(async () => {
  example = await loadSpecs({}, {}, { files: createDiskFiles(ROOT) });
});

test('the example spec has 224 operations and no warning', () => {
  expect(example.messages).toEqual([]);
  expect(example.api.operations).toHaveLength(224);
});

const examples = ['2.0', '3.0', '3.1'].flatMap((version) =>
  readdirSync(join(EXAMPLES, version, 'json'), { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => join(version, 'json', name)),
);

test.each(examples)('@readme/oas-examples %s loses no operation', async (name) => {
  const text = readFileSync(join(EXAMPLES, name), 'utf8');
  const { paths = {}, webhooks = {} } = JSON.parse(text);
  const raw = Object.entries({ ...paths, ...webhooks }).flatMap(([path, item]) =>
    Object.keys(item.$ref ? paths[item.$ref.slice('#/paths/'.length).replaceAll('~1', '/')] : item)
      .filter((key) => /^(get|put|post|delete|options|head|patch|trace)$/.test(key))
      .map((method) => `${method.toUpperCase()} ${path}`),
  );
  const { api, problems } = await loadSpec(text);
  expect(problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(Object.keys(listSlugs(api)).sort()).toEqual(raw.sort());
  expect(new Set(api.operations.map(({ slug }) => slug)).size).toBe(raw.length);
  expect(diffApis(api, (await loadSpec(api.bundled)).api)).toEqual([]);
});

describeWithData('FormKiQ', () => {
  const getPath = (version) => join(directory, `formkiq-${version}.yaml`);
  let latest;
  beforeAll(async () => {
    latest = await loadSpec(readFileSync(getPath('1.18.0')));
  });

  test('from a file or a URL, it has the slugs of the example spec', async () => {
    const { origin } = await startSpecServer((_request, response) =>
      response.end(readFileSync(getPath('1.18.0'))),
    );
    for (const { api, messages } of [latest, await loadSpecs({}, { openapi: `${origin}/api.yaml` })]) {
      expect(messages).toEqual([]);
      expect(api.operations).toHaveLength(224);
      expect(listSlugs(api)).toEqual(listSlugs(example.api));
    }
  });

  test('1.18.0 adds 33 operations and removes one, which breaks clients', async () => {
    const whole = diffApis((await loadAlone(getPath('1.17.1'))).api, latest.api).filter(
      ({ isWhole }) => isWhole,
    );
    expect(whole.filter(({ kind }) => kind === 'added')).toHaveLength(33);
    expect(whole.filter(({ kind }) => kind === 'removed')).toMatchObject([
      {
        breaking: true,
        operation: { method: 'GET', path: '/documents/{documentId}/attributes/{attributeKey}/versions' },
      },
    ]);
  });
});
