import type { ReactElement } from 'react';
import type { SchemaView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { ApiPage } from './ApiPage';
import { Description } from './Description';
import { ExamplesPanel } from './ExamplesPanel';
import { FieldRow } from './Fields';
import { OperationList } from './OperationList';
import { Section } from './Section';

export function SchemaPage({ view }: { view: SchemaView }): ReactElement {
  const t = useText();
  const { title, description, schema, examples, usedBy } = view;
  return (
    <ApiPage
      title={title}
      intro={<Description tree={description} />}
      aside={<ExamplesPanel title={t('Example')} groups={[{ examples }]} />}
    >
      <Section id="definition" title={t('Schema')}>
        <FieldRow field={schema} />
      </Section>
      {usedBy.length > 0 && (
        <Section id="used-by" title={t('Used by these operations')}>
          <OperationList operations={usedBy} />
        </Section>
      )}
    </ApiPage>
  );
}
