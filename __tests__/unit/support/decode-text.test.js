import { decodeText } from '../../../src/support/decode-text';

const le = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from('# é€\r\n')],
  ['UTF-8 with a mark', Buffer.from('\uFEFF# é€\n')],
  ['UTF-16LE with a mark', le('\uFEFF# é€\r\n')],
  ['UTF-16LE', le('# é€\n')],
  ['UTF-16BE with a mark', le('\uFEFF# é€\n').swap16()],
  ['UTF-16BE', le('# é€\r').swap16()],
  ['Windows-1252', Buffer.from([0x23, 0x20, 0xe9, 0x80, 0x0d, 0x0a])],
])('a short file in %s', (_, bytes) => expect(decodeText(bytes)).toBe('# é€\n'));
