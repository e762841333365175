import { buildBody } from '../../../src/http/body';

test.each([
  [undefined, 'image/jpeg', 'image/jpeg'],
  ['image/png, image/jpeg', 'image/jpeg', 'image/jpeg'],
  ['image/*', 'image/jpeg', 'image/jpeg'],
  ['image/png', 'image/jpeg', 'image/png'],
  ['image/*', 'text/plain', 'application/octet-stream'],
  [undefined, '', 'application/octet-stream'],
])('with the encoding %s, a file of type "%s" is sent as %s', (contentType, fileType, sent) => {
  const form = {
    type: 'multipart/form-data',
    kind: 'multipart',
    fields: { photo: { isFile: true, contentType } },
  };
  expect(buildBody(form, '{"photo": "a"}', { a: fileType }).parts).toEqual([
    { name: 'photo', file: 'a', filename: 'a', type: sent },
  ]);
});
