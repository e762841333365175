import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import { WithSlots } from '../layout/Slot';
import * as styles from './BlogPage.module.css';
import { BlogSidebar } from './BlogSidebar';

type BlogPageProps = PropsWithChildren<{ blog: Queries.BlogSidebarFragment; aside?: ReactNode }>;

export function BlogPage({ blog, aside, children }: BlogPageProps): ReactElement {
  return (
    <div className={styles.page}>
      <div className={styles.content}>
        <WithSlots>{children}</WithSlots>
      </div>
      <BlogSidebar blog={blog} className={styles.sidebar} />
      {aside && <div className={styles.aside}>{aside}</div>}
    </div>
  );
}

export function BlogHeader({ title, children }: PropsWithChildren<{ title: string }>): ReactElement {
  return (
    <header className={styles.header}>
      <h1>{title}</h1>
      {children}
    </header>
  );
}
