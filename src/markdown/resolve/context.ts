import type { OutputFile } from '../../support/output-file';
import type { Problem } from '../../support/problem';
import type { UnresolvedLink, Heading, LinkTargets, MarkdownContext, PageLocation } from '../types';

/** One page as it is rendered, and what is found on the way. */
export interface RenderContext extends MarkdownContext {
  location: PageLocation;
  targets: LinkTargets;
  anchors: string[];
  headings: Heading[];
  problems: Problem[];
  unresolvedLinks: UnresolvedLink[];
  operations: Set<string>;
  assets: Map<string, OutputFile>;
  /** Work that fills in elements which are already in the page. */
  pending: Promise<void>[];
}
