import { encodeBase64, fromByteString } from '../../bytes';
import { hasVariableMarker } from '../../variables';
import { createSourceText, getLine, joinText, type SourceText } from '../source-text';
import { UNKNOWN_OUTPUT, type Argument, type Program } from './context';
import { decodeEscapes } from './escapes';
import { awaitResult, ScriptError } from './host';
import { runJq, runPython } from './json-programs';

const toTexts = (args: Argument[]): string[] => args.map(({ text }) => text);

const runEcho: Program = (args, context) => {
  const flagCount = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const flags = toTexts(flagCount < 0 ? args : args.slice(0, flagCount)).join('');
  const values = flagCount < 0 ? [] : args.slice(flagCount);
  let output = joinText(values.flatMap((value, index) => (index === 0 ? [value] : [' ', value])));
  if (/e[^E]*$/.test(flags)) {
    if (output.text.includes('\\c')) return context.rejectUnsupported("echo's \\c");
    output = createSourceText(decodeEscapes(output.text, 'echo'), getLine(output));
  }
  return { output: joinText([output, flags.includes('n') ? '' : '\n']) };
};

const runPrintf: Program = (args, context) => {
  const [format, ...values] = args[0]?.text === '--' ? args.slice(1) : args;
  if (!format || (format === args[0] && format.text.startsWith('-')))
    return context.rejectUnsupported('printf with an option');
  const pieces = format.text.split(/(%.?)/s);
  const output: (SourceText | string)[] = [createSourceText('', getLine(format))];
  let valueIndex = 0;
  // The format is reused until no value is left.
  do {
    for (const [index, piece] of pieces.entries()) {
      if (index % 2 === 0) output.push(decodeEscapes(piece, 'quoted'));
      else if (piece === '%%') output.push('%');
      else if (piece === '%s') output.push(values[valueIndex++] ?? '');
      else if (piece === '%d' && /^(-?[1-9]\d{0,17}|0|\uFDD1.*)$/.test(values[valueIndex]?.text ?? ''))
        output.push(values[valueIndex++]!);
      else return context.rejectUnsupported(`printf's ${piece} with this value`);
    }
  } while (valueIndex > 0 && valueIndex < values.length);
  return { output: joinText(output) };
};

const runCat: Program = (args, context) => {
  const option = toTexts(args).find((text) => /^-./.test(text));
  return option
    ? context.rejectUnsupported(`cat's option ${option}`)
    : { output: context.readFiles(toTexts(args)) };
};

const runTee: Program = (args, context) => {
  const names = toTexts(args).filter((text) => text !== '-a');
  if (names.some((name) => name.startsWith('-')))
    return context.rejectUnsupported('tee with an option other than -a');
  const output = context.readInput();
  for (const name of names) context.writeFile(name, output, names.length < args.length);
  return { output };
};

const runBase64: Program = (args, context) => {
  const options = toTexts(args).join('\0');
  const noWrapOption = /(^|\0)(-w\0?0|--wrap[=\0]0)(?=\0|$)/;
  const decodeOption = /(^|\0)(-[dD]|--decode)(?=\0|$)/;
  const operands = options.replace(noWrapOption, '').replace(decodeOption, '').split('\0');
  const names = operands.filter((name) => name && name !== '-i');
  if (names.length > 1 || /^-./.test(names[0] ?? ''))
    return context.rejectUnsupported(`base64 ${names.join(' ')}`);
  const { text } = context.substitute(context.readFiles(names), 'input');
  if (hasVariableMarker(text)) return UNKNOWN_OUTPUT;
  if (!decodeOption.test(options))
    return {
      output: noWrapOption.test(options)
        ? encodeBase64(text)
        : encodeBase64(text).replace(/.{1,76}/g, '$&\n'),
    };
  const encoded = text.replaceAll('\n', '');
  if (encoded.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(encoded))
    return { output: fromByteString(atob(encoded)) };
  return {
    output: '',
    status: 1,
    error: new ScriptError(context.line, 'The input of base64 -d is not valid Base64. Correct it.'),
  };
};

const runTr: Program = (args, context) => {
  const [flag, set, ...rest] = toTexts(args);
  if (flag !== '-d' || !set || rest.length > 0 || /.-.|\[[:=]|[^\0-\x7f]|\\[^\\nrt]/.test(set))
    return context.rejectUnsupported('tr, except "tr -d" with a list of ASCII characters');
  const { text } = context.substitute(context.readInput(), 'input');
  if (hasVariableMarker(text)) return UNKNOWN_OUTPUT;
  return {
    output: [...decodeEscapes(set, 'quoted')].reduce(
      (result, character) => result.replaceAll(character, ''),
      text,
    ),
  };
};

const runSleep: Program = function* (args, context) {
  const duration = toTexts(args).join(' ');
  if (hasVariableMarker(duration)) return { output: '' };
  const [, count, unit] = /^(\d*\.?\d+)([sm]?)$/.exec(duration) ?? [];
  if (!count) return context.rejectUnsupported(`sleep ${duration}`);
  yield* awaitResult(context.host.sleep(Number(count) * (unit === 'm' ? 60 : 1), context.line));
  return { output: '' };
};

const runDate: Program = (args, context) => {
  if (toTexts(args).join(' ') !== '+%s') return context.rejectUnsupported('date, except "date +%s"');
  return context.analysis ? UNKNOWN_OUTPUT : { output: `${Math.floor(Date.now() / 1000)}\n` };
};

const runRm: Program = (args, context) => {
  const other = toTexts(args).find((name) => name !== '-f' && !context.removeFile(name));
  return other ? context.rejectUnsupported(`rm of ${other}, which no step wrote`) : { output: '' };
};

const SET_OPTIONS: Record<string, string> = { e: 'errexit', u: 'nounset', x: 'xtrace', v: 'verbose' };

const runSet: Program = (args, context) => {
  const text = toTexts(args).join(' ');
  if (!/^(?:[-+][euxv]*(?:o (?:errexit|nounset|xtrace|pipefail)|[euxv])(?: |$))+$/.test(text))
    return context.rejectUnsupported(`set ${text}`);
  for (const [, sign, letters = '', longName] of text.matchAll(/([-+])([euxv]*)(?:o (\w+))?/g)) {
    const names = [...Array.from(letters, (letter) => SET_OPTIONS[letter]!), ...(longName ? [longName] : [])];
    for (const name of names) context.state.options[sign === '-' ? 'add' : 'delete'](name);
  }
  return { output: '' };
};

const runUnset: Program = (args, context) => {
  for (const name of toTexts(args)) {
    if (name.startsWith('-')) return context.rejectUnsupported(`unset's option ${name}`);
    context.host.variables.unset(name);
  }
  return { output: '' };
};

const runExit: Program = ([argument], { state, line }) => {
  const status = argument ? Number(argument.text) : state.lastStatus;
  const message = `The block exits with status ${status}. Correct the command that leads to this exit.`;
  return {
    output: '',
    status,
    isExit: true,
    error: status === 0 ? undefined : new ScriptError(line, message),
  };
};

/** The commands besides curl that guides use to prepare a request or to read its response. */
export const PROGRAMS = new Map<string, Program>([
  ['base64', runBase64],
  ['cat', runCat],
  ['date', runDate],
  ['echo', runEcho],
  ['exit', runExit],
  ['jq', runJq],
  ['printf', runPrintf],
  ['python', runPython],
  ['python3', runPython],
  ['rm', runRm],
  ['set', runSet],
  ['sleep', runSleep],
  ['tee', runTee],
  ['tr', runTr],
  ['unset', runUnset],
  ['uuidgen', (_, { analysis }) => (analysis ? UNKNOWN_OUTPUT : { output: `${crypto.randomUUID()}\n` })],
  ['true', () => ({ output: '' })],
  [':', () => ({ output: '' })],
  [
    'false',
    (_, { line }) => ({
      output: '',
      status: 1,
      error: new ScriptError(line, 'false exits with status 1. Remove it.'),
    }),
  ],
]);
