import {
  createOperationView,
  createSchemaView,
  createSpecView,
  createTagView,
} from '../../src/openapi/views';
import { loadSpec } from '../support/specs';
import { createDocument, FIELDS } from '../support/standard-fields';

/** Returns the rendered pages of a document, and its problems. */
async function renderDocument(version, object, fields) {
  const at = createDocument(version);
  Object.assign(at[object], fields);
  const { api, problems } = await loadSpec(at.root);
  const views = await Promise.all([
    createSpecView(api),
    ...api.tags.map((tag) => createTagView(api, tag)),
    ...api.operations.map((operation) => createOperationView(api, operation)),
    ...api.schemas.map((schema) => createSchemaView(api, schema)),
  ]);
  return {
    shown: JSON.stringify([views, api.operations.map(({ pagePath }) => pagePath)]),
    reported: problems.map(({ message }) => message),
  };
}

describe.each(Object.entries(FIELDS))('in version %s', (version, objects) => {
  test('the base document is valid, and an extension changes nothing', async () => {
    const plain = await renderDocument(version, 'root', {});
    expect(plain.reported).toEqual([]);
    for (const object of Object.keys(objects))
      expect(await renderDocument(version, object, { 'x-zebra': 1 })).toEqual(plain);
  });

  test.each(Object.entries(objects))(
    'each field of %s is rendered, used or reported as unsupported',
    async (object, rows) => {
      const silent = [];
      for (const [field, [value, needed]] of Object.entries(rows)) {
        const before = await renderDocument(version, object, needed);
        const after = await renderDocument(version, object, { ...needed, [field]: value });
        const isReported = after.reported.some(
          (message) => message.includes(`"${field}"`) && /not (shown|used)/.test(message),
        );
        if (!isReported && (after.shown === before.shown || after.reported.length > 0))
          silent.push([field, ...after.reported].join(': '));
      }
      expect(silent).toEqual([]);
    },
  );
});
