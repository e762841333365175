import fs from 'node:fs';
import path from 'node:path';
import { generateExample } from '../../../src/json-schema/examples/generate';
import { validateValue } from '../../../src/json-schema/validate';
import { validateExampleValue } from '../../../src/openapi/validate/example-value';
import { parseLooseJson } from '../../../src/http/parse/loose-json';
import { numberLines } from '../../../src/http/parse/source-text';
import { locateSharedData } from '../../support/shared-data';
import { createJsonContent, loadSpecs, createSpec } from '../../support/specs';

const { directory, describeWithData } = locateSharedData('json-schema-suite');

/** The suite's own server, and the meta-schemas. */
const REMOTE =
  /"\$(ref|dynamicRef)":"(http:\/\/localhost:1234|https:\/\/json-schema\.org)|"\$ref":"(tree|extendible-dynamic-ref)\.json/;

/** The kinds of case that may go wrong. */
const KNOWN = {
  'a $dynamicRef whose meaning depends on the way to it': ({ text }) => text.includes('"$dynamicRef"'),
};

/** `$ref` reads as a shell variable, and variants that overlap are told apart by their fields. */
const BY_THE_CHECKERS_RULES = [
  'property named $ref that is not a reference',
  'property named $ref, containing an actual $ref',
  'dynamic evalation inside nested refs',
];

/** Each schema is a file of its own, as the suite means it, which a request body refers to. */
async function loadCases(file) {
  const cases = [];
  for (const { description, schema, tests } of JSON.parse(
    fs.readFileSync(path.join(directory, file), 'utf8'),
  )) {
    if (REMOTE.test(JSON.stringify(schema))) continue;
    const body = createJsonContent(typeof schema === 'object' ? { $ref: './schema.json' } : schema);
    const { api } = await loadSpecs(
      {
        'openapi/api.json': createSpec({ '/a': { post: { requestBody: body, responses: {} } } }),
        'openapi/schema.json': JSON.stringify(schema),
      },
      { openapi: [{ id: 'api', spec: 'openapi/api.json' }] },
    );
    const loaded = api?.operations[0].requestBody.content[0].schema ?? {};
    for (const { data, valid } of tests)
      cases.push({
        description,
        text: JSON.stringify(schema),
        data,
        valid,
        schema: loaded,
        schemas: api?.schemasByName ?? {},
      });
  }
  return cases;
}

describeWithData('the JSON Schema test suite, through the loader', () => {
  const cases = [];
  beforeAll(async () => {
    for (const file of fs.readdirSync(directory).filter((name) => name.endsWith('.json')))
      cases.push(...(await loadCases(file)));
  }, 120_000);

  function expectNearlyAll(isValid, alsoKnown = []) {
    const wrong = cases.filter(
      (testCase) => isValid(testCase) !== testCase.valid && !alsoKnown.includes(testCase.description),
    );
    expect(cases.length).toBeGreaterThan(1200);
    expect(wrong.filter((testCase) => !Object.values(KNOWN).some((isOfKind) => isOfKind(testCase)))).toEqual(
      [],
    );
    return 1 - wrong.length / cases.length;
  }

  test('validateValue passes 99% of the suite', () => {
    const share = expectNearlyAll(
      ({ data, schema, schemas }) =>
        !validateValue(data, schema, schemas, 'request', ({ rule }) => rule === 'format').length,
    );
    expect(share).toBeGreaterThanOrEqual(0.99);
  });

  test('a schema that has a valid value gets a valid example', () => {
    const possible = new Map(
      cases.filter(({ valid }) => valid).map((testCase) => [testCase.schema, testCase]),
    ).values();
    const wrong = [...possible].filter(
      ({ schema, schemas }) => validateValue(generateExample(schema, schemas), schema, schemas).length,
    );
    // Only a value of another type matches the first two, and merging `allOf` hides a rule of the third.
    expect(wrong.map(({ description }) => description).sort()).toEqual([
      "collect annotations inside a 'not', even if collection is disabled",
      'contains keyword with boolean schema false',
      'items does not look in applicators, valid case',
    ]);
  });

  test('validateExampleValue passes the suite, except for its stricter rules', () => {
    expectNearlyAll(({ data, schema, schemas, valid }) => {
      const node = parseLooseJson(numberLines(JSON.stringify(data), 1));
      const problems = validateExampleValue(node, schema, {
        api: { schemasByName: schemas },
        direction: 'request',
        subject: 'it',
      });
      const STRICTER_RULE = /has no field|must have the format|must be of type (object|array), not/;
      return !problems.some(({ message }) => !(valid && STRICTER_RULE.test(message)));
    }, BY_THE_CHECKERS_RULES);
  });
});
