import { Parser, type Options } from 'acorn';
import jsx from 'acorn-jsx';
import type { Expression, Program } from 'estree';

/** The syntax that gatsby-plugin-mdx reads. */
export const ACORN_OPTIONS = { ecmaVersion: 2020, sourceType: 'module' } satisfies Options;

const JsxParser = Parser.extend(jsx());
const SPACE = /^(?:\s|\/\*[^]*?\*\/|\/\/[^\n]*\n)*/;

const skipSpace = (text: string): string => text.slice(SPACE.exec(text)?.[0].length);

export const isOnlyComment = (source: string): boolean => !skipSpace(`${source}\n`);

export const parseExpression = (source: string): Expression =>
  JsxParser.parseExpressionAt(source, 0, ACORN_OPTIONS) as Expression;

/** As a script, since one block may export what another declares. */
export const parseEsm = (source: string): Program =>
  JsxParser.parse(source, {
    ...ACORN_OPTIONS,
    sourceType: 'script',
    allowImportExportEverywhere: true,
  }) as Program;

/** The expression that `text`, which follows a `{`, holds before its `}`, or its syntax error. */
export function parseLeadingExpression(text: string): { source: string } | { error: string } {
  try {
    const options = { ...ACORN_OPTIONS, preserveParens: true };
    const end = skipSpace(text).startsWith('}') ? 0 : JsxParser.parseExpressionAt(text, 0, options).end;
    const rest = skipSpace(text.slice(end));
    if (!rest.startsWith('}')) return { error: 'Expected "}" after the expression' };
    return { source: text.slice(0, -rest.length) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}
