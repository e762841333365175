import { useState, type ReactElement } from 'react';
import type { ExampleView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { Example } from './Example';
import { Panel, Picker } from './Panel';
import * as styles from './Panel.module.css';

interface ExamplesPanelProps {
  title: string;
  /** A tab for each group that has a `status`. */
  groups: { status?: string; examples: readonly ExampleView[] }[];
}

/** Every example is in the HTML, and all but one are hidden. */
export function ExamplesPanel({ title, groups }: ExamplesPanelProps): ReactElement {
  const t = useText();
  const [[tab, selectedExample], setSelection] = useState([0, 0] as [number, number]);
  const labels = groups[tab]?.examples.map(({ label }) => label) ?? [];
  return (
    <Panel
      title={title}
      tabs={groups.flatMap(({ status }) => status ?? [])}
      selected={tab}
      onSelect={(index) => setSelection([index, 0])}
      actions={
        labels.length === 1 ? (
          <span>{labels[0]}</span>
        ) : (
          <Picker
            label={t('Example')}
            options={labels}
            selected={selectedExample}
            onSelect={(index) => setSelection([tab, index])}
          />
        )
      }
    >
      {groups.map(({ status = '', examples }, index) =>
        (examples.length ? examples : [undefined]).map((example, exampleIndex) => (
          <div
            key={exampleIndex}
            className={styles.item}
            data-label={`${status} ${example?.label ?? ''}`}
            hidden={index !== tab || exampleIndex !== selectedExample}
          >
            {example ? <Example example={example} /> : <p>{t('No example body')}</p>}
          </div>
        )),
      )}
    </Panel>
  );
}
