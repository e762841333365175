import { z } from 'zod';
import { createWarning, type Problem } from '../../support/problem';
import type { SiteFiles } from '../../support/site-files';

export const PASSES_FILE = 'content/verified.json';

const passesSchema = z.record(z.string(), z.object({ passed: z.iso.datetime(), steps: z.string() }));

/** For each guide's file, when it last passed, and the digest that its steps had then. */
export type PassRecords = z.output<typeof passesSchema>;

export function readPasses(files: SiteFiles): { passes: PassRecords; problems: Problem[] } {
  try {
    return {
      passes: files.has(PASSES_FILE) ? passesSchema.parse(JSON.parse(files.text(PASSES_FILE))) : {},
      problems: [],
    };
  } catch {
    const message =
      'This is not a record of passed guides, so none is marked. Run "refbook verify --save" again.';
    return { passes: {}, problems: [createWarning({ file: PASSES_FILE, line: 1 }, message)] };
  }
}
