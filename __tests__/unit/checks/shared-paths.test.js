import { checkExamples } from '../../../src/checks/examples';
import { createJsonContent, loadApiModel, createSpec } from '../../support/specs';

const put = (operationId, field, parameters) => ({
  put: { operationId, parameters, requestBody: createJsonContent({ properties: { [field]: {} } }) },
});
const spec = createSpec({
  '/files/{id}': put('Rename', 'name'),
  '/files/{file_id}#add_link': put('AddLink', 'link', [{ name: 'fields', in: 'query', required: true }]),
  '/files/all': put('Replace', 'files'),
});

test.each([
  ['/files/1', '{"name": "a"}', 'rename', []],
  ['/files/1?fields=link', '{"link": {}}', 'add-link', []],
  ['/files/1?fields=link', '{"lnik": {}}', 'add-link', ['Did you mean "link"?']],
  ['/files/all', '{"name": "a"}', 'replace', ['has no field "name"']],
])('PUT %s with %s is a call of %s', async (path, body, slug, messages) => {
  const code = `curl -X PUT "$API_URL${path}" --json '${body}'`;
  const block = { file: 'a.md', line: 0, language: 'bash', meta: '', code };
  const { problems, operations } = checkExamples([block], [await loadApiModel(spec)], 'warn');
  expect(problems.map(({ message }) => message)).toEqual(
    messages.map((part) => expect.stringContaining(part)),
  );
  expect(operations).toEqual([expect.stringMatching(`:${slug}$`)]);
});
