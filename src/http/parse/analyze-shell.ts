import { createVariableMarker } from '../variables';
import { createShellState, type CommandAnalysis } from './shell/context';
import { runTaskSync, ScriptError, type ShellHost } from './shell/host';
import { interpretScript } from './interpreter';
import { createSourceText, type SourceText } from './source-text';

const MAX_TRACKED_LENGTH = 20_000;
/** A JSON body, options, or a variable with a path. A literal base URL is the writer's own, so its name says more. */
const TRACKED_VALUE = /^\s*[{[]|^-|^\uFDD1[^\uFDD2]*\uFDD2\/./;

/** A host with no files, environment or network. Whatever would come from those is a variable marker. */
function createStaticHost(): ShellHost {
  const values = new Map<string, SourceText>();
  const getValue = (name: string, line?: number): SourceText =>
    values.get(name) ?? createSourceText(createVariableMarker(name), line);
  return {
    variables: {
      find: getValue,
      get: getValue,
      resolvePlaceholder: (name) => `<${name}>`,
      assign(name, value) {
        if (value.text.length < MAX_TRACKED_LENGTH && TRACKED_VALUE.test(value.text)) values.set(name, value);
        else values.delete(name);
      },
      unset: (name) => values.delete(name),
      isInherited: () => false,
    },
    readFile: () => undefined,
    substitute: (text) => text,
    transfer: () => undefined,
    runJq: () => undefined,
    sleep: () => undefined,
  };
}

/** The requests and the problems of each command of `block`, in every branch, without sending anything. */
export function analyzeShell(block: SourceText): CommandAnalysis[] {
  const analyses: CommandAnalysis[] = [];
  try {
    runTaskSync(interpretScript(block, createStaticHost(), createShellState(), analyses));
  } catch (error) {
    // Only the limit on the size of a value ends an analysis.
    if (!(error instanceof ScriptError)) throw error;
    analyses.push({ requests: [], unsupported: [], problem: { line: error.line, message: error.message } });
  }
  return analyses;
}
