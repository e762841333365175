import { truncateMarkdown } from '../../../src/gatsby/develop/partial-site';

test.each([
  ['a heading and a paragraph', '# A\n\nB\nC\n\nD\n\n## E', '# A\n\nB\nC'],
  ['front matter', '---\ntitle: A\n---\nB\n\n```sh\nls\n```', '---\ntitle: A\n---\n\nB'],
  ['imports above the heading', "import X from './x';\n\n# A\n\n<X />", '# A'],
  ['a leading admonition', ':::note\n\nA\n\n:::', ''],
  ['leading inline code', '# A\r\n\r\n`b` is c.', '# A\r\n\n`b` is c.'],
])('truncateMarkdown keeps only the title and the description of a file with %s', (_, text, expected) => {
  expect(truncateMarkdown(text)).toBe(expected);
});
