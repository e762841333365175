import type { ReactElement } from 'react';
import type { Tree } from '../../markdown/shared/tree';
import { Prose } from '../mdx/Prose';
import { PageLink } from './PageLink';

export function Description({ tree }: { tree?: Tree | null }): ReactElement | null | undefined {
  return tree && <Prose tree={tree} anchor={PageLink} />;
}
