import type { ReactElement, ReactNode } from 'react';
import { useFallback } from '../../browser/layout-data';
import { Breadcrumbs } from '../doc/Breadcrumbs';
import { PageActions } from '../doc/PageActions';
import { Pagination } from '../doc/Pagination';
import { Slot } from '../layout/Slot';
import * as styles from './ApiPage.module.css';
import { ApiProse } from './ApiRoute';
import { VersionChanges, VersionNotice, VersionSwitcher } from './Versions';

interface ApiPageProps {
  title: string;
  /** Under the title. */
  intro: ReactNode;
  /** The second column. On a phone it comes between `intro` and the rest. */
  aside?: ReactNode;
  children: ReactNode;
}

export function ApiPage({ title, intro, aside, children }: ApiPageProps): ReactElement {
  return (
    <article className={styles.page}>
      <div className={styles.top}>
        <Breadcrumbs />
        <VersionSwitcher />
        <PageActions />
      </div>
      <VersionNotice />
      <Slot name="PageTop" />
      <div className={styles.columns}>
        <div>
          <h1 {...useFallback('text')}>{title}</h1>
          {intro}
        </div>
        {aside && <div className={styles.aside}>{aside}</div>}
        <div>
          <ApiProse />
          <VersionChanges />
          {children}
          <Slot name="PageBottom" />
          <Pagination />
        </div>
      </div>
    </article>
  );
}
