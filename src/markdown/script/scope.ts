import type { Identifier, Literal, Node } from 'estree';
import type { Product } from '../../config/settings';
import { computeDigest } from '../../support/digest';
import { getLineNumber } from '../../support/text';
import type { Import, Snippet } from '../intermediate-tree';
import { isMediaFile } from '../file-kinds';
import type { TreeProps } from '../shared/tree';
import { parseEsm } from './acorn';
import { BASE_URL_HOOK, getBuiltInName, RUNTIME_COMPONENTS } from './built-ins';
import type { Constants } from './literal';
import { listNameUses, listModuleRequests, type Spanned } from './names';

const GLOBALS =
  `props frontMatter require process undefined NaN Infinity Array Boolean Date Intl JSON Map Math Number
  Object RegExp Set String URL URLSearchParams encodeURI encodeURIComponent parseFloat parseInt console globalThis`.split(
    /\s+/,
  );

const getName = (node: Identifier | Literal): string => ('name' in node ? node.name : String(node.value));

/** The names that one file defines. A page and its partials share a module, so each name gets a suffix. */
export class Scope {
  readonly imports: Import[] = [];
  /** Each export's local name. */
  readonly exports: Record<string, string> = {};
  readonly declarations: { node: Spanned; source: string; line: number; prefix: string }[] = [];
  private readonly declared = new Set<string>();
  private readonly suffix: string;

  constructor(
    file: string,
    private readonly product?: Product,
    private readonly literalProps?: TreeProps,
  ) {
    this.suffix = `$${computeDigest(file).slice(0, 6)}`;
  }

  /** Takes in a block of imports and exports that starts on `line`. */
  add(block: string, line: number): void {
    for (const node of parseEsm(block).body as Spanned[])
      this.read(node, block, line + getLineNumber(block, node.start) - 1);
  }

  private read(node: Spanned, source: string, line: number): void {
    const addImport = (from: Literal, name?: string, imported?: string): void =>
      void this.imports.push({
        request: String(from.value),
        line,
        name,
        imported,
        local: name && name + this.suffix,
      });
    if (node.type === 'ImportDeclaration') {
      if (!node.specifiers.length) addImport(node.source);
      for (const entry of node.specifiers) {
        const whole = entry.type === 'ImportDefaultSpecifier' ? 'default' : '*';
        addImport(
          node.source,
          entry.local.name,
          entry.type === 'ImportSpecifier' ? getName(entry.imported) : whole,
        );
      }
    } else if (node.type === 'ExportDefaultDeclaration') {
      this.exports.default = `Layout${this.suffix}$`;
      this.declarations.push({
        node: node.declaration as Spanned,
        source,
        line,
        prefix: `export const ${this.exports.default} = `,
      });
    } else if (node.type === 'ExportNamedDeclaration') {
      for (const { local, exported } of node.specifiers) {
        if (node.source) addImport(node.source, `$${getName(exported)}`, getName(local));
        this.exports[getName(exported)] =
          (node.source ? `$${getName(exported)}` : getName(local)) + this.suffix;
      }
      if (!node.declaration) return;
      const ids =
        'declarations' in node.declaration
          ? node.declaration.declarations.map(({ id }) => id)
          : [node.declaration.id];
      const names = ids.flatMap(listNameUses).map(({ name }) => name);
      // Docusaurus needs this export to list a partial's headings. Here they are listed anyway.
      if (names.join() === 'toc') return;
      for (const name of names) this.declared.add(name);
      for (const name of names) this.exports[name] = name + this.suffix;
      this.declarations.push({ node: node.declaration as Spanned, source, line, prefix: 'export ' });
    }
  }

  findImport(name: string): Import | undefined {
    return this.imports.find((entry) => entry.name === name);
  }

  defines(name: string): boolean {
    return this.declared.has(name) || !!this.findImport(name);
  }

  /** What a name is called in the module. */
  rename(name: string): string {
    return (
      getBuiltInName(this.findImport(name)?.request ?? '') ?? (this.defines(name) ? name + this.suffix : name)
    );
  }

  /** The first name that would be read, as the page is built, and that nothing defines. */
  findUndefinedName(node: Node): string | undefined {
    const known = [...GLOBALS, ...RUNTIME_COMPONENTS, ...(this.product ? ['product'] : [])];
    return listNameUses(node).find(
      ({ name, isInFunction }) => !isInFunction && !this.defines(name) && !known.includes(name),
    )?.name;
  }

  /** Where a URL is expected, an imported or required file evaluates to its path, and is published later. */
  getConstants(expectsUrl: boolean): Constants {
    const getRequest = (name: string): string => this.findImport(name)?.request ?? '';
    return {
      value: (name) => {
        if (name === 'product' && !this.defines(name)) return this.product;
        if (name === 'props' && !this.defines(name)) return this.literalProps;
        return expectsUrl && isMediaFile(getRequest(name)) ? getRequest(name) : undefined;
      },
      keepsUrl: (name) => expectsUrl && (name === 'require' || getRequest(name) === BASE_URL_HOOK),
    };
  }

  /** The source of `node`, ready for the module but for the paths that it requires. */
  createSnippet(node: Node, source: string, line: number, [prefix, suffix] = ['', '']): Snippet {
    const uses = listNameUses(node);
    const renames = uses.filter(({ name }) => this.defines(name));
    const parts: Snippet['parts'] = [prefix];
    let offset = (node as Spanned).start;
    for (const edit of [...renames, ...listModuleRequests(node)].sort((a, b) => a.start - b.start)) {
      parts.push(source.slice(offset, edit.start));
      if ('request' in edit) parts.push({ request: edit.request });
      else parts.push((edit.isShorthand ? `${edit.name}: ` : '') + this.rename(edit.name));
      offset = edit.end;
    }
    parts.push(source.slice(offset, (node as Spanned).end), suffix);
    return { parts, line, names: [...new Set(uses.map(({ name }) => this.rename(name)))] };
  }
}
