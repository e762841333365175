import type { Node } from 'estree';
import { visit } from 'estree-util-visit';

export type Spanned<T = Node> = T & { start: number; end: number };

export interface NameUse {
  name: string;
  start: number;
  end: number;
  /** As in `{ name }`, where it is a key too. */
  isShorthand: boolean;
  /** Code in a function may run only in a browser, with names that a build does not have. */
  isInFunction: boolean;
}

/** The fields in which an identifier is a label, not a variable. */
const LABELS =
  /^((Member|JSXMember)Expression\.property|(Property|MethodDefinition)\.key|JSXAttribute\.name|\w+\.label|JSXNamespacedName\.\w+|MetaProperty\.\w+)$/;

/** Every declaration and use of a variable, in source order. */
export function listNameUses(root: Node): NameUse[] {
  const uses = new Map<number, NameUse>();
  visit(root, (node, key, _index, ancestors) => {
    if (node.type !== 'Identifier' && node.type !== 'JSXIdentifier') return;
    const { name, start, end } = node as Spanned<typeof node>;
    const parent = ancestors.at(-1);
    const isComputed = parent && 'computed' in parent && parent.computed;
    if (LABELS.test(`${parent?.type}.${key}`) && !isComputed) return;
    if (node.type === 'JSXIdentifier' && key === 'name' && /^[a-z]/.test(name)) return;
    const isShorthand = ancestors.some(
      (ancestor) =>
        ancestor.type === 'Property' && ancestor.shorthand && (ancestor as Spanned).start === start,
    );
    uses.set(start, {
      name,
      start,
      end,
      isShorthand,
      isInFunction: ancestors.some(({ type }) => /Function|Class/.test(type)),
    });
  });
  return [...uses.values()].sort((a, b) => a.start - b.start);
}

/** The string literals that `require()` and `import()` are called with. */
export function listModuleRequests(root: Node): { request: string; start: number; end: number }[] {
  const found: ReturnType<typeof listModuleRequests> = [];
  visit(root, (node) => {
    const isRequire =
      node.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'require';
    const source = isRequire ? node.arguments[0] : node.type === 'ImportExpression' ? node.source : undefined;
    if (source?.type !== 'Literal' || typeof source.value !== 'string') return;
    const { start, end } = source as Spanned;
    found.push({ request: source.value, start, end });
  });
  return found;
}
