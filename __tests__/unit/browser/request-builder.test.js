import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import {
  BUILDER_ENGLISH_TEXT,
  createBuilderTranslator,
} from '../../../src/browser/request-builder/english-text';
import { readResponse } from '../../../src/browser/request-builder/read-response';
import { validateReceivedResponse } from '../../../src/browser/request-builder/response-errors';
import { RULE_ENGLISH_TEXT } from '../../../src/openapi/shared/sentence';
import { createTranslator } from '../../../src/support/shared/translator';
import { DECLARED_RESPONSES, RESPONSE_CASES } from '../../support/response-cases';
import { ROOT } from '../../support/sites';

const CONTEXT = {
  api: { schemas: {} },
  rules: { responses: DECLARED_RESPONSES },
  samples: { form: { method: 'GET' } },
  t: createBuilderTranslator(createTranslator({})),
};

async function validateInBuilder({ status, headers, body }) {
  const response = { status, headers: [...new Headers(headers)], body };
  const received = await readResponse(
    response,
    { startTime: 0, signal: new AbortController().signal },
    () => {},
  );
  return validateReceivedResponse(CONTEXT, received);
}

const getCase = (title) => RESPONSE_CASES.find((testCase) => testCase.title === title).response;

test.each(RESPONSE_CASES)(
  'the builder agrees with validateResponse on $title',
  async ({ response, expected }) => {
    const { errors = [] } = await validateInBuilder(response);
    expect(errors).toHaveLength(expected.length);
  },
);

test.each([
  ['an integer equal to an int64 maximum', { errors: [] }],
  ['an integer above an int64 maximum', { errors: ['id must be at most 9223372036854775807'] }],
  ['an undeclared body', { hasUndeclaredBody: true }],
  ['an empty JSON body', { errors: ['The spec declares a body, but the response has none.'] }],
])('the builder describes a response with %s', async (title, expected) => {
  expect(await validateInBuilder(getCase(title))).toEqual(expected);
});

test('the builder does not report a JSON body past its size limit as invalid', async () => {
  const body = Buffer.from(JSON.stringify({ id: 1, padding: 'x'.repeat(5_000_000) }));
  const { errors } = await validateInBuilder({
    status: 200,
    headers: { 'Content-Type': 'application/json' },
    body,
  });
  expect(errors).toBeUndefined();
});

test('each reworded English text has a published key and the same placeholders', () => {
  const { reference } = parse(readFileSync(join(ROOT, 'translations/keys.yaml'), 'utf8'));
  const listPlaceholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort();
  for (const [key, text] of Object.entries({ ...BUILDER_ENGLISH_TEXT, ...RULE_ENGLISH_TEXT })) {
    expect(reference).toContain(key);
    expect(listPlaceholders(text)).toEqual(listPlaceholders(key));
  }
});

test("a site's text for a key takes precedence over the reworded English", () => {
  const key = 'There was no answer in {seconds} seconds.';
  const translate = (text) => createBuilderTranslator(createTranslator(text))(key, { seconds: 60 });
  expect(translate({})).toBe('The request timed out after 60 seconds.');
  expect(translate({ [key]: 'Keine Antwort in {seconds} s.' })).toBe('Keine Antwort in 60 s.');
});
