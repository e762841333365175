import type { Plugin } from 'unified';
import type { VFile } from 'vfile';
import type { Product } from '../config/settings';
import type { ParsedFile } from './intermediate-tree';
import type { TreeProps } from './shared/tree';
import type { IncludedFile } from './types';

/** What the steps that read one file share. They fill in the `ParsedFile`. */
export interface FileContext extends ParsedFile {
  source: string;
  /** A `.md` file. */
  isLenient: boolean;
  product?: Product;
  hasMath: boolean;
  /** Maths is off and a plugin of the site's reads formulas, so we leave them alone. */
  hasMathPlugin: boolean;
  hasPlugins: boolean;
  /** The site's components that need no import. */
  components: string[];
  included: Record<string, IncludedFile>;
  checkOnly: boolean;
  /** The value of `props`, if this is a partial and they are all literal. */
  literalProps?: TreeProps;
}

export const getFileContext = (file: VFile): FileContext => file.data.refbook as FileContext;

/** A plugin that works on the file's intermediate tree. */
export const createIntermediateStep =
  (run: (context: FileContext) => void | Promise<void>): Plugin =>
  () =>
  (_tree, file) =>
    run(getFileContext(file));

export function reportProblem(
  { file, problems }: FileContext,
  line: number,
  message: string,
  isWarning = false,
): void {
  problems.push({ severity: isWarning ? 'warning' : 'error', file, line, message });
}

/** For what a `.md` file may hold and a `.mdx` file may not. */
export function reportMdxProblem(context: FileContext, line: number, message: string): void {
  if (!context.isLenient) reportProblem(context, line, message);
}
