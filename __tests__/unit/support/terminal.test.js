import { createError, formatProblem } from '../../../src/support/problem';
import { escapeTerminalLine, escapeTerminalText, formatTerminalJson } from '../../../src/support/terminal';

const CASES = [
  ['a\n::error::b', 'a\\n::error::b'],
  ['a\r::error::b', 'a\\r::error::b'],
  ['  ::add-mask::a', '  \\::add-mask::a'],
  ['a ##[error]b ##vso[task.complete]', 'a ##\\[error]b ##vso\\[task.complete]'],
  ['\x1b[2J\x9b\x85\0\x7f', '\\u001b[2J\\u009b\\u0085\\u0000\\u007f'],
  ['a\u2028b\u202ec', 'a\\u2028b\\u202ec'],
  ['é 👩‍💻 a::b\tC:\\new', 'é 👩‍💻 a::b\tC:\\new'],
];

test.each(CASES)('escapeTerminalLine turns %j into %j, and is idempotent', (text, expected) => {
  expect([escapeTerminalLine(text), escapeTerminalLine(expected)]).toEqual([expected, expected]);
});

test.each(CASES)(
  'formatTerminalJson preserves %j without printing a control character or command',
  (text) => {
    const json = formatTerminalJson({ text });
    expect(JSON.parse(json)).toEqual({ text });
    expect(escapeTerminalText(json)).toBe(json);
  },
);

test('escapeTerminalText keeps line breaks, and lets no line start a workflow command', () => {
  expect(escapeTerminalText('a\r\n::error::b\rc')).toBe('a\n\\::error::b\\rc');
});

test('a formatted problem is one line, whatever its file name and message contain', () => {
  expect(formatProblem(createError({ file: '::a\nb.md', line: 2 }, 'c\nd'))).toBe(
    '\\::a\\nb.md:2: error: c\\nd',
  );
});
