import { tryParseJson } from '../../body';
import { hasVariableMarker } from '../../variables';
import { UNKNOWN_OUTPUT, type CommandContext, type Program } from './context';
import { awaitResult, ScriptError } from './host';

/** The number of values that each of jq's options takes. */
const JQ_VALUE_COUNTS = new Map([
  ['--arg', 2],
  ['--argjson', 2],
  ['--rawfile', 2],
  ['--indent', 1],
]);
const JQ_FLAG =
  /^(-[acejnrsMRS]+|--(compact-output|exit-status|join-output|raw-(in|out)put|null-input|slurp|sort-keys|tab|(ascii|monochrome)-output|unbuffered))$/;
const ENVIRONMENT_ACCESS = /(?:\$ENV|(?<![\w.$"-])env)\b(?!\s*:)(?:\s*\.\s*"?(\w+)|\s*\[\s*"(\w+)"\s*\])?/g;
/** The text of a jq string, without its interpolations. */
const STRING_TEXT = /(?<![[.])"(?:[^"\\]|\\[^(])*"/g;
/** jq-wasm trims its output, so this noncharacter encloses each raw string. */
const RAW_DELIMITER = '\uFDD3';

/** The environment variables that `filter` reads, or `undefined` if it reads the environment as a whole. */
function readJqEnvironment(
  filter: string,
  context: CommandContext,
): Record<string, string | undefined> | undefined {
  const accesses = [
    ...filter
      .replace(STRING_TEXT, (text) => (/\benv\.|\$ENV/.test(text) ? text : '""'))
      .matchAll(ENVIRONMENT_ACCESS),
  ];
  const names = accesses.map(([, name, quotedName]) => name ?? quotedName);
  if (!names.every((name) => name !== undefined)) return undefined;
  return Object.fromEntries(names.map((name) => [name, context.getEnvironmentVariable(name)]));
}

export const runJq: Program = function* (args, context) {
  const { line, host } = context;
  const words = args.map((argument) => context.substitute(argument, 'input').text);
  const flags: string[] = [];
  const bindings: string[] = [];
  const operands: string[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const values = words.splice(0, JQ_VALUE_COUNTS.get(word) ?? 0);
    if (word === '--rawfile')
      bindings.push('--arg', values[0] ?? '', context.readFiles(values.slice(1)).text);
    else if (JQ_VALUE_COUNTS.has(word)) bindings.push(word, ...values);
    else if (JQ_FLAG.test(word)) flags.push(word);
    else if (/^--?[A-Za-z]/.test(word)) return context.rejectUnsupported(`jq's option ${word}`);
    else operands.push(word);
  }
  const hasFlag = (letter: string, name: string): boolean =>
    flags.some((flag) => flag === name || (!flag.startsWith('--') && flag.includes(letter)));
  const [filter = '.', ...names] = operands;
  const environment = readJqEnvironment(filter, context);
  if (!environment) return context.rejectUnsupported("jq's env, except in the form env.NAME");
  const readsInput = !hasFlag('n', '--null-input') || names.length > 0 || /\binputs?\b/.test(filter);
  const input = readsInput ? context.substitute(context.readFiles(names), 'input').text : '';
  const environmentJson = host.substitute(JSON.stringify(environment), 'input', line);
  if ([input, filter, environmentJson, ...bindings].some(hasVariableMarker)) return UNKNOWN_OUTPUT;

  const isJoined = hasFlag('j', '--join-output');
  const isRaw = (isJoined || hasFlag('r', '--raw-output')) && !hasFlag('a', '--ascii-output');
  const delimit = isRaw
    ? ` | if type == "string" then "${RAW_DELIMITER}" + . + "${RAW_DELIMITER}" else . end`
    : '';
  const program = `${environmentJson} as $ENV | def env: $ENV; (${filter.trim() || '.'}\n)${delimit}`;
  const result = yield* awaitResult(host.runJq(input, program, [...flags, ...bindings], line));
  if (!result) return UNKNOWN_OUTPUT;
  const { stdout, stderr, exitCode } = result;
  const output = stdout.replaceAll(RAW_DELIMITER, '') + (stdout && !isJoined ? '\n' : '');
  if (exitCode === 0 && !/^jq: error/m.test(stderr)) return { output, writesStderr: stderr !== '' };
  const reason = stderr.split('\n')[0]?.replace(/^jq: /, '') || `its output is ${output.trim() || 'empty'}`;
  const error = new ScriptError(line, `jq '${filter}' failed: ${reason}. Compare the filter with its input.`);
  return { output, status: exitCode || 5, error };
};

/** A JSON number as Python prints it. */
function formatPythonNumber(token: string): string {
  if (/^-?\d+$/.test(token)) return token === '-0' ? '0' : token;
  const value = Number(token);
  const magnitude = Math.abs(value);
  if (magnitude !== 0 && (magnitude >= 1e16 || magnitude < 1e-4))
    return value.toExponential().replace(/e([+-])(\d)$/, 'e$10$2');
  return Number.isInteger(value) ? `${Object.is(value, -0) ? '-' : ''}${value}.0` : String(value);
}

/** Reformats valid JSON token by token, which keeps the order of keys and the digits of long integers. */
function formatPythonJson(json: string): string {
  let depth = 0;
  const breakLine = (): string => `\n${'    '.repeat(depth)}`;
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*|\{\s*\}|\[\s*\]|[{}[\],:]|\s+/g, (token) => {
    if (token.startsWith('"')) {
      const escapeUnit = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
      return JSON.stringify(JSON.parse(token)).replace(/[^ -~]/g, escapeUnit);
    }
    if (/^-?\d/.test(token)) return formatPythonNumber(token);
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (/^[{[,]$/.test(token)) return token + breakLine();
    if (/^[}\]]$/.test(token)) return breakLine() + token;
    return token === ':' ? ': ' : token.replace(/\s/g, '');
  });
}

/** Only `python3 -m json.tool`, with which guides pretty-print a response. */
export const runPython: Program = (args, context) => {
  const [command, file] =
    /^-m ?json\.tool(?: ([^-\s]\S*))?$/.exec(args.map(({ text }) => text).join(' ')) ?? [];
  if (!command) return context.rejectUnsupported('python, except "python3 -m json.tool"');
  const { text } = context.substitute(context.readFiles(file ? [file] : []), 'input');
  if (hasVariableMarker(text)) return UNKNOWN_OUTPUT;
  if (tryParseJson(text) !== undefined) return { output: `${formatPythonJson(text)}\n` };
  const message = 'The input of python3 -m json.tool is not JSON. Remove that command, or correct its input.';
  return { output: '', status: 1, error: new ScriptError(context.line, message) };
};
