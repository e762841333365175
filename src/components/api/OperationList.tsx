import type { ReactElement } from 'react';
import type { OperationLink } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { MethodBadge } from '../layout/MethodBadge';
import * as styles from './Overview.module.css';
import { PageLink } from './PageLink';

export function OperationList({ operations }: { operations: readonly OperationLink[] }): ReactElement {
  const t = useText();
  return (
    <ul className={styles.operations}>
      {operations.map(({ title, method, path, href, deprecated, summary }) => (
        <li key={href}>
          <MethodBadge method={method} />
          <div>
            <PageLink href={href}>{title}</PageLink> {deprecated && <b>{t('deprecated')}</b>}{' '}
            <code dir="ltr">{path}</code>
            {summary && <p>{summary}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}
