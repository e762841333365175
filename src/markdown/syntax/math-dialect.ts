import { mathFromMarkdown } from 'mdast-util-math';
import { math } from 'micromark-extension-math';
import type { Construct } from 'micromark-util-types';
import type { Dialect } from './parse-markdown';
import { addErrorRecovery } from './error-recovery';

const DOLLAR = 36;

/** As in Pandoc, no space may be just inside the delimiters and no digit after them, so "$5 and $10" is money. */
const FORMULA = /\$\$(?:[^$]|\\\$)+\$\$|\$(?![\s$])(?:\\.|[^$`\\\n]|\n(?!\n))+(?<!\s)\$(?![\d$])/y;
const TEX = /\\[a-zA-Z{},;\\]|[_^]\{|\^\w/;

/** With maths off, a formula is still set apart, since Markdown and MDX would eat its braces and backslashes. */
export function createMathDialect(source: string, isEnabled: boolean): Dialect {
  const allows = (offset: number): boolean => {
    const formula = Object.assign(FORMULA, { lastIndex: offset }).exec(source)?.[0];
    return formula !== undefined && (isEnabled || TEX.test(formula));
  };
  if (!source.includes('$')) return {};
  const { flow, text } = math();
  const guardConstruct = (constructs: typeof flow) => ({
    [DOLLAR]: addErrorRecovery(constructs![DOLLAR] as Construct, { allows }),
  });
  return {
    syntax: [{ flow: guardConstruct(flow), text: guardConstruct(text) }],
    builders: [mathFromMarkdown()],
  };
}
