import * as fc from 'fast-check';
import { renderTestMdxPage, renderTestPage } from '../../support/markdown';

describe('a .md file reads what is not MDX as CommonMark does', () => {
  test.each([
    ['Owner: {no one/a team}', '<p>Owner: {no one/a team}</p>'],
    ['{no one/a team}\n\n- a\n- b', '<p>{no one/a team}</p><ul><li>a</li><li>b</li></ul>'],
    ['GET /documents/{documentId}', '<p>GET /documents/{documentId}</p>'],
    ['one\n{name}\ntwo', '<p>one\n{name}\ntwo</p>'],
    [
      '{a *b* c} {x.y} {{z}} {} {1,2} {Date} {"a": 1}',
      '<p>{a <em>b</em> c} {x.y} {{z}} {} {1,2} {Date} {"a": 1}</p>',
    ],
    ['{String|Array} {process.id}', '<p>{String|Array} {process.id}</p>'],
    ['an open { brace', '<p>an open { brace</p>'],
    ['<100 ms and a < b', '<p>‹100 ms and a ‹ b</p>'],
    ['a<br>b<BR>c</br>d', '<p>a<br/>b<br/>c<br/>d</p>'],
    ['<https://example.com>', '<p><a href="https://example.com">https://example.com</a></p>'],
    ['<me@example.com>', '<p><a href="mailto:me@example.com">me@example.com</a></p>'],
    [
      'x <span style="color: red; font-size: 2em" class="a">y</span>',
      '<p>x <span style={"color":"red","fontSize":"2em"} className="a">y</span></p>',
    ],
    ['<div align=center>\n\n*a*\n\n</div>', '<div align="center"><p><em>a</em></p></div>'],
    [
      'Use <your-name>, <path>, <input> and List<String>.',
      '<p>Use ‹your-name>, ‹path>, ‹input> and List‹String>.</p>',
    ],
    ['Name the <table> to read.\n\nNext', '<p>Name the ‹table> to read.</p><p>Next</p>'],
    ['<ul><li>a<li>b</ul>', '<ul><li>a</li><li>b</li></ul>'],
    [
      '<table>\n<tr><td colspan="2">a</td></tr>\n</table>',
      '<table><tbody><tr><td colSpan="2">a</td></tr></tbody></table>',
    ],
    [
      '<details><summary>More</summary>\nText\n</details>',
      '<details><summary>More</summary><p>Text</p></details>',
    ],
    ['<p>\ntext\n</p>', '<p>text</p>'],
    ['a <div>b</div> c', '<p>a</p><div>b</div><p>c</p>'],
    ['<pre>\n*a* {b}\n</pre>', '<pre>*a* {b}\n</pre>'],
    ['![a {b} <c>](pathname:///d)', '<p><img src="/d" alt="a {b} <c>"/></p>'],
    ['<b constructor="a" style>b</b>', '<b style={}>b</b>'],
    [
      '<style>a > b { color: red }</style>',
      '<style dangerouslySetInnerHTML={"__html":"a > b { color: red }"}/>',
    ],
    ['<button onclick="go()">a</button>', '<button>a</button>'],
    ['import the file first\n\n> quote', '<p>import the file first</p><blockquote><p>quote</p></blockquote>'],
    ['<a href="x\n\n- item', '<p>‹a href="x</p><ul><li>item</li></ul>'],
    ['<Steps>\n\n1. {id} <2\n\n</Steps>', '<Steps><ol><li>{id} ‹2</li></ol></Steps>'],
    ['<Steps>\n1. a\n   </Steps>\n\nb', '<Steps><ol><li>a</li></ol></Steps><p>b</p>'],
  ])('%j', async (source, html) => {
    expect(await renderTestPage(source)).toMatchObject({ html, problems: [], module: undefined });
  });

  test('an unknown component keeps its content, with a warning', async () => {
    const { html, problems } = await renderTestPage('a\n\n<Stepps>\nb\n</Stepps>');
    expect(html).toBe('<p>a</p><p>b</p>');
    expect(problems).toEqual([
      expect.stringMatching(/:3: warning: Nothing defines the component <Stepps>.*Did you mean "Steps"/),
    ]);
  });
});

test('a file that is nested past all reason is a problem, not a crash', async () => {
  expect((await renderTestPage('>'.repeat(4000))).problems).toEqual([
    expect.stringContaining(':1: error: This file is nested too deeply'),
  ]);
});

test.each([
  [
    '/documents/{documentId}',
    'Nothing defines "documentId". Import or export it, or write \\{ for a brace that is only text.',
  ],
  [
    '{no one/a team}',
    'This "{" does not start valid MDX: Expected "}" after the expression. Write \\{ if it is only text',
  ],
  ['<100 ms', 'This "<" does not start valid MDX: Unexpected character `1` (U+0031) before name. Write \\<'],
  ['a<br>b', '<br> is never closed. Write <br />'],
  ['<Steps>\n\n1. a', '<Steps> is never closed. Add </Steps>'],
  ['</div>', '</div> closes nothing.'],
  ['<Chart />', 'Nothing defines the component <Chart>.'],
  ['<Card title={name} />', 'Nothing defines "name".'],
  ['export const a = b', 'Nothing defines "b".'],
  ['import the file', 'This import or export is not valid JavaScript: Unexpected token.'],
  ['<Card href="#" />', '<Card> needs "title"'],
  ['<Tabs>\n<TabItem value="a" />\n<TabItem value="a" />\n</Tabs>', 'Two tabs have the value "a".'],
  [
    '<Tabs defaultValue="b">\n<TabItem value="a" />\n</Tabs>',
    'No tab has the defaultValue "b". The values are: a.',
  ],
  ['<Tabs>\ntext\n</Tabs>', '<Tabs> holds one or more <TabItem> and nothing else.'],
])('in a .mdx file, %j is an error with its line', async (source, message) => {
  const { problems } = await renderTestMdxPage(`First.\n\n${source}`);
  expect(problems).toEqual([expect.stringContaining(`content/docs/page.mdx:3: error: ${message}`)]);
});

describe.each([
  ['.md', renderTestPage],
  ['.mdx', renderTestMdxPage],
])('a %s file', (_, read) => {
  test.each([
    ['', ''],
    [
      'At 10:30, arn:aws:s3:::key:id and key:value, :word',
      '<p>At 10:30, arn:aws:s3:::key:id and key:value, :word</p>',
    ],
    [':tada::+1: :not-one: `:tada:`', '<p>🎉👍 :not-one: <code>:tada:</code></p>'],
    ['a <!-- b --> c\n\n<!--\n{d\n\n<e\n-->\n\n{/* f */}', '<p>a  c</p>'],
    [
      '{product.name} `{product.name}` \\{product.name} {product}',
      '<p>Acme <code>{product.name}</code> {product.name} acme</p>',
    ],
    ['a{" "}b {`${product.name}!`}', '<p>a b Acme!</p>'],
    ['<code>{"a"}</code>{"b"}', '<code>a</code>b'],
    [
      '`a` https://example.com/_b_',
      '<p><code>a</code> <a href="https://example.com/_b">https://example.com/_b</a>_</p>',
    ],
    ['a@example.com', '<p><a href="mailto:a@example.com">a@example.com</a></p>'],
    [':::note\nText\n:::', '<Admonition type="note"><p>Text</p></Admonition>'],
    [
      ':::tip Try {product.name}\nText\n:::\nAfter',
      '<Admonition type="tip" title="Try Acme"><p>Text</p></Admonition><p>After</p>',
    ],
    [
      ':::caution[Mind `x`]\n- a\n:::',
      '<Admonition type="caution" titled=true><span>Mind <code>x</code></span><ul><li>a</li></ul></Admonition>',
    ],
    [
      '::::info\n:::danger\na\n:::\nb\n::::',
      '<Admonition type="info"><Admonition type="danger"><p>a</p></Admonition><p>b</p></Admonition>',
    ],
    [
      '1. a\n\n   :::note\n   b\n   :::',
      '<ol><li><p>a</p><Admonition type="note"><p>b</p></Admonition></li></ol>',
    ],
    [':::other Title\na\n:::', '<p>:::other Title</p><p>a</p><p>:::</p>'],
    [
      '```\n:::note Title\n# x {#y}\n{product}\n```',
      '<CodeBlock language="text">:::note Title\n# x {#y}\n{product}</CodeBlock>',
    ],
    [
      '```mdx-code-block\n<Steps>\n```\n\n1. a\n\n```mdx-code-block\n</Steps>\n```',
      '<Steps><ol><li>a</li></ol></Steps>',
    ],
    [
      '<CodeBlock language="js" title="a.js">{`a\n\nb`}</CodeBlock>',
      '<CodeBlock language="js" title="a.js">a\n\nb</CodeBlock>',
    ],
    [
      '- [x] Done',
      '<ul className="contains-task-list"><li className="task-list-item"><input type="checkbox" checked=true disabled=true aria-label="Done"/> Done</li></ul>',
    ],
    [
      '| a |\n| -: |\n| ~~b~~ |',
      '<table><thead><tr><th align="right">a</th></tr></thead><tbody><tr><td align="right"><del>b</del></td></tr></tbody></table>',
    ],
    ['<div style={{ top: -1 }} hidden />', '<div style={"top":-1} hidden=true/>'],
    [
      '<Cards>\n  <Card title="A">b *c*</Card>\n  <Card title="D" />\n</Cards>',
      '<Cards><Card title="A">b <em>c</em></Card><Card title="D"/></Cards>',
    ],
    [
      'import T from "@theme/Tabs";\nimport TabItem from "@theme/TabItem";\n\n<T values={[{ value: 1, label: "One" }]}>\n  <TabItem value={1}>\n    a\n  </TabItem>\n</T>',
      '<Tabs values=[{"value":"1","label":"One"}]><TabItem value="1"><p>a</p></TabItem></Tabs>',
    ],
  ])('%j', async (source, html) => {
    expect(await read(source)).toMatchObject({ html, problems: [], module: undefined });
  });

  test('never throws, whatever it holds', async () => {
    const pieces = [
      '<',
      '>',
      '</',
      '/>',
      '{',
      '}',
      '"',
      '`',
      '```',
      '\n',
      '\n\n',
      ' ',
      '\t',
      '- ',
      '> ',
      '# ',
      '*',
      '|',
      '[a]',
      '(b)',
      '[^1]',
      ':',
      ':::',
      ':::note',
      '=',
      'a',
      '...',
      'div',
      'Tabs',
      'br',
      '<!--',
      '-->',
      'import ',
      'export ',
      'mdx-code-block',
      '/*',
      '*/',
      '<a>',
      '</a>',
      '<Tabs values={[1]}>',
      '</Tabs>',
      '&',
      '\\',
    ];
    const source = fc
      .array(fc.constantFrom(...pieces), { maxLength: 30, size: 'max' })
      .map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(source, async (text) => Array.isArray((await read(text)).tree)),
      { numRuns: 300, seed: 1 },
    );
  });
});

test.each(['tel:+15550100', 'vscode://file/a', 'ws://localhost/a'])(
  'a link to %s keeps its URL',
  async (url) => {
    expect((await renderTestPage(`[a](${url})`)).html).toBe(`<p><a href="${url}">a</a></p>`);
  },
);
