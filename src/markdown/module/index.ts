import { parseDocument } from 'yaml';
import { createError } from '../../support/problem';
import {
  getDefinedProps,
  type IntermediateTree,
  type IntermediateElement,
  type Import,
  type ExpandedFile,
} from '../intermediate-tree';
import { isMarkdownFile } from '../file-kinds';
import { joinText } from '../join-text';
import type { RenderContext } from '../resolve/context';
import { resolveTree } from '../resolve/elements';
import { createImportStatement, getSnippetSource } from './imports';
import { elementToJsx, textToJsx, treeToJsx } from './jsx';
import { pickUsedFrontMatter, analyzeFileCode } from './file-code';

/** Writes a page and its partials as the components of one MDX module. */
class ModuleWriter {
  private readonly statements: string[] = [];
  private readonly withCode: Map<string, ExpandedFile>;
  private componentCount = 0;

  constructor(
    private readonly expandedFiles: ExpandedFile[],
    private readonly renderContext: RenderContext,
  ) {
    this.withCode = new Map(
      expandedFiles
        .filter((expandedFile) => analyzeFileCode(expandedFile).hasCode)
        .map((expandedFile) => [expandedFile.file, expandedFile]),
    );
  }

  /** Only inside a function does MDX look up plain tags such as `a` among the page's components. */
  private addComponent(expandedFile: ExpandedFile, nodes: IntermediateTree): string {
    const name = `Content$${this.componentCount++}`;
    const getPartialFrontMatter = (): string =>
      JSON.stringify(
        pickUsedFrontMatter(Object(parseDocument(expandedFile.frontMatter).toJSON()), [expandedFile]),
      );
    const frontMatter =
      expandedFile === this.expandedFiles[0]
        ? 'props.pageContext?.frontmatter ?? {}'
        : getPartialFrontMatter();
    const content = this.writeJsx(nodes, expandedFile.file);
    const layout = expandedFile.exports.default;
    const body = layout ? elementToJsx(layout, null, content, ['{...props}']) : `<>${content}</>`;
    this.statements.push(
      `export function ${name}(props) {\n  const frontMatter = ${frontMatter};\n  return ${body};\n}`,
    );
    return name;
  }

  private writeElement(node: IntermediateElement, file: string): string {
    const code = (node.code ?? []).map((snippet) => getSnippetSource(snippet, file, this.renderContext));
    if (node.tag === '#code') return code.join('');
    const partial = this.withCode.get(node.partial?.file ?? '');
    // Each use is a component of its own, since its headings have ids of their own.
    if (partial)
      return elementToJsx(
        this.addComponent(partial, node.children.slice(0, 1)),
        getDefinedProps(node.props),
        this.writeJsx(node.children.slice(1), file),
        code,
      );
    const children =
      this.writeJsx(node.children, node.tag === '#file' ? String(node.props.file) : file) +
      treeToJsx(node.tree ?? []);
    return node.tag.startsWith('#')
      ? children
      : elementToJsx(node.tag, getDefinedProps(node.props), children, code);
  }

  private writeJsx(nodes: IntermediateTree, file: string): string {
    return joinText(nodes)
      .map((node) => (typeof node === 'string' ? textToJsx(node) : this.writeElement(node, file)))
      .join('');
  }

  /** For a partial that code mentions, as in `{isBeta && <Notice />}`. */
  private async createPartialStatement(
    { request, line, local, imported = '' }: Import,
    expandedFile: ExpandedFile,
  ): Promise<string> {
    const partial = this.expandedFiles.find(
      ({ file, literalProps }) => file === expandedFile.partials[request] && !literalProps,
    );
    if (!partial) return '';
    const nodes = imported === 'default' && resolveTree(partial.nodes, partial.file, this.renderContext);
    await Promise.all(this.renderContext.pending);
    const value = nodes ? this.addComponent(partial, nodes) : partial.exports[imported];
    const missing = `"${request}" does not export "${imported}". Export it there, or remove the import.`;
    if (!value) this.renderContext.problems.push(createError({ file: expandedFile.file, line }, missing));
    return `export const ${local} = ${value}`;
  }

  async write(page: IntermediateTree): Promise<string | undefined> {
    const { statements, renderContext } = this;
    const { product } = renderContext.settings;
    if (product) statements.push(`export const product = ${JSON.stringify(product)}`);
    for (const expandedFile of this.expandedFiles.toReversed()) {
      const { names } = analyzeFileCode(expandedFile);
      for (const entry of expandedFile.imports) {
        if (!isMarkdownFile(entry.request))
          statements.push(createImportStatement(entry, expandedFile.file, names, renderContext));
        else if (names.has(entry.local ?? ''))
          statements.push(await this.createPartialStatement(entry, expandedFile));
      }
      statements.push(
        ...expandedFile.declarations.map((snippet) =>
          getSnippetSource(snippet, expandedFile.file, renderContext),
        ),
      );
    }
    if (!this.withCode.size) return undefined;
    const root = this.addComponent(this.expandedFiles[0] as ExpandedFile, page);
    return `${statements.filter(Boolean).join('\n\n')}\n\n<${root} {...props} />\n`;
  }
}

/** Checks every import. Gives a module only if the page, or a partial of it, has code. */
export const toModule = (
  expandedFiles: ExpandedFile[],
  page: IntermediateTree,
  renderContext: RenderContext,
): Promise<string | undefined> => new ModuleWriter(expandedFiles, renderContext).write(page);
