import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, LineCounter, Parser } from 'yaml';
import type { CST, ParsedNode } from 'yaml';
import { parseExactNumber } from '../../json-schema/exact-numbers';
import { toJsonObject, toJsonArray } from '../../json-schema/json-value';
import { LIMITS, SpecError, TOO_DEEP_MESSAGE } from './limits';
import type { ParsedFile, LineMap } from './parsed-file';

interface Item {
  value: unknown;
  lines: LineMap;
}

/** The size of a value with its aliases expanded. */
interface ExpandedSize {
  values: number;
  text: number;
  depth: number;
}

/** Drives the parser by hand, to stop at the nesting limit and not at the end of a hostile file. */
function* tokenize(text: string, counter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(counter.addNewLine);
  counter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > LIMITS.nesting + 2)
      throw new SpecError(TOO_DEEP_MESSAGE, counter.lineStarts.length);
  }
  yield* parser.end();
}

function compose(text: string, counter: LineCounter): ParsedNode | null {
  // The library's check for repeated keys is quadratic.
  const composer = new Composer({ uniqueKeys: false, schema: 'core', merge: false, resolveKnownTags: false });
  const documents = [...composer.compose(tokenize(text, counter))];
  const syntaxError = documents.flatMap(({ errors }) => errors)[0];
  if (syntaxError) {
    throw new SpecError(
      `It is not valid YAML or JSON: ${syntaxError.message}. Check the indentation and the quotes here.`,
      counter.linePos(syntaxError.pos[0]).line,
    );
  }
  const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.value !== null);
  if (second) {
    const { line } = counter.linePos(second.range[0]);
    throw new SpecError('It holds more than one YAML document. Give each its own file.', line);
  }
  return first?.contents ?? null;
}

export function parseYaml(text: string): ParsedFile {
  const counter = new LineCounter();
  const anchors = new Map<string, Item & ExpandedSize>();
  const repeatedKeys: ParsedFile['repeatedKeys'] = [];
  const total: ExpandedSize = { values: 0, text: 0, depth: 0 };
  const aliased = { values: 0, text: 0 };
  const getLine = (node: ParsedNode): number => counter.linePos(node.range[0]).line;

  function expand(name: string, line: number, depth: number): Item {
    const target = anchors.get(name);
    if (!target) {
      throw new SpecError(
        `The alias *${name} has no anchor that ends before it. Define &${name} first, or use $ref for a schema that contains itself.`,
        line,
      );
    }
    for (const sum of [total, aliased]) {
      sum.values += target.values;
      sum.text += target.text;
    }
    total.depth = Math.max(total.depth, depth + target.depth);
    if (total.depth > LIMITS.nesting) throw new SpecError(TOO_DEEP_MESSAGE, line);
    if (aliased.values > LIMITS.aliasedValues || aliased.text > LIMITS.aliasedText) {
      throw new SpecError('Its YAML aliases expand past the limit. Use $ref in place of the aliases.', line);
    }
    return { value: target.value, lines: { ...target.lines, line } };
  }

  function readEntries(node: ParsedNode, depth: number): Map<string, Item> {
    const entries = new Map<string, Item>();
    if (isSeq(node)) node.items.forEach((item, index) => entries.set(`${index}`, convert(item, depth)));
    if (!isMap(node)) return entries;
    const seenKeys = new Set<string>();
    for (const pair of node.items) {
      const { value: keyValue, lines: at } = convert(pair.key, depth);
      const key = at.rawText ?? String(keyValue);
      const { value, lines } = convert(pair.value, depth);
      if (key !== '<<') {
        if (seenKeys.has(key)) repeatedKeys.push({ key, line: at.line });
        seenKeys.add(key);
        entries.set(key, { value, lines: { ...lines, line: at.line } });
        continue;
      }
      toJsonArray(value).forEach((source, index) => {
        const children = (Array.isArray(value) ? lines.children?.[index] : lines)?.children;
        for (const [name, merged] of Object.entries(toJsonObject(source))) {
          if (!entries.has(name)) entries.set(name, { value: merged, lines: children?.[name] ?? at });
        }
      });
    }
    return entries;
  }

  function read(node: ParsedNode, depth: number): Item {
    const line = getLine(node);
    total.values++;
    total.depth = Math.max(total.depth, depth);
    if (isScalar(node)) {
      const { source } = node;
      const isNumber = typeof node.value === 'number';
      const value =
        (isNumber ? parseExactNumber(/^0[xo]/.test(source) ? `${BigInt(source)}` : source) : null) ??
        node.value;
      total.text += source.length;
      if (typeof value === 'number' && !Number.isFinite(value)) return { value: source, lines: { line } };
      const isRespelt = value !== null && typeof node.value !== 'string' && String(value) !== source;
      return { value, lines: isRespelt ? { line, rawText: source } : { line } };
    }
    const entries = [...readEntries(node, depth + 1)];
    return {
      value: isSeq(node)
        ? entries.map(([, item]) => item.value)
        : Object.fromEntries(entries.map(([key, item]) => [key, item.value])),
      lines: { line, children: Object.fromEntries(entries.map(([key, item]) => [key, item.lines])) },
    };
  }

  function convert(node: ParsedNode | null, depth: number): Item {
    if (!node) return { value: null, lines: { line: 1 } };
    if (isAlias(node)) return expand(node.source, getLine(node), depth);
    if (!node.anchor) return read(node, depth);
    const before = { ...total };
    total.depth = depth;
    const item = read(node, depth);
    const weight = { values: total.values - before.values, text: total.text - before.text };
    anchors.set(node.anchor, { ...item, ...weight, depth: total.depth - depth });
    total.depth = Math.max(total.depth, before.depth);
    return item;
  }

  return { ...convert(compose(text, counter), 0), repeatedKeys };
}
