import { isJsonMediaType, isTextMediaType, selectMediaType } from '../../../src/http/media-type';

test.each([
  ['Application/JSON; charset=utf-8', true, true],
  ['application/problem+json', true, true],
  ['text/json', true, true],
  ['application/x-amz-json-1.1', true, true],
  ['application/x-ndjson', false, true],
  ['application/json-seq', false, true],
  ['application/jsonl', false, true],
  ['text/plain; profile=a/json', false, true],
  ['image/svg+xml', false, true],
  ['application/vnd.openxmlformats-officedocument.spreadsheetml.sheet', false, false],
  [undefined, false, false],
])('the media type %s: JSON %s, text %s', (type, isJson, isText) => {
  expect({ isJson: isJsonMediaType(type), isText: isTextMediaType(type) }).toEqual({ isJson, isText });
});

test.each([
  ['image/PNG; a=b', 'image/png'],
  ['image/gif', 'image/*'],
  ['text/plain', '*/*'],
])('selectMediaType selects the most specific range for %s', (type, expected) => {
  const content = [{ type: '*/*' }, { type: 'image/*' }, { type: 'image/png' }];
  expect(selectMediaType(content, type).type).toBe(expected);
});
