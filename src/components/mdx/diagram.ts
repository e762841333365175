import { withPrefix } from 'gatsby';
import type { Mermaid } from 'mermaid';
import { MERMAID_ENTRY, renderMermaid, type RenderedDiagram } from '../../markdown/shared/mermaid';

let diagramCount = 0;

/** Loads Mermaid's prebuilt bundle, which the build copies into the site, and renders `source`. */
export async function renderInBrowser(source: string): Promise<RenderedDiagram> {
  const library: { default: Mermaid } = await import(/* webpackIgnore: true */ withPrefix(MERMAID_ENTRY));
  return renderMermaid(library.default, `diagram-${++diagramCount}`, source);
}
