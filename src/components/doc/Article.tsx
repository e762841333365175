import type { ReactElement, ReactNode } from 'react';
import type { Heading } from '../../markdown/types';
import { WithSlots } from '../layout/Slot';
import * as styles from './Article.module.css';
import { Breadcrumbs } from './Breadcrumbs';
import { Pagination } from './Pagination';
import { TableOfContents } from './TableOfContents';
import { VersionBanner } from './VersionBanner';

/** The text column, with breadcrumbs and pagination. Space for `toc` is always reserved, so the text never shifts. */
export function Article({ toc = [], children }: { toc?: Heading[]; children: ReactNode }): ReactElement {
  return (
    <div className={styles.columns}>
      <div className={styles.text}>
        <VersionBanner />
        <Breadcrumbs />
        <WithSlots>
          <article>{children}</article>
        </WithSlots>
        <Pagination />
      </div>
      <div className={styles.side}>
        <TableOfContents headings={toc} />
      </div>
    </div>
  );
}
