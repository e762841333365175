import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  visit,
  Scalar,
  type Document,
} from 'yaml';
import { normalizeLines } from '../support/normalize-lines';

export type KeyPath = (string | number)[];

export interface YamlSource {
  document: Document;
  /** The line of the value at `path`, or of the nearest thing around it. */
  getLine(path: KeyPath): number;
  getLineAtOffset(offset: number): number;
  /** The first syntax error. Later ones are mostly its echoes. */
  error?: { line: number; message: string };
}

const MAX_REPAIRS = 50;

const ADVICE: Record<string, string> = {
  DUPLICATE_KEY: 'This key is given twice. Remove one.',
  MULTIPLE_DOCS: 'A line of "---" starts a second document. Remove it.',
  MISSING_CHAR: 'A quote, a bracket or a colon is missing here or just above. Add it.',
};

/** `title: Step 1: install`, `title:Install` and `- {product}-cli` can each mean only one thing. */
function repairLine(line: string): string {
  const spaced = line.replace(/^(\s*(?:- )?[\w-]+:)(?=[^\s/])/, '$1 ');
  if (spaced !== line) return spaced;
  const [, lead, name, rest] = /^(\s*(?:- )?)(\{product[.\w]*\}.*?)(\s*|:(?:\s.*)?|\s+#.*)$/.exec(line) ?? [];
  if (name) return `${lead}${JSON.stringify(name)}${rest}`;
  return line.replace(
    /^(\s*(?:- )?[\w-]+:\s+)((?:\{product|\[[^\]]*\] *[^\s,#]|[^\s"'[{|>&!#]).*?)\s*$/,
    (_, key: string, value: string) => key + JSON.stringify(value),
  );
}

/** Values that YAML reads as something else, though nobody means that. */
function restoreText(document: Document): void {
  visit(document, {
    Map(_, node) {
      const key = node.flow && node.items.length === 1 ? String(node.items[0]?.key) : '';
      if (!/^product(\.name|\.slug)?$/.test(key) || node.items[0]?.value) return undefined;
      return Object.assign(new Scalar(`{${key}}`), { range: node.range });
    },
    Scalar(_, node) {
      if (node.value === null && /^[\da-f]{3,8}$/i.test(node.comment ?? '')) node.value = `#${node.comment}`;
    },
  });
}

function findOffset(node: unknown, [step, ...rest]: KeyPath): number | undefined {
  if (step === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(step)];
    return findOffset(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  const pair = isMap(node)
    ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step)
    : undefined;
  return pair && (findOffset(pair.value, rest) ?? (pair.key as Scalar).range?.[0]);
}

/** Parses YAML (or JSON), fixing the syntax errors whose meaning is unambiguous. Every line keeps its number. */
export function parseYamlSource(text: string): YamlSource {
  const lines = normalizeLines(text);
  for (let attempt = 0; ; attempt++) {
    const lineCounter = new LineCounter();
    const document = parseDocument(lines.join('\n'), { lineCounter, merge: true, prettyErrors: false });
    const getLineAtOffset = (offset: number): number => lineCounter.linePos(offset).line;
    const getLine = (path: KeyPath): number => getLineAtOffset(findOffset(document.contents, path) ?? 0);
    const [first] = document.errors;
    const isLoneText = !first && isScalar(document.contents) && document.contents.value !== null;
    const index = getLineAtOffset(first?.pos[0] ?? document.contents?.range[0] ?? 0) - 1;
    const repaired = first || isLoneText ? repairLine(lines[index] ?? '') : undefined;
    if (repaired && repaired !== lines[index] && first?.code !== 'DUPLICATE_KEY' && attempt < MAX_REPAIRS) {
      lines[index] = repaired;
      continue;
    }
    if (!first) restoreText(document);
    const message =
      first &&
      (ADVICE[first.code] ??
        `This is not valid YAML: ${first.message}. Check the indentation, and put text with punctuation in quotes.`);
    return {
      document,
      getLine,
      getLineAtOffset,
      error: message ? { line: Math.min(index + 1, text.trimEnd().split('\n').length), message } : undefined,
    };
  }
}
