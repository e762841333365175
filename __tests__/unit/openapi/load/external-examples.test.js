import { createOperationView } from '../../../../src/openapi/views';
import { createSpec, loadSpecs, startSpecServer } from '../../../support/specs';

const createTidesSpec = (externalValue, type = 'application/json') =>
  createSpec({
    '/tides': {
      get: {
        responses: {
          200: { description: 'Tides.', content: { [type]: { examples: { spring: { externalValue } } } } },
        },
      },
    },
  });

async function loadExample(files, settings) {
  const { api, messages } = await loadSpecs(files, settings);
  const { responses } = await createOperationView(api, api.operations[0]);
  return { api, messages, example: responses[0].content[0].examples[0] };
}

test.each([
  ['spring.json', 'application/json', '{"harbour":"Oban"}', '{\n  "harbour": "Oban"\n}'],
  ['spring.yaml', 'application/json', 'harbour: Oban', '{\n  "harbour": "Oban"\n}'],
  ['spring.xml', 'application/xml', '<harbour>Oban</harbour>', '<harbour>Oban</harbour>'],
  ['spring.csv', 'text/csv', 'a: b,c\n1,2', 'a: b,c\n1,2'],
])('the externalValue %s is shown, and is in the download', async (name, type, content, text) => {
  const files = {
    'openapi/api.yaml': createTidesSpec(`./examples/${name}`, type),
    [`openapi/examples/${name}`]: content,
  };
  const { api, messages, example } = await loadExample(files);
  expect([messages, example.text, example.url]).toEqual([[], text, undefined]);
  expect(JSON.stringify(api.bundled)).not.toContain('externalValue');
  const edited = await loadExample({ ...files, [`openapi/examples/${name}`]: '2' });
  expect(edited.api.digest).not.toBe(api.digest);
});

test.each([
  ['./missing.json', 'There is no such file.'],
  ['../../outside.json', "It is outside both the site's directory and the spec's."],
  ['../.env', 'Remove the reference.'],
  ['./photo.png', 'It is not text.'],
])('the externalValue %s is not read, with a warning', async (reference, reason) => {
  const { api, messages } = await loadExample({
    'openapi/api.yaml': createTidesSpec(reference),
    'openapi/photo.png': Buffer.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13]),
    '.env': 'KEY=hunter2',
  });
  expect(messages).toEqual([expect.stringContaining(`The externalValue "${reference}" cannot be shown.`)]);
  expect(messages[0]).toContain(reason);
  expect(JSON.stringify(api.bundled)).not.toContain('hunter2');
});

test('an externalValue on another host stays a link, unless allowRefs has that host', async () => {
  const { origin, requests } = await startSpecServer((_request, response) => response.end('[1]'));
  const files = { 'openapi/api.yaml': createTidesSpec(`${origin}/spring.json`) };
  expect(await loadExample(files)).toMatchObject({ messages: [], example: { url: `${origin}/spring.json` } });
  expect(requests).toEqual([]);
  const { example } = await loadExample(files, {
    openapi: { spec: 'openapi/api.yaml', allowRefs: [origin] },
  });
  expect(example.text).toBe('[\n  1\n]');
});
