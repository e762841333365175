import { listSteps, type Step } from '../../checks/examples/steps';
import { normalizeLanguageName } from '../../http/codegen/language-names';
import { numberLines } from '../../http/parse/source-text';
import { parseFenceOptions } from '../../markdown/code/fence-options';
import type { CodeSource } from '../../markdown/types';
import { hasRole } from '../shared/expectation';

/** One or more blocks of a language that `--run` names. Its location and options are those of its first block. */
export interface Program extends Step {
  /** As the fence spells it. */
  language: string;
  command: string;
  blocks: CodeSource[];
  /** How many of the guide's shell and `http` steps precede it. */
  stepCount: number;
}

/** The programs of a page. `commands` are by normalized language name. A `verify=continue` block joins the previous one. */
export function listPrograms(blocks: CodeSource[], commands = new Map<string, string>()): Program[] {
  const programs: Program[] = [];
  for (const [index, block] of blocks.entries()) {
    const { file, line, language, isHidden } = block;
    const name = normalizeLanguageName(language);
    const command = commands.get(name);
    if (!command || isHidden) continue;
    const step: Step = {
      file,
      line,
      kind: 'program',
      code: numberLines(block.code, line + 1),
      options: parseFenceOptions(block.meta),
    };
    const stepCount = listSteps(blocks.slice(0, index)).length;
    const isContinued = hasRole(step, 'continue') && !hasRole(step, 'skip');
    const previousIndex = programs.findLastIndex(
      (other) => normalizeLanguageName(other.language) === name && !hasRole(other, 'skip'),
    );
    const [previous] = isContinued && previousIndex >= 0 ? programs.splice(previousIndex, 1) : [];
    programs.push(
      previous
        ? { ...previous, stepCount, blocks: [...previous.blocks, block] }
        : { ...step, language, command, stepCount, blocks: [block] },
    );
  }
  return programs;
}

/** `steps` and `programs` in the order of the page. */
export const interleavePrograms = (steps: Step[], programs: Program[]): Step[] =>
  [...steps, undefined].flatMap((step, index) => [
    ...programs.filter(({ stepCount }) => stepCount === index),
    ...(step ? [step] : []),
  ]);

export const isProgram = (step: Step): step is Program => step.kind === 'program';
