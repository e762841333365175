import { toPlainText, renderDescription } from '../../../src/markdown/description';
import { getText } from '../../../src/markdown/shared/tree';
import { toMarkup, renderTestMdxPage, renderTestPage } from '../../support/markdown';

describe.each([
  ['.md', renderTestPage],
  ['.mdx', renderTestMdxPage],
])('in a %s file', (_, read) => {
  test.each([
    ['a <!-- secret\n\nsecret --> b', '<p>a</p><p>b</p>'],
    ['a {/* secret\n\nsecret */} b', '<p>a</p><p>b</p>'],
    ['a <!-- secret -- secret --> b', '<p>a  b</p>'],
    ['a <!-- secret\n> secret\n# secret\n--> b', '<p>a</p><p>b</p>'],
    [
      'a <!-- secret\n\n```\nsecret\n\n--> b\n\n```\n<!-- c\n```',
      '<p>a</p><p>b</p><CodeBlock language="text">‹!-- c</CodeBlock>',
    ],
    ['- a <!-- secret\n- secret -->\n- b', '<ul><li><p>a</p></li><li><p>b</p></li></ul>'],
    ['> <!-- secret\n\nsecret -->\n\nb', '<blockquote/><p>b</p>'],
    ['<!-- secret --> <!-- secret\n\nsecret -->\n\nb', '<p>b</p>'],
    ['## a <!-- secret\nsecret -->', '<h2 id="a">a </h2>'],
    ['a <!-- [secret](./none.md) {secret} <Secret>\n\n-->', '<p>a</p>'],
    ['`<!--` a \\<!-- b `{/* c`', '<p><code>‹!--</code> a ‹!-- b <code>{/* c</code></p>'],
  ])('%j shows no comment', async (source, html) => {
    expect(await read(source)).toMatchObject({ html, problems: [] });
  });

  test('a comment in a table may hold a bar', async () => {
    const { tree } = await read('| a | b |\n|-|-|\n| c <!-- secret | secret --> | d |');
    expect(getText(tree)).toBe('abc d');
  });

  test.each(['<!-- secret ->', 'b <!-- secret', '{/* secret *}', 'b {/* secret'])(
    '%j never ends',
    async (line) => {
      const { html, problems } = await read(`a\n\n${line}\n\nsecret`);
      expect(problems).toEqual([expect.stringContaining(':3: error: This comment never ends')]);
      expect(html).not.toContain('secret');
    },
  );

  test.each([
    '<!-- TODO ->\n\nb\n\n<!-- c -->',
    '<!-- TODO ->\n\n```mermaid\ngraph LR\nA --> B',
    '{/* TODO /}\n\nb\n\n{/* c */}',
  ])('%j is ended by something else', async (source) => {
    expect((await read(source)).problems).toEqual([
      expect.stringContaining(':1: warning: This comment hides everything down to line 5.'),
    ]);
  });

  test('lines below a hidden comment keep their numbers', async () => {
    const { problems } = await read('a <!--\n\n-->\n\n[b](/none)');
    expect(problems).toEqual([expect.stringContaining(':5: error: The link "/none"')]);
  });
});

test('a description hides such a comment too', async () => {
  const text = 'a <!-- secret\n\nsecret --> b';
  expect(toMarkup(await renderDescription(text))).not.toContain('secret');
  expect(toPlainText(text)).toBe('a');
});
