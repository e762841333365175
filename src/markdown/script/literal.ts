import type { Node } from 'estree';
import type { Json } from '../shared/tree';

export interface Constants {
  /** The value of a name, where that is known without running anything. */
  value(name: string): Json | undefined;
  /** Whether a call of this name gives back the URL that it is called with. */
  keepsUrl(name: string): boolean;
}

const requireAll = (values: (Json | undefined)[]): Json[] | undefined =>
  values.includes(undefined) ? undefined : (values as Json[]);

/** The value of an expression that is only data, or else `undefined`. */
export function evaluateLiteral(node: Node | null | undefined, constants: Constants): Json | undefined {
  const evaluate = (child: Node | null | undefined): Json | undefined => evaluateLiteral(child, constants);
  switch (node?.type) {
    case 'Literal':
      return 'regex' in node || 'bigint' in node ? undefined : node.value;
    case 'Identifier':
      return constants.value(node.name);
    case 'TemplateLiteral': {
      const values = requireAll(node.expressions.map(evaluate));
      return (
        values && node.quasis.map(({ value }, index) => `${value.cooked}${values[index] ?? ''}`).join('')
      );
    }
    case 'UnaryExpression': {
      const value = evaluate(node.argument);
      return node.operator === '-' && typeof value === 'number' ? -value : undefined;
    }
    case 'ArrayExpression':
      return requireAll(node.elements.map(evaluate));
    case 'ObjectExpression': {
      const entries = node.properties.map((property) => {
        if (property.type !== 'Property' || property.computed) return undefined;
        return requireAll([
          property.key.type === 'Identifier' ? property.key.name : evaluate(property.key),
          evaluate(property.value),
        ]);
      });
      return requireAll(entries) && Object.fromEntries(entries as [string, Json][]);
    }
    case 'MemberExpression': {
      if (node.computed || node.property.type !== 'Identifier') return undefined;
      const object = evaluate(node.object);
      const { name } = node.property;
      if (node.object.type === 'CallExpression') return name === 'default' ? object : undefined;
      return object && typeof object === 'object' && Object.hasOwn(object, name)
        ? (object as Record<string, Json>)[name]
        : undefined;
    }
    case 'CallExpression':
      return node.callee.type === 'Identifier' && constants.keepsUrl(node.callee.name)
        ? evaluate(node.arguments[0])
        : undefined;
    default:
      return undefined;
  }
}
