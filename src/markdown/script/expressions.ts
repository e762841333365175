import { createElement, type IntermediateNode } from '../intermediate-tree';
import { isOnlyComment, parseExpression } from './acorn';
import { evaluateLiteral } from './literal';
import { listNameUses } from './names';
import type { Scope } from './scope';

export const formatUndefinedName = (name: string): string =>
  `Nothing defines "${name}". Import or export it, or write \\{ for a brace that is only text.`;

export const convertComment = (text: string, line: number): IntermediateNode =>
  text.trim() === 'truncate' ? createElement('#truncate', line) : '';

/** Why an expression that parses is still only text in braces, such as `{documentId}` or `{1,2}`. */
export function getPlainTextReason(source: string, scope: Scope, isLenient: boolean): string | undefined {
  if (isOnlyComment(source)) return isLenient && !source.trim() ? 'It is empty.' : undefined;
  const node = parseExpression(source);
  const literal = evaluateLiteral(node, scope.getConstants(false));
  if (typeof literal === 'number') return isLenient ? 'A number needs no braces.' : undefined;
  if (typeof literal === 'string') return undefined;
  // `{Date}` and `{URL}` are placeholders, though JavaScript knows the names.
  const unknown =
    node.type === 'Identifier' && !scope.defines(node.name) ? node.name : scope.findUndefinedName(node);
  if (unknown) return formatUndefinedName(unknown);
  if (node.type === 'ObjectExpression')
    return 'An object cannot be shown. Write \\{ for a brace that is only text.';
  const readsPage = listNameUses(node).some(
    ({ name }) => scope.defines(name) || /^(props|frontMatter|product)$/.test(name),
  );
  const isCode = readsPage || /^(JSX|Call)/.test(node.type) || source.includes('process.env.');
  return isLenient && !isCode ? 'It reads nothing of the page, and calls nothing.' : undefined;
}

export function readExpression(value: string, line: number, scope: Scope): IntermediateNode {
  if (isOnlyComment(value)) return convertComment(value.replace(/\/\*|\*\//g, ''), line);
  const node = parseExpression(value);
  const literal = evaluateLiteral(node, scope.getConstants(false));
  if (typeof literal === 'string' || typeof literal === 'number') {
    const isPropValue = listNameUses(node).some(({ name }) => name === 'props');
    return isPropValue
      ? { ...createElement('#group', line, {}, [String(literal)]), isPropValue }
      : String(literal);
  }
  return { ...createElement('#code', line), code: [scope.createSnippet(node, value, line, ['{(', ')}'])] };
}
