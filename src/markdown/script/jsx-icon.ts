import type { Node } from 'estree';
import type { Element, Properties } from 'hast';
import { toHtml } from 'hast-util-to-html';
import { evaluateLiteral, type Constants } from './literal';

interface JsxNode {
  type: string;
  openingElement?: {
    name: { name?: string };
    attributes: { name?: { name: unknown }; value?: Node & { expression?: Node } }[];
  };
  children?: JsxNode[];
}

/** `undefined` if any part of `node` is computed. */
function toHastElement(
  { openingElement, children = [] }: JsxNode,
  constants: Constants,
): Element | undefined {
  const tagName = openingElement?.name.name;
  if (!tagName || !/^[a-z]/.test(tagName)) return undefined;
  const properties: Properties = {};
  for (const { name, value } of openingElement.attributes) {
    const literal = evaluateLiteral(value?.expression ?? value, constants);
    if (typeof name?.name !== 'string' || literal === undefined) return undefined;
    if (typeof literal !== 'object' && name.name !== 'className') properties[name.name] = literal;
  }
  const elements = children
    .filter(({ type }) => type !== 'JSXText')
    .map((child) => toHastElement(child, constants));
  if (!elements.every((element) => element !== undefined)) return undefined;
  return { type: 'element', tagName, properties, children: elements };
}

/** The URL of `icon={<img src="…" />}`, or the markup of `icon={<svg>…</svg>}`, if the JSX is all literal. */
export function evaluateJsxIcon(node: Node, constants: Constants): string | undefined {
  const element = toHastElement(node as JsxNode, constants);
  if (element?.tagName === 'img') return element.properties.src?.toString();
  if (element?.tagName !== 'svg') return undefined;
  const { width = 24, height = 24, viewBox = `0 0 ${width} ${height}`, ...rest } = element.properties;
  // These reset the outline style that the enclosing <svg> sets for Lucide's icons.
  const properties = { fill: 'currentColor', stroke: 'none', strokeWidth: '1', ...rest, viewBox };
  return toHtml({ ...element, properties }, { space: 'svg' });
}
