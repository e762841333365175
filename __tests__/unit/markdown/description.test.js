import * as fc from 'fast-check';
import { toPlainText, renderDescription } from '../../../src/markdown/description';
import { parseSimpleParagraphs } from '../../../src/markdown/simple-paragraphs';
import { toMarkup } from '../../support/markdown';

test.each([
  ['', ''],
  ['One plain sentence.', '<p>One plain sentence.</p>'],
  ['Send {"a": 1} as <your-name> if a < b', '<p>Send {"a": 1} as ‹your-name> if a ‹ b</p>'],
  [
    '**Bold**, <b>bold</b><br>and `code`',
    '<p><strong>Bold</strong>, <b>bold</b><br/>and <code>code</code></p>',
  ],
  ['<script>alert(1)</script>', '‹script>alert(1)‹/script>'],
  ['a <img src="x" onerror="alert(1)">', '<p>a <img src="x" alt="" loading="lazy"/></p>'],
  ['[a](javascript:alert(1)) <a href=" JavaScript:b" style="top: 0">b</a>', '<p><a>a</a> <a>b</a></p>'],
  ['<Tabs>a</Tabs>', '<p>‹Tabs>a‹/Tabs></p>'],
  ['```nothing\na\n```', '<CodeBlock language="nothing">a</CodeBlock>'],
  [
    '| a |\n| - |\n| b |',
    '<table><thead><tr><th>a</th></tr></thead><tbody><tr><td>b</td></tr></tbody></table>',
  ],
])('%j', async (markdown, html) => {
  expect(toMarkup(await renderDescription(markdown))).toBe(html);
});

test('headings keep their order below the top level, and links can be redirected', async () => {
  const tree = await renderDescription('# A\n## B\n[c](api:C)', {
    topHeading: 3,
    resolveLink: (url) => `/${url.slice(4)}`,
  });
  expect(toMarkup(tree)).toBe('<h3 id="a">A</h3><h4 id="b">B</h4><p><a href="/C">c</a></p>');
});

test.each([
  ['# Title\n\nThe *first*\n[one](/a).\n\nNot this.', 'The first one.'],
  ['<p>Some <b>HTML</b></p>', 'Some HTML'],
  ['Use <your-name>', 'Use <your-name>'],
  ['', ''],
])('the plain text of %j', (markdown, text) => {
  expect(toPlainText(markdown)).toBe(text);
});

describe('words, code and links are read without the parser', () => {
  const resolveLink = (url) => ({ 'api:Get': '/get', 'api:Bad': 'javascript:a' })[url];

  test('when there is nothing else', () => {
    expect(parseSimpleParagraphs('Send `a_b` to [it](api:Get).\n\nOr not_this.\n', resolveLink)).toEqual([
      ['p', null, 'Send ', ['code', null, 'a_b'], ' to ', ['a', { href: '/get' }, 'it'], '.'],
      ['p', null, 'Or not_this.'],
    ]);
  });

  test('with the result that the parser gives', async () => {
    const common = ['a', 'é b', ' ', '. ', '\n', '\n\n', '`c`', '`a b`', '[a](/b)', '[a 1](api:Get)', 'x_y'];
    const odd = [
      ...'`[]()!_-=*#<>&|~\\1:/"\t\r\0\u00a0\u2028',
      ...[
        '` a `',
        '`<!--`',
        '-->',
        '`*`',
        'www.',
        'http://a.b',
        '[ ](#a)',
        '[a](b)',
        '[a](api:Bad)',
        '[a]: /b',
      ],
    ];
    const piece = fc.oneof({ arbitrary: fc.constantFrom(...common), weight: 5 }, fc.constantFrom(...odd));
    let read = 0;
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 6 }), async (pieces) => {
      const text = pieces.join('');
      // A blank first line means nothing, but leaves the text to the parser.
      expect(toPlainText(text)).toBe(toPlainText(`\n${text}`));
      const quick = parseSimpleParagraphs(text, resolveLink);
      if (!quick) return;
      read++;
      expect(quick).toEqual(await renderDescription(`\n${text}`, { resolveLink }));
    });
    await fc.assert(property, { seed: 20, numRuns: 1500 });
    expect(read).toBeGreaterThan(250);
  });
});

test('formatting tags and link targets that GitHub would remove are kept', async () => {
  const html = '<figure><figcaption><cite><a href="/a" target="_blank">A</a></cite></figcaption></figure>';
  expect(toMarkup(await renderDescription(html))).toBe(html);
});
