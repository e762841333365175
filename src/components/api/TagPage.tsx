import type { ReactElement } from 'react';
import type { TagView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { ApiPage } from './ApiPage';
import { Description } from './Description';
import { OperationList } from './OperationList';
import * as styles from './Overview.module.css';
import { PageLink } from './PageLink';
import { Section } from './Section';
import { TagCards } from './TagCards';

export function TagPage({ view }: { view: TagView }): ReactElement {
  const t = useText();
  const { kind, externalDocs: docs } = view;
  const intro = (
    <>
      {(kind ?? docs) && (
        <div className={styles.about}>
          {kind && <span>{t('Kind: {kind}', { kind })}</span>}
          {docs?.href && <PageLink href={docs.href}>{docs.label}</PageLink>}
        </div>
      )}
      <Description tree={view.description} />
    </>
  );
  return (
    <ApiPage title={view.title} intro={intro}>
      {view.tags.length > 0 && <TagCards cards={view.tags} />}
      {view.operations.length > 0 && (
        <Section id="api-operations" title={t('Operations')}>
          <OperationList operations={view.operations} />
        </Section>
      )}
    </ApiPage>
  );
}
