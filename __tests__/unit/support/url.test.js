import { isUrl } from '../../../src/support/shared/url';

test.each([
  ['https://example.com/api.yaml', true],
  ['HTTP://example.com', true],
  ['http-api.yaml', false],
  ['C:\\specs\\api.yaml', false],
  ['file:///api.yaml', false],
  ['//example.com/api.yaml', false],
])('isUrl(%j) is %s', (text, expected) => {
  expect(isUrl(text)).toBe(expected);
});
