import { find, hastToReact, html, svg } from 'property-information';
import parseStyle from 'style-to-object';
import type { Json, TreeProps } from './shared/tree';

function parseStyleObject(css: string): TreeProps {
  const style: TreeProps = {};
  try {
    parseStyle(css, (name, value) => {
      const camel = name.toLowerCase().replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
      style[name.startsWith('--') ? name : camel] = value;
    });
  } catch {
    // A browser skips CSS that it cannot read, too.
  }
  return style;
}

function toReactProp(name: string, value: Json): [string, Json] {
  const info = [html, svg].map((schema) => find(schema, name)).find(({ defined }) => defined);
  const { property, attribute, boolean, commaSeparated } = info ?? find(html, name);
  if (property === 'style' && typeof value !== 'object') return ['style', parseStyleObject(String(value))];
  const key = /^(data|aria)-/.test(attribute) ? attribute : (hastToReact[property] ?? property);
  if (Array.isArray(value)) return [key, value.join(commaSeparated ? ', ' : ' ')];
  return [key, boolean && value === '' ? true : value];
}

/** Handlers that are text, and names that mean something else to React or to any object. */
const isUnusable = (name: string): boolean =>
  /^(on[a-z]{3,}|ref|key|children)$/i.test(name) || name.toLowerCase() in Object.prototype;

/** HTML attributes or hast properties, as React wants them. */
export function toReactProps(attributes: Record<string, unknown>): TreeProps {
  const entries = Object.entries(attributes).filter(
    ([name, value]) => value !== undefined && value !== null && !isUnusable(name),
  );
  return Object.fromEntries(entries.map(([name, value]) => toReactProp(name, value as Json)));
}
