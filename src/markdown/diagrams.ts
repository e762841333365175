import { computeDigest } from '../support/digest';
import { createIntermediateStep, reportProblem, type FileContext } from './file-context';
import { listElements } from './intermediate-tree';
import { findMermaidError, renderMermaid } from './shared/mermaid';

/** Mermaid's message may quote the source and point into it, on lines between its first and its last. */
function reportDiagramError(context: FileContext, line: number, message: string): void {
  const lines = message.trim().split('\n');
  const reason = [...new Set([lines[0], lines.at(-1)])].join(' ').replace(/\.$/, '');
  const text = `Mermaid cannot render this diagram, so readers see its source: ${reason}. Correct the diagram.`;
  reportProblem(context, line, text, true);
}

/** Gives each `Mermaid` element its SVG. One whose source is computed by the page's code is left to the browser. */
export const renderDiagrams = createIntermediateStep(async (context) => {
  const { nodes, file, checkOnly } = context;
  const diagrams = listElements(nodes).filter(
    ({ tag, code, isCustom }) => tag === 'Mermaid' && !code && !isCustom,
  );
  for (const [index, { props, line }] of diagrams.entries()) {
    const { default: mermaid } = await import('mermaid');
    const source = String(props.value);
    if (checkOnly) {
      const error = await findMermaidError(mermaid, source);
      if (error) reportDiagramError(context, line, error.message);
      continue;
    }
    const id = `diagram-${computeDigest([file, index]).slice(0, 6)}`;
    const rendered = await renderMermaid(mermaid, id, source);
    props.rendered = rendered;
    if ('error' in rendered) reportDiagramError(context, line, rendered.error);
  }
});
