import { renderTestPage } from '../../support/markdown';

async function renderDiagrams(...sources) {
  const fences = sources.map((source) => `~~~mermaid\n${source}\n~~~\n`);
  const { tree } = await renderTestPage(fences.join('\n'), { checkOnly: false });
  return tree.map(([, props]) => props.rendered);
}

test.each([
  ['a flowchart with a subgraph', 'graph LR\nsubgraph One\nA ---o Label\nend'],
  ['a sequence diagram with a loop', 'sequenceDiagram\nautonumber\nloop Daily\nA->>B: Label\nend'],
  ['a nested state', 'stateDiagram-v2\nstate A {\n[*] --> Label\n}'],
  ['an entity diagram', 'erDiagram\nA }o--|| Label : has'],
  ['a pie chart', 'pie\n"Label" : 1'],
])('the build renders %s', async (_, source) => {
  const [{ svg, width }] = await renderDiagrams(source);
  expect(svg).toMatch(/^<svg .*>Label</s);
  expect(width).toBeGreaterThan(50);
});

test('a diagram has a role only if accTitle names it', async () => {
  const [named, unnamed] = await renderDiagrams('graph LR\naccTitle: Two steps\nA-->B', 'graph LR\nA-->B');
  expect(named.svg).toMatch(/role="graphics-document".*<title[^>]*>Two steps</);
  expect(unnamed.svg).not.toMatch(/role/);
});

test('two equal diagrams in a page share no id', async () => {
  const diagrams = await renderDiagrams(...Array(2).fill('graph LR\naccTitle: T\nA --> B'));
  const ids = diagrams.flatMap(({ svg }) => svg.match(/ id="[^"]+"/g));
  expect(new Set(ids).size).toBe(ids.length);
});

test('markup in a label stays text, and a script URL is no link, whatever the diagram configures', async () => {
  const [{ svg }] = await renderDiagrams(
    '%%{init: {"securityLevel": "loose"}}%%\ngraph LR\nA["<img src=x onerror=a>"]\nclick A "javascript:a"',
  );
  expect(svg).toContain('&lt;img');
  expect(svg).not.toMatch(/<img|<script|javascript:/);
});

test.each([
  ['a syntax error', 'graph LR\nA --> ', /line 2/],
  ['too many edges', `graph LR\n${'A --> B\n'.repeat(2000)}`, /limit|edges/i],
])("a diagram with %s has Mermaid's error in place of an SVG", async (_, source, message) => {
  expect(await renderDiagrams(source)).toEqual([{ error: expect.stringMatching(message) }]);
});

test.each([true, false])(
  'with checkOnly %s, a syntax error is a warning at its diagram',
  async (checkOnly) => {
    const sources = ['graph LR\nA --> B', 'graph LR\nA --> ', 'grahp LR'];
    const page = sources.map((source) => `~~~mermaid\n${source}\n~~~\n`).join('\n');
    expect((await renderTestPage(page, { checkOnly })).problems).toEqual([
      expect.stringMatching(/page.md:6: warning: Mermaid cannot render this diagram.*line 2/),
      expect.stringMatching(/page.md:11: warning: Mermaid cannot render this diagram/),
    ]);
  },
);
