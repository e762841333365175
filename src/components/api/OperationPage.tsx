import type { ReactElement } from 'react';
import type { ContentView, ExampleView, OperationView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { Link } from '../layout/Link';
import { ApiPage } from './ApiPage';
import { Endpoint } from './Endpoint';
import { ExamplesPanel } from './ExamplesPanel';
import { Exchange } from './Exchange';
import * as styles from './Exchange.module.css';
import { RequestPanel } from './RequestPanel';
import { Section } from './Section';

interface OperationPageProps {
  view: OperationView;
  guides: readonly { title: string; path: string }[];
}

const listExamples = (content: readonly ContentView[] = []): ExampleView[] =>
  content.flatMap(({ examples }) => examples);

export function OperationPage({ view, guides }: OperationPageProps): ReactElement {
  const t = useText();
  const { title, samples, body, responses } = view;
  const aside = (
    <>
      {samples ? (
        <RequestPanel samples={samples} title={title} />
      ) : (
        <ExamplesPanel title={t('Payload')} groups={[{ examples: listExamples(body?.content) }]} />
      )}
      {responses.length > 0 && (
        <ExamplesPanel
          title={t('Response')}
          groups={responses.map(({ status, content }) => ({ status, examples: listExamples(content) }))}
        />
      )}
    </>
  );
  return (
    <ApiPage title={title} intro={<Endpoint view={view} isIncoming={!samples} />} aside={aside}>
      <Exchange view={view} />
      {guides.length > 0 && (
        <Section id="guides" title={t('Used in these guides')}>
          <ul className={styles.guides}>
            {guides.map((guide) => (
              <li key={guide.path}>
                <Link href={guide.path}>{guide.title}</Link>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </ApiPage>
  );
}
