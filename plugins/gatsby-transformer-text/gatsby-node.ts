import type { GatsbyNode } from 'gatsby';
import { loadHooks } from '../../src/support/load-hooks';

export const shouldOnCreateNode: GatsbyNode['shouldOnCreateNode'] = ({ node }) =>
  node.sourceInstanceName === 'site' && /^\.mdx?$/.test(String(node.ext));

export const onCreateNode = loadHooks<typeof import('./clean-text')>().cleanText;
