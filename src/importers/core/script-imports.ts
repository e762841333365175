import { parse } from '@babel/parser';
import type { ImportDeclaration, Node } from '@babel/types';

/** An import, a re-export or a `require` call. */
export interface Reference {
  specifier: string;
  /** For an import statement: the names that it binds, and the exports that it takes. */
  locals?: string[];
  imported?: string[];
}

/** The replacement of an import: a specifier, or complete statements. */
export type Replacement = string | { statements: string };

export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const applyEdits = (source: string, edits: Edit[]): string =>
  edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), source);

/** Tries JSX first. Only a `<T>value` cast in a `.ts` file needs the second attempt. */
function parseProgram(code: string): Node | undefined {
  for (const plugins of [['typescript', 'jsx'], ['typescript']] as const) {
    try {
      return parse(code, { sourceType: 'module', errorRecovery: true, plugins: [...plugins] }).program;
    } catch {
      // Code that cannot be parsed is left unchanged, and the check of the new site reports it.
    }
  }
  return undefined;
}

function* walkNodes(value: unknown): Generator<Node> {
  if (typeof value !== 'object' || value === null) return;
  if ('type' in value) yield value as Node;
  for (const [key, inner] of Object.entries(value)) if (key !== 'loc') yield* walkNodes(inner);
}

const listValueSpecifiers = ({ specifiers }: ImportDeclaration): ImportDeclaration['specifiers'] =>
  specifiers.filter((specifier) => !('importKind' in specifier) || specifier.importKind !== 'type');

function getSpecifierLiteral(node: Node): Node | null | undefined {
  if (node.type === 'CallExpression') {
    const { callee } = node;
    const loads = callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require');
    return loads ? node.arguments[0] : undefined;
  }
  if (node.type === 'ImportDeclaration') {
    const values = listValueSpecifiers(node);
    return node.importKind === 'type' || (node.specifiers.length > 0 && values.length === 0)
      ? undefined
      : node.source;
  }
  const isExport = node.type === 'ExportNamedDeclaration' || node.type === 'ExportAllDeclaration';
  return isExport && node.exportKind !== 'type' ? node.source : undefined;
}

function getBindings(node: Node): Omit<Reference, 'specifier'> {
  if (node.type !== 'ImportDeclaration') return {};
  const values = listValueSpecifiers(node);
  return {
    locals: values.map(({ local }) => local.name),
    imported: values.flatMap((specifier) =>
      'imported' in specifier && 'name' in specifier.imported ? specifier.imported.name : [],
    ),
  };
}

/** Rewrites the imports of a script, but not a string, a comment or JSX text that looks like one. */
export function mapImports(code: string, change: (reference: Reference) => Replacement): string {
  const edits: Edit[] = [];
  for (const node of walkNodes(/import|require|from/.test(code) && parseProgram(code))) {
    const literal = getSpecifierLiteral(node);
    const isPlain = literal?.type === 'TemplateLiteral' && literal.expressions.length === 0;
    const specifier =
      literal?.type === 'StringLiteral' ? literal.value : isPlain && literal.quasis[0]?.value.raw;
    if (!literal || !specifier) continue;
    const result = change({ specifier, ...getBindings(node) });
    if (typeof result !== 'string')
      edits.push({ start: node.start!, end: node.end!, text: result.statements });
    else if (result !== specifier)
      edits.push({
        start: literal.start! + 1,
        end: literal.end! - 1,
        text: result.replace(/['"`\\]/g, '\\$&'),
      });
  }
  return applyEdits(code, edits);
}

export function listImports(code: string): Reference[] {
  const references: Reference[] = [];
  mapImports(code, (reference) => (references.push(reference), reference.specifier));
  return references;
}
