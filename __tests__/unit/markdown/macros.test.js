import { treeToMarkdown } from '../../../src/markdown/to-markdown';
import { splitSections } from '../../../src/search/sections';
import { renderTestMdxPage } from '../../support/markdown';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
const files = {
  'static/logo.svg': SVG,
  'content/docs/_step.mdx': '<Step title="Shared">Sign in.</Step>',
  'content/docs/_plan.mdx':
    '## Limits of {props.plan}\n\n<Accordion title={props.plan}>Up to {props.limit}.</Accordion>',
  'content/docs/_outer.mdx':
    'import Plan from "./_plan.mdx"\n\n<Plan plan={`${props.name} plan`} limit={5} />',
  'content/docs/_upper.mdx': '{props.plan.toUpperCase()}',
};
const renderSource = (source, options) => renderTestMdxPage(source, { files, ...options });

test.each([
  ['<Note>Read **this**.</Note>', '> **Note**\n>\n> Read **this**.'],
  ['<Check title="Use `x`">Done.</Check>', '> **Success: Use `x`**\n>\n> Done.'],
  ['<Callout icon="key" color="#f00">Rotate.</Callout>', '> Rotate.'],
  ['<Frame caption="1. The *logo*">\n![Logo](/logo.svg)\n</Frame>', '![Logo](/logo.svg)\n\n1\\. The *logo*'],
  [
    '<AccordionGroup><Accordion title="Why <b>?" icon="key">Because.</Accordion></AccordionGroup>',
    '**Why \\<b>?**\n\nBecause.',
  ],
  [
    '<Steps>\n<Step title="A">One.</Step>\n\nPause.\n\n<Step title="B">Two.</Step>\n</Steps>',
    '1. **A**\n\n   One.\n\nPause.\n\n2. **B**\n\n   Two.',
  ],
  [
    'import Shared from "./_step.mdx"\n\n<Steps>\n<Shared />\n<Step title="B" />\n</Steps>',
    '1. **Shared**\n\n   Sign in.\n\n2. **B**',
  ],
  ['<Tabs><Tab title="A">One.</Tab><Tab title="A">Two.</Tab></Tabs>', '**A**\n\nOne.\n\n**A**\n\nTwo.'],
  [
    '<CardGroup cols={2}><Card title="A" horizontal>One.</Card><Card title="B" /><Column>Text.</Column></CardGroup>',
    '- A: One.\n- B\n\nText.',
  ],
  [
    '<ParamField query="all" type="boolean" default={false} required />\n<ParamField body="id" required="false" />',
    '- `all` boolean (query) (required) Default: `false`\n- `id` (body)',
  ],
  [
    '<ResponseField name="a"><Expandable title="keys"><ResponseField name="b" deprecated /></Expandable></ResponseField>',
    '- `a`\n\n  **keys**\n\n  - `b` (deprecated)',
  ],
  [
    '<Update label="2.1" description="March" tags={["API"]} rss={{}}>New.</Update>',
    '## 2.1\n\nMarch\n\n(API)\n\nNew.',
  ],
  ['A <Tooltip tip="A secret">key</Tooltip>.', 'A key (A secret).'],
])('%j stays data, and is exported as Markdown', async (source, expected) => {
  const { tree, module, problems } = await renderSource(source);
  expect(problems).toEqual([]);
  expect(module).toBeUndefined();
  expect(treeToMarkdown(tree, (path) => path).trim()).toBe(expected);
});

test.each([
  [
    '<Tabs defaultTabIndex={1}><Tab title="A" /><Tab title="B" /></Tabs>',
    '<Tabs groupId="tabs" defaultValue="B">',
  ],
  ['<Tabs sync={false}><Tab title="A" /></Tabs>', '<Tabs><TabItem value="A" label="A"/>'],
  ['<RequestExample>\n```sh One\na\n```\n```sh Two\nb\n```\n</RequestExample>', '<TabItem value="Two"'],
  ['<Accordion title="A" defaultOpen />', '<details open=true>'],
  ['<Step stepNumber={4} />', '<Steps><ol><li value=4/></ol></Steps>'],
  ['<Icon icon="shield-halved" />', 'Font Awesome Free'],
  ['<Icon icon="python" color="#f00" />', '<g color=\\"#f00\\"><svg viewBox=\\"0 0 640 640\\"'],
  ['<Icon icon="apple" iconType="brands" />', 'Font Awesome Free'],
  ['<Icon icon="supabase" />', '<svg viewBox=\\"0 0 24 24\\"'],
  ['<Card title="A" icon={<img src="/logo.svg" />} />', '<image href=\\"/logo.svg\\"'],
  ['<Card title="A" icon={<svg viewBox="0 0 8 8"><path fillRule="evenodd" /></svg>} />', '<path fill-rule='],
  ['この操作は**取り消せません。**先に保存', '<strong>取り消せません。</strong>先に'],
  ['**注意：**船票不能退换。', '<strong>注意：</strong>船票'],
  ['**스크립트(script)**는', '<strong>스크립트(script)</strong>는'],
])('%j renders %s', async (source, expected) => {
  const { html, module, problems } = await renderSource(source);
  expect(problems).toEqual([]);
  expect(module).toBeUndefined();
  expect(html).toContain(expected);
});

test.each([
  ['<Accordion>A</Accordion>', '<Accordion> needs "title"'],
  ['<ParamField type="string" />', '<ParamField> needs "path", "query", "header" or "body"'],
  ['<Frame captoin="A" />', 'Did you mean "caption"?'],
  ['<Columns cols={Math.PI} />', 'The prop "cols" of <Columns> cannot be computed'],
  ['<Frame {...props} />', '<Frame> cannot take a spread'],
  ['<Tooltip tip="A" href="/docs/missing">a</Tooltip>', '/docs/missing'],
  ['<Icon src="/missing.svg" />', '/missing.svg'],
])('%j is reported as %s', async (source, expected) => {
  expect((await renderSource(source)).problems).toEqual([expect.stringContaining(expected)]);
});

test('a computed title is evaluated in the module', async () => {
  const { module, problems } = await renderSource('<Accordion title={frontMatter.title}>A</Accordion>');
  expect(problems).toEqual([]);
  expect(module).toContain('<summary>{(frontMatter.title)}</summary>');
});

test('tabs with a computed prop still get a value from each title', async () => {
  const { html } = await renderSource('<Tabs groupId={frontMatter.id}><Tab title="A" /></Tabs>');
  expect(html).toContain('<TabItem value="A" label="A"');
});

test('headings keep their ids, and accordions, steps and fields get the remaining slugs', async () => {
  const { anchors, headings } = await renderSource(
    '<Accordion title="Keys" />\n<ParamField body="user_id" />\n<Steps titleSize="h3"><Step title="Go" /></Steps>\n\n## Keys',
  );
  expect(anchors).toEqual(['go', 'keys', 'keys-1', 'param-user-id']);
  expect(headings.map(({ id, level }) => `${level} ${id}`)).toEqual(['3 go', '2 keys']);
});

test('search indexes titles, fields and tips, and the summary omits tips', async () => {
  const { tree, summary } = await renderSource(
    'A <Tooltip tip="secret">key</Tooltip>\n\n<Accordion title="Why">So</Accordion>\n<ParamField path="id" type="uuid" />',
  );
  expect(splitSections(tree)[0].text.split(/\s+/).join(' ')).toBe('A key secret Why So id uuid path');
  expect(summary).toBe('A key');
});

test("a site's component replaces the macro of the same name, and may be inline", async () => {
  const extensions = { remark: [], rehype: [], components: ['Check'], sources: [], digest: '' };
  const { html, problems } = await renderSource('Yes <Check size="2" /> it is.', { extensions });
  expect(problems).toEqual([]);
  expect(html).toBe('<p>Yes <Check size="2"/> it is.</p>');
});

describe('a partial with props', () => {
  const IMPORTS = ['Plan', 'Outer', 'Upper'].map(
    (name) => `import ${name} from "./_${name.toLowerCase()}.mdx"\n`,
  );
  const [PLAN, OUTER, UPPER] = IMPORTS;

  test('literal props are substituted for each use, through nested partials, and heading ids ignore them', async () => {
    const { module, headings, html, problems } = await renderSource(
      `${PLAN}${OUTER}\n<Plan plan="*Core*" limit={2} />\n\n<Outer name="Pro" />`,
    );
    expect(problems).toEqual([]);
    expect(module).toBeUndefined();
    expect(headings).toEqual([
      { id: 'limits-of', text: 'Limits of *Core*', level: 2 },
      { id: 'limits-of-1', text: 'Limits of Pro plan', level: 2 },
    ]);
    expect(html).toMatch(/Up to 2\..*Up to 5\./);
  });

  test.each([
    `${PLAN}\n<Plan plan={frontMatter.plan} limit={1} />`,
    `${PLAN}\n<Plan plan="A" limit={1} />\n\n{props.beta && <Plan plan="B" />}`,
    `${UPPER}\n<Upper plan="A" />`,
  ])('%j is a module that reads the props', async (source) => {
    const { module, problems } = await renderSource(source);
    expect(problems).toEqual([]);
    expect(module).toContain('props.plan');
  });
});
