import { MDXProvider } from '@mdx-js/react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { useFallback } from '../../browser/layout-data';
import type { Tree } from '../../markdown/shared/tree';
import * as styles from './Prose.module.css';
import { TreeView, usePageComponents } from './TreeView';

/** `children` is the compiled MDX of a page with custom code. Any other page is rendered from `tree`. */
export function PageBody({ tree, children }: { tree: Tree; children?: ReactNode }): ReactElement {
  const components = usePageComponents();
  const language = useFallback('prose');
  if (!children) return <TreeView tree={tree} />;
  return (
    <div className={styles.prose} {...language}>
      <MDXProvider components={components as ComponentProps<typeof MDXProvider>['components']}>
        {children}
      </MDXProvider>
    </div>
  );
}
