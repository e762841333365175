import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Tree } from '../../markdown/shared/tree';
import { PageBody } from '../mdx/PageBody';
import * as styles from './ApiPage.module.css';

export default function ProseBody({ tree, compiled }: { tree: Tree; compiled?: ReactNode }): ReactElement {
  const container = useRef<HTMLDivElement>(null);
  // After a click from another page, this may arrive later than the scroll to the hash.
  useEffect(() => {
    const target = [...(container.current?.querySelectorAll('[id]') ?? [])].find(
      ({ id }) => `#${encodeURI(id)}` === location.hash,
    );
    if (scrollY === 0) target?.scrollIntoView();
  }, []);
  return (
    <div ref={container} className={styles.prose}>
      <PageBody tree={tree}>{compiled}</PageBody>
    </div>
  );
}
