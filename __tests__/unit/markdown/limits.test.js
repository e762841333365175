import { getText } from '../../../src/markdown/shared/tree';
import { renderTestPage } from '../../support/markdown';

/** A page and `depth` partials, each of which uses the next `times` times. */
function chain(depth, times, last = 'Words.') {
  const mention = (level) => `import Next from './_${level}.md';\n\n${'<Next />\n'.repeat(times)}`;
  const files = Array.from({ length: depth }, (_, at) => [
    `content/docs/_${at}.md`,
    at + 1 < depth ? mention(at + 1) : last,
  ]);
  return renderTestPage(mention(0), { files: Object.fromEntries(files) });
}

test.each([
  [7, 10, 'Words.', 'grows by over 50,000 elements'],
  [7, 10, '', 'grows by over 50,000 elements'],
  [3, 10, 'word '.repeat(2000), 'grows by over 50,000 elements'],
  [40, 1, 'Words.', 'nested more than 30 deep'],
])('%i partials that each use the next %i times are rejected (%#)', async (depth, times, last, message) => {
  expect((await chain(depth, times, last)).problems).toEqual([expect.stringContaining(message)]);
});

test('a thousand uses of a partial are within the limit', async () => {
  expect(await chain(3, 10)).toMatchObject({ problems: [], html: '<p>Words.</p>'.repeat(1000) });
});

test('every cell of a long table is read, with definitions from below it', async () => {
  const rows = Array.from({ length: 1000 }, (_, index) => `| \`a\\|${index}\` | [b][c] |`);
  const { tree, html } = await renderTestPage(
    ['| A | B |', '| - | -: |', ...rows, '', '- [c]: https://example.com'].join('\n'),
  );
  expect(getText(tree)).toBe(`AB${rows.map((_, index) => `a|${index}b`).join('')}`);
  expect(html.match(/<td align="right"><a href="https:\/\/example.com">/g)).toHaveLength(1000);
});
