import { treeToMarkdown } from '../../../src/markdown/to-markdown';
import { renderTestPage } from '../../support/markdown';

const exportMarkdown = async (source) =>
  treeToMarkdown((await renderTestPage(source)).tree, (path) => `https://example.com${path}`).trim();

test.each([
  '## A `b`\n\nSome **bold**, *slanted* and ~~struck~~ text.',
  '- [x] a\n- b\n  1. c',
  '> Quote\n\n---',
  '````md title="a.md"\n```\n````',
  '```mermaid\ngraph LR\n```',
  '| a | b |\n| - | - |\n| `c` | d \\| e |',
])('plain Markdown comes back as it was: %j', async (source) => {
  expect(await exportMarkdown(source)).toBe(source);
});

test.each([
  ['[a](./page.md#here)', '[a](https://example.com/docs/page#here)'],
  [':::tip[Try `it`]\nText\n:::', '> **Tip: Try `it`**\n>\n> Text'],
  ['<Tabs>\n<TabItem value="a" label="One">\nText\n</TabItem>\n</Tabs>', '**One**\n\nText'],
  [
    '<Cards>\n<Card title="A" href="/docs/page">Text</Card>\n</Cards>',
    '- [A](https://example.com/docs/page): Text',
  ],
  ['<DocCardList />', '- [One](https://example.com/docs/one)'],
  ['<details>\n<summary>More</summary>\nText\n</details>', '**More**\n\nText'],
  ['<Head>\n<title>a</title>\n</Head>\n\n<Steps>\n1. b\n</Steps>', '1. b'],
])('components become plain Markdown: %j', async (source, markdown) => {
  expect(await exportMarkdown(source)).toBe(markdown);
});
