import { createReference } from '../../../../src/reference';
import { stringifyScalar } from '../../../../src/json-schema/exact-numbers';
import { loadSpec } from '../../../support/specs';

const BIG = '9223372036854775807';

test.each([
  ['JSON', BIG, (text) => text],
  ['YAML', BIG, (text) => `# YAML\n${text}`],
  ['YAML in hexadecimal', '0x7FFFFFFFFFFFFFFF', (text) => `# YAML\n${text}`],
])('%s keeps its digits in the model and the download', async (_name, raw, save) => {
  const { api, messages } = await loadSpec(
    save(`{"openapi": "3.1.0", "info": {"title": "A", "version": ${BIG}}, "paths": {}, "components": {"schemas": {
      "Id": {"type": "integer", "maximum": ${raw}}, "Text": {"type": "string", "example": ${BIG}}}}}`),
  );
  const { Id, Text } = api.schemasByName;
  expect([messages, api.version, stringifyScalar(Id.maximum), Text.example]).toEqual([[], BIG, BIG, BIG]);
  expect(createReference([api]).files[0].content()).toContain(`"maximum": ${BIG}\n`);
});
