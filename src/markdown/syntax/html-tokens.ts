import { parseEntities } from 'parse-entities';
import { getLineNumber } from '../../support/text';
import type { Attribute, Tag } from './nodes';

const ATTRIBUTE = /\s+([a-z_:][\w.:-]*)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'=<>`]+)))?/gi;
const TOKEN = new RegExp(
  `<!--(?<comment>.*?)(?:-->|$)|<(?<close>/?)(?<name>[a-z][a-z\\d-]*)(?<rest>(?:${ATTRIBUTE.source})*)\\s*(?<end>/?)>`,
  'gis',
);

export type HtmlToken = string | Tag | { type: 'comment'; value: string };

const parseAttributes = (text: string): Attribute[] =>
  [...text.matchAll(ATTRIBUTE)].map(([, name = '', ...values]) => {
    const value = values.find((group) => group !== undefined);
    return {
      type: 'mdxJsxAttribute',
      name,
      value: value === undefined ? null : parseEntities(value, { attribute: true }),
    };
  });

/** HTML that is not valid MDX, by CommonMark's grammar, as the same tags that MDX gives. */
export function tokenizeHtml(html: string, line: number): HtmlToken[] {
  const tokens: HtmlToken[] = [];
  const pattern = new RegExp(TOKEN);
  let offset = 0;
  for (let found; (found = pattern.exec(html)); offset = pattern.lastIndex) {
    const { comment, close, name = '', rest = '', end } = found.groups ?? {};
    const point = { line: line + getLineNumber(html, found.index) - 1, column: 1 };
    tokens.push(parseEntities(html.slice(offset, found.index)));
    if (comment !== undefined) {
      tokens.push({ type: 'comment', value: comment });
      continue;
    }
    const attributes = parseAttributes(rest);
    const position = { start: point, end: point };
    tokens.push({
      type: 'tag',
      name,
      attributes,
      close: !!close,
      selfClosing: !!end,
      source: found[0],
      position,
    });
    if (close || !/^(script|style|textarea)$/i.test(name)) continue;
    const [text = ''] = html.slice(pattern.lastIndex).split(new RegExp(`</${name}`, 'i'));
    tokens.push(text);
    pattern.lastIndex += text.length;
  }
  return [...tokens, parseEntities(html.slice(offset))];
}
