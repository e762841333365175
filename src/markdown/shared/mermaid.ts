import type { InitializeConfig, Mermaid } from 'mermaid';

export const MERMAID_DIRECTORY = '/_refbook/mermaid';
export const MERMAID_ENTRY = `${MERMAID_DIRECTORY}/mermaid.js`;

/** The SVG of a diagram and its natural width in pixels, or Mermaid's error message. */
export type RenderedDiagram = { svg: string; width: number } | { error: string };

/** Colours are not set here: the SVG reads `--mermaid-*` properties, so that one image serves both colour modes. */
const CONFIG: InitializeConfig = {
  startOnLoad: false,
  securityLevel: 'strict',
  deterministic: true,
  // Layout takes more than linear time, and a larger diagram would delay the build.
  maxEdges: 500,
  maxTextSize: 50_000,
  output: { dataAst: false },
  theme: 'base',
  themeVariables: { fontSize: '14px' },
  flowchart: { nodeSpacing: 24, rankSpacing: 32, padding: 10, wrappingWidth: 120, minNodeWidth: 0 },
  state: { minNodeWidth: 0 },
  sequence: { mirrorActors: false, height: 44, width: 120, actorMargin: 24, diagramMarginX: 8 },
};

/** The syntax error of `source`, if it has one. Parsing is much faster than rendering. */
export async function findMermaidError(mermaid: Mermaid, source: string): Promise<Error | undefined> {
  try {
    mermaid.initialize(CONFIG);
    await mermaid.parse(source);
    return undefined;
  } catch (error) {
    return error as Error;
  }
}

/** Renders `source`, in the build or in a browser. `id` must be unique in the page. */
export async function renderMermaid(mermaid: Mermaid, id: string, source: string): Promise<RenderedDiagram> {
  try {
    mermaid.initialize(CONFIG);
    const { svg, width } = await mermaid.render(id, source);
    // `role="img"` would hide the labels from screen readers, and any role needs the name that `accTitle` gives.
    const role = /^<svg[^>]* aria-labelledby=/.test(svg) ? ' role="graphics-document"' : '';
    return { svg: svg.replace(/ role="img"( aria-roledescription="[^"]*")?/, role), width };
  } catch (error) {
    return { error: (error as Error).message };
  }
}
