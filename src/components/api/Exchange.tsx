import { Fragment, type ReactElement } from 'react';
import type { ContentView, ExchangeView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { Description } from './Description';
import { Endpoint } from './Endpoint';
import { Example } from './Example';
import * as styles from './Exchange.module.css';
import { FieldRow, Fields } from './Fields';
import { Section } from './Section';

/** `listsAll` is for a callback, whose examples are not in the second column. */
function Content({
  content,
  listsNamed,
  listsAll,
}: {
  content: readonly ContentView[];
  listsNamed?: boolean;
  listsAll: boolean;
}): ReactElement[] {
  const t = useText();
  return content.map(({ types, schema, examples }, index) => (
    <Fragment key={index}>
      {schema ? (
        <FieldRow field={schema} lead={types.join(', ')} />
      ) : (
        <p>
          <code>{types.join(', ')}</code>
        </p>
      )}
      {examples
        .filter(({ label, description, url }) => listsAll || (listsNamed && (label || description || url)))
        .map((example, exampleIndex) => (
          <details key={exampleIndex} className={styles.more}>
            <summary>{example.label ? t('Example: {name}', { name: example.label }) : t('Example')}</summary>
            <Example example={example} />
          </details>
        ))}
    </Fragment>
  ));
}

/** The parameters, body, responses and callbacks of an operation or of a callback. */
export function Exchange({ view }: { view: ExchangeView }): ReactElement {
  const t = useText();
  const { id = '', parameters, body, responses, callbacks } = view;
  const isNested = id !== '';
  const titles: Record<string, string> = {
    path: t('Path parameters'),
    query: t('Query parameters'),
    querystring: t('Query string'),
    header: t('Header parameters'),
    cookie: t('Cookie parameters'),
  };
  const success = responses.find(({ status }) => status.startsWith('2')) ?? responses[0];
  return (
    <>
      {parameters.map(({ in: location, fields }) => (
        <Section
          key={location}
          id={`${id}${location}-parameters`}
          title={titles[location]!}
          isNested={isNested}
        >
          <Fields fields={fields} />
        </Section>
      ))}
      {body && (
        <Section
          id={`${id}request-body`}
          title={t('Request body')}
          note={body.required && t('required')}
          isNested={isNested}
        >
          <div className={styles.body}>
            <Description tree={body.description} />
            <Content content={body.content} listsNamed listsAll={isNested} />
          </div>
        </Section>
      )}
      {success && (
        <Section id={`${id}responses`} title={t('Responses')} isNested={isNested}>
          {responses.map((response) => (
            <div key={response.id} id={response.id} className={styles.response}>
              <a href={`#${response.id}`} data-status={response.status[0]}>
                <code>{response.status}</code> {response.reason}
              </a>
              <Description tree={response.description} />
              {response.headers.length + response.content.length > 0 && (
                <details className={styles.more} open={response === success}>
                  <summary>
                    {response.headers.length
                      ? response.content.length
                        ? t('Headers and body')
                        : t('Headers')
                      : t('Body')}
                  </summary>
                  <Fields fields={response.headers} />
                  <Content content={response.content} listsAll={isNested} />
                </details>
              )}
              {response.links.length > 0 && (
                <details className={styles.more} open={response === success}>
                  <summary>{t('Links')}</summary>
                  <Fields fields={response.links} />
                </details>
              )}
            </div>
          ))}
        </Section>
      )}
      {callbacks.length > 0 && (
        <Section id={`${id}callbacks`} title={t('Callbacks')} isNested={isNested}>
          {callbacks.map((callback) => (
            <div key={callback.id} className={styles.callback}>
              <h3 id={callback.id!.slice(0, -1)}>{callback.title}</h3>
              <Endpoint view={callback} isIncoming />
              <Exchange view={callback} />
            </div>
          ))}
        </Section>
      )}
    </>
  );
}
