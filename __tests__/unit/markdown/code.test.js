import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseCodeOptions } from '../../../src/markdown/code/meta';
import { highlightCode } from '../../../src/markdown/highlight';
import { getText } from '../../../src/markdown/shared/tree';
import { openCache } from '../../../src/support/cache';
import { createTempDirectory } from '../../support/directories';
import { toMarkup, renderTestPage } from '../../support/markdown';

test.each([
  [
    'a\nb\nc\nd',
    'title="a {2}.js" {1,3-4}',
    { title: 'a {2}.js', highlightedLines: [0, 2, 3], firstLine: undefined },
  ],
  ['a', 'showLineNumbers', { firstLine: 1 }],
  ['a', "showLineNumbers=7 title='b'", { firstLine: 7, title: 'b' }],
  ['a', '{1-999999999999}', { highlightedLines: [0] }],
  ['a\n  // highlight-next-line\nb\nc', '', { code: 'a\nb\nc', highlightedLines: [1] }],
  ['# highlight-start\na\nb\n# highlight-end\nc', '', { code: 'a\nb\nc', highlightedLines: [0, 1] }],
  [
    '<!-- highlight-next-line -->\na\n{/* highlight-next-line */}\nb',
    '',
    { code: 'a\nb', highlightedLines: [0, 1] },
  ],
  ['a // highlight-next-line\nb', '', { code: 'a // highlight-next-line\nb', highlightedLines: [] }],
])('the options of %j with %j', (code, meta, options) => {
  expect(parseCodeOptions(code, meta)).toMatchObject(options);
});

test('tokens have classes, not colours', async () => {
  expect(toMarkup(await highlightCode('{"a": ["b", 1]}', 'JSON'))).toBe(
    '{<span className="tp">"a"</span>: [<span className="ts">"b"</span>, <span className="tn">1</span>]}',
  );
});

test.each([
  ['{\n\n\t"é": "😀"  \n}\n', 'json'],
  ['1\r\n2', 'json'],
  ['a < b', 'no-such-language'],
  ['a', 'constructor'],
  ['', 'json'],
])('the tokens of %j in %s spell it exactly', async (code, language) => {
  expect(getText(await highlightCode(code, language))).toBe(code);
});

test('a fence is highlighted by line, and passed on as it was typed', async () => {
  const page = await renderTestPage('Text\n\n```json{2} request=AddDocument\n1\n2\n```', {
    checkOnly: false,
  });
  expect(page.html).toContain('<span className="line marked"><span className="tn">2</span></span>');
  expect(page.codeBlocks).toEqual([
    {
      file: 'content/docs/page.md',
      line: 3,
      language: 'json',
      meta: '{2} request=AddDocument',
      code: '1\n2',
    },
  ]);
});

test('a page from the cache is the same page, and follows its partial', async () => {
  const file = join(createTempDirectory(), 'cache');
  const read = async (partial) => {
    const cache = openCache(file, 'version');
    const page = await renderTestPage('import P from "./_p.md"\n\n# Title\n\n## A\n\n<P />', {
      cache,
      files: { 'content/docs/_p.md': partial },
    });
    cache.save();
    return page;
  };
  const first = await read('## A');
  const stored = readFileSync(file, 'utf8');
  expect(await read('## A')).toEqual(first);
  expect(readFileSync(file, 'utf8')).toBe(stored);
  expect((await read('## B')).html).toBe('<h2 id="a">A</h2><h2 id="b">B</h2>');
});

test.each([
  ['a.cs', '#region a\n#region Private methods\nx\n#endregion\ny\n#endregion', 'x\ny'],
  ['a.js', '// #region a\n// #region Inner part\nx\n// #endregion Inner part\ny\n// #endregion', 'x\ny'],
  ['a.py', '# region a\n# region is optional\nx\n# endregion', '# region is optional\nx'],
])(
  'a region of %s ends at its own marker, past comments with several words',
  async (name, text, expected) => {
    const { tree, problems } = await renderTestPage(`~~~text file=./${name} region=a\n~~~`, {
      files: { [`content/docs/${name}`]: text },
    });
    expect([tree[0].at(-1), problems]).toEqual([expected, []]);
  },
);
