/** A file split into its front matter and its body. */
export interface FrontMatterBlock {
  /** With every line where it is in the file. */
  yaml: string;
  /** The text with blank lines in place of the front matter, so that line numbers hold. */
  body: string;
  /** Set where something looks like front matter and cannot be parsed. */
  syntaxError?: { line: number; message: string };
}

const LEAD = /^(?:[\s\u200b-\u200d\u2060]|<!--[^]*?-->|\{\s*\/\*[^]*?\*\/\s*\}|\[\/\/\]: #.*)*/;
/** Three hyphens, and what people and their editors make of them. */
const FENCE = String.raw`(?:-{2,}|[-–—−]*[–—−][-–—−]*|- - -|={3,}|\*{3,}|_{3,})`;
const OPENING = new RegExp(String.raw`^${FENCE}[^\S\n]*(?:ya?ml)?[^\S\n]*(?:#.*)?\n`);
const KEY =
  /^(?:\s*#.*\n)*\s*["']?(?:[a-z][\w-]*|Title|Draft|Unlisted|Published|TITLE|DRAFT)["']?[ \t]*[:=](?!\/\/)/;
const ANY_KEY = /^\s*[\w-]+:/;

/** A line that prose is very unlikely to hold. */
const FRONT_MATTER_KEY = String.raw`[ \t]*(?:(?:id|title|slug|description|sidebar_\w+|hide_\w+):.*|(?:[Dd]raft|[Uu]nlisted|[Pp]ublished) *[:=] *(?:true|false|yes|no))[ \t]*(?:\n|$)`;
const KEY_LINE = String.raw`(?:[\w-]+:.*|[ \t]+\S.*|- .*)(?:\n|$)`;
const KEYS = String.raw`(?:${KEY_LINE}){0,50}?${FRONT_MATTER_KEY}(?:${KEY_LINE})*`;

const NOT_YAML = 'This front matter is not YAML. Write lines of "key: value" between two lines of "---".';
const SYNTAX_ERRORS: [RegExp, string][] = [
  [/^(\+\+\+|;;;|---[ \t]*(toml|json|js))[ \t]*\n[^]*?^(\+\+\+|;;;|---)[ \t]*$/my, NOT_YAML],
  [/\{\s*"(title|draft|unlisted|slug)"\s*:[^]*?\}[ \t]*$/my, NOT_YAML],
  [
    new RegExp(
      String.raw`${FENCE}[ \t]*(?=\w)${KEYS}(?:${FENCE}$)?|${FENCE}[ \t]*[a-z_]+:.*${FENCE}[ \t]*$`,
      'my',
    ),
    'The "---" around front matter must stand on lines of their own. Start a new line after it.',
  ],
  [
    new RegExp(`${KEYS}(?:${FENCE}$)?`, 'my'),
    'This looks like front matter, but no line of "---" starts it. Put one above it and one below, or put it in backticks if it is text.',
  ],
];
/** Below a title, imports or other front matter, and before any code or markup that might be showing it. */
const LATE = new RegExp(
  String.raw`^((?:(?![ \t]*(?:\`\`\`|~~~|<))(?!.*[{(]\`).*\n){0,30}?)${FENCE}[ \t]*\n\n?${KEYS}\n?${FENCE}`,
);

const keepNewlines = (text: string): string => text.replace(/[^\n]/g, '');

/** Blanks `text` from `start` to `end`. */
function rejectRange(
  text: string,
  start: number,
  end: number,
  message: string,
): Omit<FrontMatterBlock, 'yaml'> {
  const body = text.slice(0, start) + keepNewlines(text.slice(start, end)) + text.slice(end);
  return { body, syntaxError: { line: keepNewlines(text.slice(0, start)).length + 1, message } };
}

function findLateFrontMatter(body: string): Omit<FrontMatterBlock, 'yaml'> {
  const start = LEAD.exec(body)?.[0].length ?? 0;
  const [late, above = ''] = LATE.exec(body.slice(start)) ?? [];
  const message =
    'Front matter is read only at the very top of a file, and only once. Move these keys there.';
  return late ? rejectRange(body, start + above.length, start + late.length, message) : { body };
}

/** Whatever looks like front matter is either returned as YAML or is a syntax error. It never stays in the body. */
export function findFrontMatter(text: string): FrontMatterBlock {
  const lead = LEAD.exec(text)?.[0] ?? '';
  const [opening = ''] = OPENING.exec(text.slice(lead.length)) ?? [];
  const start = lead.length + opening.length;
  const rest = text.slice(start);
  const isUsual = opening.trim() === '---' && !lead.trim();
  if (isUsual || (opening && KEY.test(rest))) {
    const indent = /[ \t]*$/.exec(lead)?.[0];
    const closing = new RegExp(String.raw`^(?:${indent})?(?:${FENCE}|\.\.\.)[^\S\n]*(?:#.*)?$`, 'm').exec(
      rest,
    );
    if (closing) {
      const end = start + closing.index + closing[0].length;
      const yaml = keepNewlines(text.slice(0, start)) + rest.slice(0, closing.index);
      return { yaml, ...findLateFrontMatter(keepNewlines(text.slice(0, end)) + text.slice(end)) };
    }
    const message = 'The front matter never ends. Add a line of "---" after its last key.';
    const end = start + (/\S[ \t]*\n[ \t]*\n|$/.exec(rest)?.index ?? 0) + 1;
    if (ANY_KEY.test(rest) || KEY.test(rest))
      return { yaml: '', ...rejectRange(text, lead.length, end, message) };
  }
  for (const [pattern, message] of SYNTAX_ERRORS) {
    const [found] = Object.assign(pattern, { lastIndex: 0 }).exec(text.slice(lead.length)) ?? [];
    if (found) return { yaml: '', ...rejectRange(text, lead.length, lead.length + found.length, message) };
  }
  return { yaml: '', ...findLateFrontMatter(text) };
}
