import { expandProduct } from '../config/product';
import type { Product } from '../config/settings';
import { parseYamlFile } from '../config/yaml-file';
import { findFrontMatter } from '../markdown/front-matter-block';
import { createError, createWarning, type Problem } from '../support/problem';
import { frontMatterSchema, type FrontMatter } from './front-matter-schema';
import { findFrontMatterTypos } from './front-matter-typos';

export interface SplitFile {
  frontMatter: FrontMatter;
  /** The line of each key. */
  lines: Record<string, number>;
  /** The text with blank lines in place of the front matter, so that line numbers hold. */
  body: string;
  problems: Problem[];
}

export function splitFrontMatter(file: string, text: string, product?: Product): SplitFile {
  const { yaml, body, syntaxError } = findFrontMatter(text);
  const problems = syntaxError ? [createError({ file, line: syntaxError.line }, syntaxError.message)] : [];
  if (!yaml.trim()) return { frontMatter: {}, lines: {}, body, problems };
  const read = parseYamlFile(file, yaml, frontMatterSchema, (field) => expandProduct(field, product));
  const { value = {}, getLine } = read;
  const lines = Object.fromEntries(Object.keys(value).map((key) => [key, getLine([key])]));
  const typos = findFrontMatterTypos(value);
  problems.push(
    ...read.problems,
    ...typos.map(({ key, message }) => createWarning({ file, line: getLine([key]) }, message)),
  );
  const frontMatter = typos.some(({ hides }) => hides) ? { ...value, draft: true } : value;
  return { frontMatter, lines, body, problems };
}
