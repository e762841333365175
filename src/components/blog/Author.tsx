import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { toSiteUrl } from '../../browser/url';
import { useText } from '../../browser/layout-data';
import { Link } from '../layout/Link';
import * as styles from './Author.module.css';

export const fragment = graphql`
  fragment BlogByline on BlogAuthor {
    name
    title
    url
    imageUrl
    path
  }
`;

export function Author({ name, title, url, imageUrl, path }: Queries.BlogBylineFragment): ReactElement {
  const t = useText();
  const href = path ?? url;
  const label = name ?? t('Author');
  return (
    <div className={styles.author}>
      {imageUrl ? (
        <img src={toSiteUrl(imageUrl)} alt="" width={36} height={36} loading="lazy" />
      ) : (
        <span className={styles.initial} aria-hidden>
          {Array.from(label)[0]}
        </span>
      )}
      <div>
        <div className={styles.name}>{href ? <Link href={href}>{label}</Link> : label}</div>
        {title}
      </div>
    </div>
  );
}
