// Measures the mock on a spec as a client would use it. Nothing here reads what the mock has inferred.
import { createMockState, handleMockRequest } from '../../src/mock';
import { generateExample } from '../../src/json-schema/examples/generate';
import { flattenSchema } from '../../src/json-schema/flatten';
import { createDefaultRequest, listSpecViolations, parseResponseBody, serializeMockApi } from './mock';

const normalizePath = (path) => path.replace(/\{[^}]*\}/g, '{}');
const isSuccess = ({ status }) => status >= 200 && status < 300;

/**
 * The denominator: each path that ends with a parameter and has a GET and a DELETE, and for which there is a POST on
 * the path above it, or else a POST or PUT on itself whose summary does not start with "Update" or "Restore".
 */
export function listCrudCollections({ operations }) {
  const find = (path, ...methods) =>
    methods
      .map((method) =>
        operations.find((operation) => operation.method === method && normalizePath(operation.path) === path),
      )
      .find(Boolean);
  return [...new Set(operations.map(({ path }) => normalizePath(path)))]
    .filter((path) => path.endsWith('/{}'))
    .map((path) => ({
      path,
      create:
        find(path.slice(0, -3), 'POST') ??
        [find(path, 'POST'), find(path, 'PUT')].find(
          (operation) => operation && !/^(update|restore)/i.test(operation.summary),
        ),
      list: find(path.slice(0, -3), 'GET'),
      read: find(path, 'GET'),
      update: find(path, 'PATCH', 'PUT'),
      remove: find(path, 'DELETE'),
    }))
    .filter(({ create, read, remove }) => create && read && remove);
}

/** The scalars of `value` down to `depth`, each with its parent and its key. */
const listScalars = (value, depth = 3) =>
  Object.entries(depth > 0 && typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, child]) =>
    typeof child === 'object' ? listScalars(child, depth - 1) : [{ parent: value, key, value: child }],
  );

/** Runs create, read, list, update, read, delete and read. Returns the step that failed, or `undefined`. */
function runLifecycle(api, mockApi, { create, list, read, update, remove }) {
  const state = createMockState();
  const idName = read.path.match(/\{([^}]*)\}$/)[1];
  const isIdFree = !flattenSchema(
    read.parameters.find(({ name }) => name === idName).schema,
    api.schemasByName,
  ).enum;
  const readValues = new Map();
  let createdFields;
  createDefaultRequest(api, { ...read, codeSamples: [] }, (input, form) =>
    form.parameters.forEach(({ name }, index) => readValues.set(name, input.values[index])),
  );
  const scopeValues = [...read.path.matchAll(/\{([^}]*)\}/g)]
    .map(([, name]) => readValues.get(name))
    .slice(0, -1);

  function send(operation, id, editBody = () => {}) {
    const names = [...operation.path.matchAll(/\{([^}]*)\}/g)].map(([, name]) => name);
    let sent;
    // A spec's own code samples may violate it, so requests are generated from its schemas.
    const request = createDefaultRequest(api, { ...operation, codeSamples: [] }, (input, form) => {
      input.values = form.parameters.map(({ name, in: location, required }, index) =>
        location === 'path'
          ? [...scopeValues, id][names.indexOf(name)]
          : required
            ? (createdFields?.[name] ?? input.values[index])
            : undefined,
      );
      if (!/^\s*[{[]/.test(input.body?.text ?? '')) return;
      sent = JSON.parse(input.body.text);
      // A default request has only the required fields, which may be none.
      if (listScalars(sent).length === 0)
        sent = generateExample(operation.requestBody.content[0].schema ?? {}, api.schemasByName, 'request');
      editBody(sent);
      input.body.text = JSON.stringify(sent);
    });
    const response = handleMockRequest(mockApi, state, request);
    const isValid = isSuccess(response) && listSpecViolations(api, operation, response).length === 0;
    return { status: response.status, isValid, sent, body: parseResponseBody(response) };
  }
  const containsValue = ({ body }, expected) =>
    listScalars(body).some(({ value }) => String(value) === String(expected));

  // An id is accepted only if it is 404 before the item is created, so the spec's examples cannot pass for it.
  const isAbsent = (id) => {
    const before = structuredClone(state);
    Object.assign(state, createMockState());
    const { status } = send(read, id);
    Object.assign(state, before);
    return status === 404;
  };
  const makeNamesUnique = (body) => {
    for (const { parent, key, value } of listScalars(body))
      if (
        /^(key|itemKey|name|groupName|username|rule_name|tag_name|new_branch_name)$/.test(key) &&
        typeof value === 'string' &&
        isIdFree
      )
        parent[key] = value.replace(/^./, (first) => `${first}x`);
  };
  const pathId =
    normalizePath(create.path) === normalizePath(read.path) ? `${readValues.get(idName)}1` : undefined;
  const created = send(create, pathId, makeNamesUnique);
  if (!created.isValid) return `create: ${created.status}`;
  createdFields = created.sent;
  const candidates = pathId
    ? [pathId]
    : [created.body, created.sent].flatMap((body) => listScalars(body).map(({ value }) => value));
  const id = [...new Set(candidates)].find(
    (value) => value !== '' && send(read, value).isValid && isAbsent(value),
  );
  if (id === undefined) return 'read';

  const item = send(read, id);
  const readScalars = listScalars(item.body, 2);
  const isText = ({ key, value }) =>
    typeof value === 'string' && /^(name|title|description|message|body|value)$/.test(key);
  const sentText = listScalars(created.sent, 2).filter(
    (field) => isText(field) && readScalars.some(({ key }) => key === field.key),
  );
  if (sentText.length > 0 && !sentText.some(({ value }) => containsValue(item, value)))
    return 'read: no field of the request';
  if (list) {
    const listed = send(list);
    if (isSuccess(listed) && listed.body !== '' && !containsValue(listed, id)) return 'list';
  }
  if (update) {
    let isEdited = false;
    const updated = send(update, id, (body) => {
      const field = listScalars(body, 2).find(
        (candidate) =>
          isText(candidate) && readScalars.some(({ key, value }) => key === candidate.key && value !== id),
      );
      if (field) field.parent[field.key] = 'Changed';
      isEdited = Boolean(field);
    });
    if (!updated.isValid) return `update: ${updated.status}`;
    if (isEdited && !containsValue(send(read, id), 'Changed')) return 'update: not stored';
  }
  if (!send(remove, id).isValid) return 'delete';
  return send(read, id).status === 404 ? undefined : '404';
}

/** Returns the number of collections, and each failure as `path: step`. */
export function measureLifecycles(api) {
  const mockApi = serializeMockApi(api);
  const collections = listCrudCollections(api);
  const failures = collections.flatMap((collection) => {
    const step = runLifecycle(api, mockApi, collection);
    return step ? [`${collection.path}: ${step}`] : [];
  });
  return { collectionCount: collections.length, failures };
}
