import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { toSiteUrl } from '../browser/url';
import { useFrame, useText } from '../browser/layout-data';
import { Link } from '../components/layout/Link';
import { NearestPages } from '../components/layout/NearestPages';
import * as styles from '../components/layout/Notice.module.css';
import { WithSlots } from '../components/layout/Slot';

export const query = graphql`
  query NotFoundPage($route: String!) {
    route(id: { eq: $route }) {
      frame
    }
  }
`;

export default function NotFoundTemplate(): ReactElement {
  const { locale, layout } = useFrame();
  const t = useText();
  return (
    <div className={styles.page}>
      <WithSlots>
        <p className={styles.status}>404</p>
        <h1>{t('Page Not Found')}</h1>
        <p>{t('We could not find what you were looking for. It may have moved, so try searching for it.')}</p>
        <form role="search" className={styles.search} action={toSiteUrl(layout.search.pagePath)}>
          <input type="search" name="q" aria-label={t('Search')} placeholder={t('Search docs')} required />
          <button className={styles.action}>{t('Search')}</button>
        </form>
        <Link href={locale.prefix || '/'}>{t('Go to the home page')}</Link>
        <NearestPages />
      </WithSlots>
    </div>
  );
}
