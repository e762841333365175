import { createDefaultInput } from '../../src/http/build-request';
import { generateSample } from '../../src/http/codegen/generate-sample';
import { createRequestForm } from '../../src/openapi/samples/request-form';
import { startGitea } from '../support/gitea';
import { runGiteaSamples } from '../support/gitea-samples';
import { loadSpecs } from '../support/specs';

let gitea;
afterAll(() => gitea?.stop());

test('Gitea accepts the default sample of most operations that have a body', async () => {
  gitea = await startGitea();
  const { api } = await loadSpecs({}, { openapi: `${gitea.url}/swagger.v1.json` });
  const operations = api.operations.filter(({ requestBody }) => requestBody);
  const results = await runGiteaSamples(gitea, operations, (operation, pathValues) => {
    const form = createRequestForm(api, operation);
    const values = form.parameters.map(({ name, in: location, value }) =>
      location === 'path' ? pathValues[name] : value,
    );
    return generateSample('curl', form, {
      ...createDefaultInput(form),
      server: `${gitea.url}/api/v1`,
      values,
    });
  });
  const getShare = (predicate) => results.filter(predicate).length / results.length;
  expect(results.length).toBeGreaterThan(100);
  expect(results.filter(({ status }) => status === 401)).toEqual([]);
  // The others need a field that the spec calls optional, or a value that only the reader has, such as an SSH key.
  expect(getShare(({ status }) => status !== 400 && status !== 422)).toBeGreaterThan(0.72);
  expect(getShare(({ status }) => status < 300)).toBeGreaterThan(0.58);
}, 240_000);
