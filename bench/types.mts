import type { Doc } from '../src/content/types.ts';
import type { Site } from '../src/site/types.ts';

export type { Doc, Site };
export type Operation = Site['reference']['models'][number]['operations'][number];

export type Variant = 'plain' | 'components' | 'realistic';

/** The example site at one size and in one variant, from which each tool's site is generated. */
export interface Example {
  directory: string;
  size: number;
  variant: Variant;
  site: Site;
  /** The guide that is opened and edited. It is the first page of the journey. */
  guide: Doc;
  /** The journey is a chain of links through these guides to `operation`. */
  journeyGuides: Doc[];
  operation: Operation;
}

/** A documentation generator under measurement. Paths of files are relative to the site's directory. */
export interface Tool {
  label: string;
  outputDirectory: string;
  variants: Variant[];
  /** The parts that apply to the tool. By default, all. */
  parts?: string[];
  maxSize?: number;
  writeSite(directory: string, example: Example): void | Promise<void>;
  createCommand(...args: string[]): string[];
  /** Commands that precede the first build, and count towards its time. */
  listGenerateCommands?(): string[][];
  /** Arguments after `build`. */
  buildArguments?: string[];
  createDevelopCommand?(port: number): string[];
  getSourceFile(doc: Doc, example: Example): string;
  /** Relative to `outputDirectory`. By default, index.html under the doc's path. */
  getHtmlFile?(doc: Doc): string;
  getDocPath(doc: Doc): string;
  getOperationPath(operation: Operation): string;
}

/** The input of a part: one measurement of one tool on one site. */
export interface Job {
  tool: Tool;
  example: Example;
  directory: string;
  logFile: string;
  timeoutSeconds: number;
  lighthouseRuns: number;
}
