import { Fragment, type ReactElement } from 'react';
import type { SpecView } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { Link } from '../layout/Link';
import { ApiPage } from './ApiPage';
import { Description } from './Description';
import { Fields } from './Fields';
import * as styles from './Overview.module.css';
import { PageLink } from './PageLink';
import { Section } from './Section';
import { TagCards } from './TagCards';

function About({ view: { version, downloadPath, links } }: { view: SpecView }): ReactElement {
  const t = useText();
  return (
    <div className={styles.about}>
      <Link href={downloadPath} file download>
        {t('Download the OpenAPI spec')}
      </Link>
      {version && <span>{t('Version {version}', { version })}</span>}
      {links.map(({ kind, label, href }) => (
        <span key={`${kind} ${label}`}>
          {t(kind ?? '')}: {href ? <PageLink href={href}>{label}</PageLink> : label}
        </span>
      ))}
    </div>
  );
}

/** The ids have a prefix because descriptions often have headings with the same words. */
export function SpecPage({ view }: { view: SpecView }): ReactElement {
  const t = useText();
  const { servers, security, groups, schemas } = view;
  return (
    <ApiPage
      title={view.title}
      intro={
        <>
          <About view={view} />
          <Description tree={view.description} />
        </>
      }
    >
      {servers.length > 0 && (
        <Section id="api-servers" title={t('Servers')}>
          <Fields fields={servers} />
        </Section>
      )}
      {security.length > 0 && (
        <Section id="api-authentication" title={t('Authentication')}>
          <Fields fields={security} />
        </Section>
      )}
      {groups.some(({ cards }) => cards.length) && (
        <Section id="api-operations" title={t('Operations')}>
          {groups.map(({ name, cards }, index) => (
            <Fragment key={index}>
              {name && <h3 className={styles.group}>{name}</h3>}
              <TagCards cards={cards} />
            </Fragment>
          ))}
        </Section>
      )}
      {schemas.length > 0 && (
        <Section id="api-schemas" title={t('Schemas')}>
          <ul className={styles.schemas}>
            {schemas.map(({ label, href }) => (
              <li key={href}>
                <PageLink href={href}>{label}</PageLink>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </ApiPage>
  );
}
