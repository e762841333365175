import { encodeBytes } from '../../http/bytes';
import { ScriptError } from '../../http/parse/shell/host';
import type { HttpRequest } from '../../http/types';
import { createVariableMarker } from '../../http/variables';
import type { DocumentedValues } from '../../verify/shared/documented-values';
import { GuideShell } from '../../verify/shared/guide-shell';
import { SANDBOX_URL } from '../request-builder/connection';
import type { Guide, GuideStep } from './types';

/** What a step takes from earlier steps, and leaves for later ones. */
export interface StepUsage {
  step: GuideStep;
  /** With a marker for each variable that the step does not set itself. */
  requests: HttpRequest[];
  readVariables: string[];
  assignedVariables: Map<string, string>;
  inputFiles: string[];
  outputFiles: string[];
  /** The values in its documented responses, which a later step may copy. */
  documentedValues: DocumentedValues;
}

export const normalizeFileName = (name: string): string => name.replace(/^\.\//, '');

/** Interprets `step` alone, as a dry run. */
export async function analyzeUsage(step: GuideStep, { apis, baseUrlNames }: Guide): Promise<StepUsage> {
  const requests: HttpRequest[] = [];
  const readVariables = new Set<string>();
  const inputFiles = new Set<string>();
  const shell = new GuideShell({
    apis,
    baseUrlNames,
    getServer: () => new URL(SANDBOX_URL),
    environment: {},
    isDryRun: true,
    reportMissing: (_error, name) => readVariables.add(name),
  });
  try {
    await shell.execute(step, {
      readFile(name) {
        inputFiles.add(normalizeFileName(name));
        return encodeBytes(createVariableMarker());
      },
      transfer: ({ request }) => void requests.push(request),
      runJq: () => undefined,
      sleep: () => undefined,
    });
  } catch (error) {
    // The real run reports it.
    if (!(error instanceof ScriptError)) throw error;
  }
  shell.recordDocumentedResponses(step);
  const outputFiles = [...shell.state.files.keys()];
  return {
    step,
    requests,
    readVariables: [...readVariables],
    assignedVariables: shell.variables.listAssigned(),
    inputFiles: [...inputFiles].filter((name) => !outputFiles.includes(name)),
    outputFiles,
    documentedValues: shell.documentedValues,
  };
}
