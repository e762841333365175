import * as fc from 'fast-check';
import { escapeMarkdown, escapeMdx, toCodeFence, toInlineCode } from '../../../src/markdown/escape';
import { parseMarkdown } from '../../../src/markdown/syntax/parse-markdown';

const PIECES = [...'\\`*_[]()<>|~$&#!-+=.:;\n  ', 'a', 'é', '1', 'amp;', '---', '<b>'];
const textArbitrary = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 });
const OPTIONS = { seed: 1, numRuns: 500 };

test.each([
  ['a paragraph', (text) => text, (root) => root.children[0]],
  ['a heading', (text) => `# ${text}`, (root) => root.children[0]],
  ['a link', (text) => `[${text}](/a)`, (root) => root.children[0].children[0]],
  ['a table cell', (text) => `| ${text} |\n| - |`, (root) => root.children[0].children[0].children[0]],
])('escaped text in %s is parsed as that text', async (_, toMarkdown, getParent) => {
  const property = fc.property(textArbitrary, (text) => {
    const value = text.replace(/\s+/g, ' ').trim();
    fc.pre(value !== '');
    const { children } = getParent(parseMarkdown(toMarkdown(escapeMarkdown(text))));
    expect(children).toMatchObject([{ type: 'text', value }]);
  });
  await fc.assert(property, OPTIONS);
});

test('escapeMarkdown leaves characters that are not syntax, and removes control characters', () => {
  expect(escapeMarkdown('GET /a/{user_id} - Q&A #1\x1b2.')).toBe('GET /a/{user_id} - Q&A #1 2.');
});

test('escapeMdx also escapes braces', () => {
  expect(escapeMdx('{a} *b*')).toBe('\\{a\\} \\*b\\*');
});

test('code that contains backticks stays inside its delimiters', () => {
  expect(toInlineCode('`a`\nb')).toBe('`` `a` b ``');
  expect(toCodeFence('```', 'md')).toBe('````md\n```\n````');
});
