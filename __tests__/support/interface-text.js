import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from './sites';

/** The literals that an argument can be: `a ? 'x' : 'y'` is both. */
const listLiterals = (node) =>
  !node
    ? []
    : ts.isConditionalExpression(node)
      ? [node.whenTrue, node.whenFalse].flatMap(listLiterals)
      : ts.isStringLiteralLike(node)
        ? [node.text]
        : [];

/** Lists each text that the source passes to `t` or `translate`, with its file. */
export function listInterfaceTexts() {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true }).filter((file) =>
    /^(?!import|init).*\.tsx?$/.test(file),
  );
  return files.sort().flatMap((file) => {
    const found = [];
    const visit = (node) => {
      const name = ts.isCallExpression(node) && node.expression.getText().replace(/.*\./, '');
      if (['t', 'useText()', 'translate'].includes(name))
        found.push(...listLiterals(node.arguments[name === 'translate' ? 1 : 0]));
      ts.forEachChild(node, visit);
    };
    visit(
      ts.createSourceFile(file, readFileSync(join(ROOT, 'src', file), 'utf8'), ts.ScriptTarget.Latest, true),
    );
    return found.map((text) => ({ text, file }));
  });
}
