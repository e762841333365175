import { BRACKETED_PLACEHOLDER, ELLIPSIS, PLACEHOLDER } from '../placeholders';
import type { Argument, CommandContext } from '../shell/context';
import { quoteRange } from '../shell/defects';
import { createInsertion, isCurlWord, type Defect, type Edit, type Word } from '../shell/syntax';
import { getLine } from '../source-text';
import { DATA_OPTIONS, FORM_OPTIONS, type CurlOption, type CurlOptions } from './options';

const MAX_URLS = 20;
const PLACEHOLDERS = new RegExp(
  `${PLACEHOLDER.source}|${BRACKETED_PLACEHOLDER.source}|\\{[A-Za-z][\\w -]*\\w\\}`,
  'g',
);
const ONLY_PLACEHOLDER = new RegExp(
  `^(\\[[\\w .…-]*\\]?|[\\w.…-]*\\]|${PLACEHOLDER.source}|${ELLIPSIS.source})$`,
);
/** A URL has a scheme, a path, a port or a domain. */
const URL_START =
  /^([\w.-]+\.[a-z]{2,}|[\d.]{7,}|localhost)(:\d+)?($|[/?#])|^[\w-]+:(\/\/|\d+\/)|^(\uFDD1|[$<{[][\w{]|[A-Z][\w-]*\/|\/)/;
/** `$TOKEN` or `${token}`, but not `$filter` or `$ref`. */
const VARIABLE = String.raw`\$(?:[A-Z][A-Z\d_]+\b|\{[A-Z][A-Z\d_]*\})`;
const VARIABLE_IN_HEADER = new RegExp(
  String.raw`${VARIABLE}|\$\{\w+\}|(?<=(?:Bearer|Basic|Token) )\$[a-z]\w*$`,
  'g',
);
/** In a body only a whole value counts, as the rest may be a template for the API. */
const VARIABLE_IN_BODY = new RegExp(
  String.raw`(?<=")${VARIABLE}(?=")|(?<=^|[=@]|":\s{0,9})${VARIABLE}(?=\s*([&,}]|$))`,
  'g',
);
const HEADER_OPTIONS = /^(url|header|user|oauth2-bearer|cookie|referer|user-agent|upload-file)$/;

/** Whether `operand` stands for arguments that the block does not spell out, such as `...` or `$OPTIONS`. */
export const isOmission = ({ text }: Argument): boolean => ONLY_PLACEHOLDER.test(text);

function replaceInLiterals(
  word: Word,
  source: string,
  pattern: RegExp,
  getText: (match: string) => string,
): Edit[] {
  return word.parts.flatMap((part) =>
    part.kind !== 'text'
      ? []
      : Array.from(source.slice(part.start, part.end).matchAll(pattern), ({ 0: match, index }) => ({
          start: part.start + index,
          end: part.start + index + match.length,
          text: getText(match),
        })),
  );
}

function findUnexpandedVariables({ name, value }: CurlOption, source: string): Defect[] {
  const isBody = DATA_OPTIONS.test(name) || FORM_OPTIONS.test(name) || name === 'url-query';
  if (!isBody && !HEADER_OPTIONS.test(name)) return [];
  return value.word.parts.flatMap((part) => {
    if (part.kind !== 'text' || part.quoting !== 'single') return [];
    const { start, end } = part;
    const matches = [...part.text.text.matchAll(isBody ? VARIABLE_IN_BODY : VARIABLE_IN_HEADER)];
    if (matches.length === 0) return [];
    const canUseDoubleQuotes =
      !/["\\`!]/.test(part.text.text) && part.text.text.split('$').length === matches.length + 1;
    const edits = canUseDoubleQuotes
      ? [start - 1, end].map((offset) => ({ start: offset, end: offset + 1, text: '"' }))
      : matches.flatMap(({ 0: match, index }) => [
          createInsertion(start + index, `'"`),
          createInsertion(start + index + match.length, `"'`),
        ]);
    const reason = `The shell does not expand ${matches[0]![0]} inside single quotes, so that text is sent.`;
    return { line: getLine(part.text, matches[0]!.index), reason, edits: source[end] === "'" ? edits : [] };
  });
}

function findWhitespace({ text, word }: Argument, source: string): Defect[] {
  if (!/[\0- \x7f]/.test(text.replace(PLACEHOLDERS, ''))) return [];
  const pattern = new RegExp(`${PLACEHOLDERS.source}|\\\\?\\n\\s*|^ +|(?<! ) +$|[ \\t]`, 'g');
  const isTrimmed = (match: string, edit: Edit): boolean =>
    match.includes('\n') ||
    /\n *$/.test(source.slice(Math.max(word.start, edit.start - 80), edit.start)) ||
    edit.start === word.start + 1 ||
    edit.end === word.end - 1;
  const edits = replaceInLiterals(word, source, pattern, (match) => match)
    .filter((edit) => /^(\\\n|\s)/.test(edit.text))
    .map((edit) => ({ ...edit, text: isTrimmed(edit.text, edit) ? '' : encodeURIComponent(edit.text) }));
  const advice =
    edits.length > 0 ? undefined : 'Percent-encode the value, or pass it with -G --data-urlencode.';
  return [
    { line: word.line, reason: 'curl exits with status 3 on a URL that contains whitespace.', edits, advice },
  ];
}

/** The first part of `url` that curl reads as a glob pattern, unless it has `-g`. */
export const findGlobPattern = (url: string): string | undefined =>
  /\[[^[\]]{0,40}\]|\{[^{}]{0,40}\}|[[\]{}]/.exec(
    url.replace(/\\[[\]{}]|\[\]|(?<=^|\/\/)\[[\da-f:.]+\]/gi, ''),
  )?.[0];

function findGlob(urls: Argument[], { command }: CommandContext): Defect[] {
  for (const { text, word } of urls) {
    const pattern = findGlobPattern(text.replace(PLACEHOLDERS, '_').replace(/\[?(\.{3}|…)\]?/g, '_'));
    if (!pattern) continue;
    const reason = `Without -g, curl reads ${pattern} in the URL as a glob pattern, and fails or requests other URLs.`;
    return [
      { line: word.line, reason, edits: [createInsertion(command.words.find(isCurlWord)!.end, ' -g')] },
    ];
  }
  return [];
}

function findMethodCase(options: CurlOptions, source: string): Defect[] {
  const method = options.get('request');
  if (!method || !/^[A-Za-z]*[a-z][A-Za-z]*$/.test(method.text)) return [];
  const { text, word } = method;
  const reason = `curl sends the method "${text}" as it is written, and methods are case-sensitive.`;
  const edits = replaceInLiterals(word, source, new RegExp(`${text}$`, 'g'), () => text.toUpperCase());
  return [
    { line: word.line, reason, edits, advice: edits.length > 0 ? undefined : `Use ${text.toUpperCase()}.` },
  ];
}

function findBodyConflict(options: CurlOptions): Defect[] {
  const data = options.has('get') && !options.has(FORM_OPTIONS) ? [] : options.list(DATA_OPTIONS);
  const form = options.list(FORM_OPTIONS);
  const kinds = [
    form.length > 0 && '-F',
    options.has('upload-file') && '-T',
    options.has('head') && '-I',
    data.length > 0 && '-d',
  ].filter(Boolean);
  if (kinds.length < 2 || kinds.join() === '-T,-I') return [];
  const removed = data.length > 0 ? data : form;
  const edits = removed.map(({ flag, value }): Edit => {
    const isField =
      data.length > 0 && form.length > 0 && flag !== value.word && /^[\w.[\]-]+=[^&%+]*$/.test(value.text);
    if (isField)
      return { start: flag!.start, end: flag!.end, text: /[;"@<]/.test(value.text) ? '--form-string' : '-F' };
    return { start: flag!.start - 1, end: value.word.end, text: '' };
  });
  const reason = `curl exits with status 2 on ${kinds.join(' with ')}, as a request has one body.`;
  return [{ line: removed[0]!.flag!.line, reason, edits }];
}

function describeStrayOperand(option: CurlOption, options: CurlOptions, source: string): Defect {
  const { text, word } = option.value;
  const reason = `curl takes "${text.slice(0, 40).replace(/\s/g, ' ')}" for another URL.`;
  const createDefect = (edits: Edit[]): Defect => ({
    line: word.line,
    reason,
    edits,
    advice: edits.length > 0 ? undefined : 'Quote it with the argument that it belongs to, or remove it.',
  });
  if (/^(GET|HEAD|POST|PUT|PATCH|DELETE)$/.test(text)) {
    const addFlag = createInsertion(word.start, '-X ');
    const request = options.list('request').at(-1);
    if (!request) return createDefect([addFlag]);
    // In `-X -L POST`, curl takes the next option for the method.
    if (
      request.value.text.startsWith('-') &&
      /^(-X|--request)\s+$/.test(source.slice(request.flag!.start, request.value.word.start))
    )
      return createDefect([{ start: request.flag!.start, end: request.value.word.start, text: '' }, addFlag]);
  }
  const index = options.all.indexOf(option);
  const previous = options.all[index - 1]?.value.word;
  if (!previous || previous === options.all[index - 1]?.flag || text === 'curl') return createDefect([]);
  if (/^[{[]/.test(text) && !options.has(DATA_OPTIONS))
    return createDefect([createInsertion(word.start, '-d ')]);
  const following = options.all.slice(index + 1);
  const count = following.findIndex(
    ({ flag, value }) => flag || (URL_START.test(value.text) && !isOmission(value)),
  );
  const last = (count < 0 ? following : following.slice(0, count)).at(-1)?.value.word ?? word;
  const range = { start: previous.start, end: last.end };
  const isUrl = options.all[index - 1]!.name === 'url';
  const spaces = Array.from(
    source.slice(range.start, range.end).matchAll(/ /g),
    (match) => range.start + match.index,
  );
  const quotes = quoteRange(source, range);
  const encodings =
    isUrl && quotes.length > 0 ? spaces.map((start) => ({ start, end: start + 1, text: '%20' })) : [];
  return createDefect([...quotes, ...encodings]);
}

/** Adds to `context` what makes this command fail for a reader, and returns the operands that are meant as URLs. */
export function checkCurlCommand(options: CurlOptions, context: CommandContext): Argument[] {
  const source = context.script.source.text;
  const operands = options.list('url').filter(({ value }) => !context.analysis || !isOmission(value));
  const likelyUrls = operands.filter(({ flag, value }) => flag || URL_START.test(value.text.trim()));
  const urlOptions = likelyUrls.length > 0 ? likelyUrls : operands.slice(-1);
  const urlSet = new Set(urlOptions);
  const stray = operands.find((operand) => !urlSet.has(operand));
  if (urlOptions.length > MAX_URLS)
    context.rejectUnsupported(`a curl command with more than ${MAX_URLS} URLs`);
  const urls = urlOptions.slice(0, MAX_URLS).map(({ value }) => value);
  const queryData = options.has('get') ? options.list(/^data(-(raw|binary|ascii))?$/) : [];
  const unexpanded = options.all.flatMap((option) => findUnexpandedVariables(option, source));
  context.defects.push(
    ...unexpanded,
    ...[...urls, ...queryData.map(({ value }) => value)].flatMap((argument) =>
      findWhitespace(argument, source),
    ),
    ...(options.has('globoff') ? [] : findGlob(urls, context)),
    ...findMethodCase(options, source),
    ...findBodyConflict(options),
    ...(stray ? [describeStrayOperand(stray, options, source)] : []),
  );
  // A command whose only operand is a variable, such as "$UPLOAD_URL", still sends a request.
  return urls.length > 0
    ? urls
    : options
        .list('url')
        .slice(-1)
        .map(({ value }) => value);
}
