import { Fragment, type ReactElement } from 'react';
import type { ExchangeView, Field } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { MethodBadge } from '../layout/MethodBadge';
import { CopyButton } from '../mdx/CopyButton';
import { Description } from './Description';
import * as styles from './Exchange.module.css';
import { Fields } from './Fields';
import { PageLink } from './PageLink';

/** A scheme's type, with its name if another scheme has the same type. */
function summarizeScheme({ name, type, facts: constraints }: Field, all: Field[]): string {
  const hasSameType = all.some((other) => other.type === type && other.name !== name);
  const scopes = constraints?.find(([label]) => label === 'Scopes')?.slice(1) ?? [];
  const details = [...(type && hasSameType ? [name] : []), ...scopes];
  return `${type || name}${details.length ? ` (${details.join(', ')})` : ''}`;
}

/** The endpoint and its authentication. Servers and schemes repeat on every page, so they start collapsed. */
export function Endpoint({ view, isIncoming }: { view: ExchangeView; isIncoming: boolean }): ReactElement {
  const t = useText();
  const { method, path, servers, security, since, externalDocs } = view;
  const requirements = security.map((fields) =>
    fields.map((field) => summarizeScheme(field, security.flat())).join(' + '),
  );
  const summary = [...new Set(requirements)].join(` ${t('or')} `);
  return (
    <>
      <div className={styles.tags}>
        {isIncoming && !view.id && <span>{t('Webhook: the API sends this request to you')}</span>}
        {view.deprecated && <b>{t('Deprecated')}</b>}
        {since && <span>{t('Added in {version}', { version: since })}</span>}
      </div>
      <div className={styles.endpoint}>
        <div dir="ltr">
          <MethodBadge method={method} />
          <code translate="no">{path}</code>
          <CopyButton text={() => path} />
        </div>
        {servers.length > 0 && (
          <details className={styles.row}>
            <summary>
              <b>{t('Servers')}</b> {servers[0]?.name}
              {servers.length > 1 && ` +${servers.length - 1}`}
            </summary>
            <Fields fields={servers} />
          </details>
        )}
        {summary ? (
          <details className={styles.row}>
            <summary>
              <b>{t('Authentication')}</b>{' '}
              {view.isSecurityOptional ? t('Optional: {needed}', { needed: summary }) : summary}
            </summary>
            {security.map((fields, index) => (
              <Fragment key={index}>
                {index > 0 && <p>{t('or')}</p>}
                <Fields fields={fields} />
              </Fragment>
            ))}
          </details>
        ) : (
          !isIncoming && (
            <p className={styles.row}>
              <b>{t('Authentication')}</b> {t('Public: no credentials needed')}
            </p>
          )
        )}
      </div>
      <Description tree={view.description} />
      {externalDocs?.href && (
        <p>
          <PageLink href={externalDocs.href}>{externalDocs.label}</PageLink>
        </p>
      )}
    </>
  );
}
