import { createVariableMarker } from '../variables';
import { runCurl } from './curl/run-curl';
import { createSourceText, joinText, sliceText, type SourceText } from './source-text';
import {
  CommandContext,
  UNKNOWN_OUTPUT,
  type Argument,
  type CommandAnalysis,
  type CommandResult,
  type InputStream,
  type ScriptContext,
  type ShellState,
} from './shell/context';
import { Expander } from './shell/expansion';
import { assertValueLength, type ShellHost, type Task, type ValueOrigin } from './shell/host';
import { parseScript } from './shell/parse-script';
import { PROGRAMS } from './shell/programs';
import {
  createInsertion,
  getAssignedName,
  getLiteralPrefix,
  getUnquotedText,
  isCurlWord,
  type Command,
  type Word,
} from './shell/syntax';

const SEPARATORS = ['\n', ';', '&&', '||', '|'];
/** These change how bash splits words or where curl connects. */
const UNSUPPORTED_VARIABLES = /^(IFS|CURL_\w+|(https?|all|no)_proxy)$/i;

const isSupportedSyntax = ({ separator, words }: Command): boolean =>
  SEPARATORS.includes(separator) && words[0]?.parts[0]?.kind !== 'unsupported';

function rejectSyntaxErrors(context: CommandContext): void {
  const { command } = context;
  const firstPart = command.words[0]?.parts[0];
  context.rejectDefects();
  if (isSupportedSyntax(command)) return;
  context.rejectUnsupported(
    firstPart?.kind === 'unsupported' ? firstPart.construct : `"${command.separator}"`,
  );
}

function getValueOrigin({ parts }: Word): ValueOrigin {
  if (parts.some(({ kind }) => kind === 'substitution')) return 'command';
  return parts.every(({ kind }) => kind === 'text' || kind === 'placeholder') ? 'literal' : 'variables';
}

/** Expands the value of `NAME=value`. A placeholder in literal text is kept, as it asks the reader for the whole value. */
function* expandAssignment(word: Word, context: CommandContext, expander: Expander): Task<SourceText> {
  const name = getAssignedName(word)!;
  const isAppended = getUnquotedText(word)[name.length] === '+';
  if (isAppended || UNSUPPORTED_VARIABLES.test(name))
    context.rejectUnsupported(`the assignment ${name}${isAppended ? '+' : ''}=`, word.line);
  if (isAppended) return createSourceText(createVariableMarker(name), word.line);
  const isLiteral = getValueOrigin(word) === 'literal';
  const pieces: (SourceText | string)[] = [];
  for (const part of word.parts)
    pieces.push(
      isLiteral && part.kind === 'placeholder' ? `<${part.name}>` : yield* expander.expandToText([part]),
    );
  const value = sliceText(joinText(pieces), name.length + 1);
  assertValueLength(value.text.length, word.line);
  return value;
}

function* assignVariables(
  words: Word[],
  isExport: boolean,
  context: CommandContext,
  expander: Expander,
): Task<CommandResult> {
  const { state, host } = context;
  for (const word of words) {
    const name = getAssignedName(word);
    const declaredName = name ?? getLiteralPrefix(word);
    if (!/^[A-Za-z_]\w*$/.test(declaredName)) return context.rejectUnsupported(`export ${declaredName}`);
    state.isExported.set(declaredName, isExport || Boolean(state.isExported.get(declaredName)));
    if (!name) continue;
    let isAssigned = false;
    try {
      const value = yield* expandAssignment(word, context, expander);
      if (expander.lastSubstitution?.error && !context.analysis) break;
      host.variables.assign(name, value, getValueOrigin(word), word.line);
      isAssigned = true;
    } finally {
      if (!isAssigned) host.variables.unset(name);
    }
  }
  const { status, error } = expander.lastSubstitution ?? {};
  return { output: '', status: isExport && !error ? 0 : status, error };
}

/** In `TOKEN=abc curl -H "Authorization: $TOKEN"`, the shell expands `$TOKEN` before the assignment takes effect. */
function checkPrefixAssignments(
  assignments: Word[],
  args: Word[],
  { state, host, defects }: CommandContext,
): void {
  const ineffective = assignments
    .map((word) => getAssignedName(word)!)
    .filter((name) => !state.isExported.has(name) && !host.variables.isInherited(name))
    .find((name) =>
      args.some(({ parts }) => parts.some((part) => part.kind === 'variable' && part.name === name)),
    );
  if (!ineffective) return;
  const { end, line } = assignments.at(-1)!;
  const reason = `The shell expands $${ineffective} before it applies the assignment in front of the command.`;
  defects.push({ line, reason, edits: [createInsertion(end, ';')] });
}

function* runSimpleCommand(
  context: CommandContext,
  expander: Expander,
  isSubshell: boolean,
): Task<CommandResult> {
  const { words } = context.command;
  const nameIndex = words.findIndex((word) => !getAssignedName(word));
  const nameWord = words[nameIndex];
  const name = nameWord && getLiteralPrefix(nameWord);
  if (!nameWord || /^(export|local|readonly)$/.test(name!)) {
    context.rejectDefects();
    if (isSubshell && words.length > 0)
      return context.rejectUnsupported('an assignment in a pipeline or inside $(…)');
    return yield* assignVariables(words.slice(nameIndex + 1), name === 'export', context, expander);
  }

  const program = isCurlWord(nameWord) ? runCurl : PROGRAMS.get(name!);
  // Static analysis also finds curl after a keyword or a wrapper, as in `do curl` or `sudo curl`.
  const wrappedIndex = program || !context.analysis ? -1 : words.findIndex(isCurlWord);
  const argumentWords = words.slice(Math.max(nameIndex, wrappedIndex) + 1);
  if (!program) {
    context.rejectDefects();
    context.rejectUnsupported(`the command "${name || '$…'}"`);
    context.analysis!.isUnknown = wrappedIndex < 0;
  }
  const assignments = words.slice(0, nameIndex);
  checkPrefixAssignments(assignments, argumentWords, context);
  if (assignments.length > 0 && context.defects.length > context.command.defects.length)
    context.rejectDefects();
  const args: Argument[] = [];
  for (const word of argumentWords)
    for (const argument of yield* expander.expandToArguments(word)) args.push(argument);
  for (const word of assignments)
    context.environment.set(getAssignedName(word)!, (yield* expandAssignment(word, context, expander)).text);

  const run = wrappedIndex < 0 ? program : runCurl;
  // curl adds defects of its own, so that one fix corrects them all.
  if (run !== runCurl) context.rejectDefects();
  const result = run?.(args, context) ?? UNKNOWN_OUTPUT;
  return 'output' in result ? result : yield* result;
}

/** Where standard output and standard error go: the name of a file, or `undefined` for the command's caller. */
interface Destinations {
  stdout?: string;
  stderr?: string;
}

function* applyRedirections(context: CommandContext, expander: Expander): Task<Destinations> {
  const { input, redirections } = context.command;
  const destinations: Destinations = { stderr: '/dev/stderr' };
  if (input) context.input = { content: yield* expander.expandToText(input) };
  for (const { operator, target } of redirections) {
    const name = (yield* expander.expandToText(target.parts)).text;
    if (operator === '<') context.input = { content: context.readFiles([name]) };
    else if (operator === '2>&' && name === '1') destinations.stderr = destinations.stdout;
    else if (/^1?>&$/.test(operator) && name === '2') destinations.stdout = destinations.stderr;
    else if (!/^[12&]?>>?$/.test(operator) || !name || name === '/dev/stdout')
      context.rejectUnsupported(`the redirection ${operator}${name}`);
    else {
      context.writeFile(name, '', operator.endsWith('>>'));
      if (/^[2&]/.test(operator)) destinations.stderr = name;
      if (!operator.startsWith('2')) destinations.stdout = name;
    }
  }
  return destinations;
}

function* runCommand(
  command: Command,
  script: ScriptContext,
  input: InputStream,
  isSubshell: boolean,
): Task<CommandResult> {
  const context = new CommandContext(script, command, input);
  if (!isSupportedSyntax(command)) rejectSyntaxErrors(context);
  const expander = new Expander(context, function* (commands) {
    const [first] = commands;
    const isFileRead =
      commands.length === 1 && first!.words.length === 0 && first!.redirections[0]?.operator === '<';
    if (!isFileRead) return yield* runCommands(commands, script, input, true);
    const name = yield* expander.expandToText(first!.redirections[0]!.target.parts);
    return { output: context.readFiles([name.text]) };
  });
  const { stdout, stderr } = yield* applyRedirections(context, expander);
  const result = command.group
    ? yield* runCommands(command.group, script, context.input, isSubshell)
    : yield* runSimpleCommand(context, expander, isSubshell);
  if (context.analysis) script.analyses!.push(context.analysis);

  const output = result.writesStderr && stdout === stderr ? createVariableMarker() : result.output;
  if (stdout === undefined) return { ...result, output };
  context.writeFile(stdout, output, true);
  return { ...result, output: '' };
}

function* runPipeline(
  commands: Command[],
  script: ScriptContext,
  input: InputStream,
  isSubshell: boolean,
): Task<CommandResult> {
  let result = yield* runCommand(commands[0]!, script, input, isSubshell || commands.length > 1);
  for (const command of commands.slice(1)) {
    // bash would ignore this error, and run the next command on partial output.
    if (result.error && !script.analyses) throw result.error;
    const { status } = result;
    const content = joinText([createSourceText('', command.line), result.output]);
    result = { ...(yield* runCommand(command, script, { content }, true)), isExit: false };
    if (script.state.options.has('pipefail')) result.status ||= status;
  }
  return result;
}

/** Runs `commands` until one fails with an error that no `||` handles. */
function* runCommands(
  commands: Command[],
  script: ScriptContext,
  input: InputStream,
  isSubshell: boolean,
): Task<CommandResult> {
  const { state, analyses } = script;
  const outputs: (SourceText | string)[] = [];
  let result: CommandResult = { output: '' };
  let operator = '\n';
  let start = 0;
  let outputLength = 0;
  for (const [index, { separator, line }] of commands.entries()) {
    if (separator === '|' && index < commands.length - 1) continue;
    const isSkipped = !analyses && (result.status ? operator === '&&' : operator === '||');
    // A syntax error counts in a branch that is not taken too.
    if (isSkipped)
      for (const command of commands.slice(start, index + 1))
        rejectSyntaxErrors(new CommandContext(script, command, {}));
    else {
      result = yield* runPipeline(commands.slice(start, index + 1), script, input, isSubshell);
      state.lastStatus = result.status ?? 0;
      outputs.push(result.output);
      outputLength += (typeof result.output === 'string' ? result.output : result.output.text).length;
      assertValueLength(outputLength, line);
    }
    start = index + 1;
    operator = separator;
    const isHandled = separator === '&&' || separator === '||';
    const exitsOnStatus = state.options.has('errexit') && !isSkipped && !isSubshell;
    const hasFailed = !isHandled && (result.error || (result.status && exitsOnStatus));
    if (!analyses && (result.isExit || hasFailed)) break;
  }
  return { ...result, output: joinText(outputs) };
}

/**
 * Interprets a shell block with no shell, and returns what it prints. It throws a `ScriptError` for the first command
 * that fails or that it does not support. With `analyses`, it records those there, and visits every command.
 */
export function* interpretScript(
  block: SourceText,
  host: ShellHost,
  state: ShellState,
  analyses?: CommandAnalysis[],
): Task<string> {
  const { source, commands } = parseScript(block);
  const { output, error } = yield* runCommands(commands, { host, state, source, analyses }, {}, false);
  if (error && !analyses) throw error;
  return joinText([output]).text;
}
