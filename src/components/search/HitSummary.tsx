import type { ReactElement } from 'react';
import { useText, type Translate } from '../../browser/layout-data';
import type { Highlighted, SearchHit, SearchKind } from '../../search/shared/types';
import { MethodBadge } from '../layout/MethodBadge';
import * as styles from './HitSummary.module.css';

export const getKindLabels = (t: Translate): Record<SearchKind, string> => ({
  guide: t('Guides'),
  api: t('API'),
  changelog: t('Changelog'),
  blog: t('Blog'),
});

function HighlightedText({ text }: { text: Highlighted }): ReactElement {
  return <>{text.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}</>;
}

/** Formats a hit's kind, its categories and, for a section, its page. */
export function formatBreadcrumbs({ kind, trail, title, heading }: SearchHit, t: Translate): string {
  const crumbs = [kind && getKindLabels(t)[kind], ...trail, heading && title.join('')];
  return [...new Set(crumbs)].filter(Boolean).join(' › ');
}

/** The content of a result's link, in the modal and on the search page. */
export function HitSummary({ hit, isQuotation }: { hit: SearchHit; isQuotation?: boolean }): ReactElement {
  const Excerpt = isQuotation ? 'blockquote' : 'div';
  return (
    <div className={styles.summary}>
      <div className={styles.name}>
        {hit.method && <MethodBadge method={hit.method} />}
        <span className={styles.title}>
          <HighlightedText text={hit.heading ?? hit.title} />
        </span>
        {hit.endpoint && (
          <span className={styles.endpoint} dir="ltr">
            <HighlightedText text={hit.endpoint} />
          </span>
        )}
      </div>
      <div className={styles.crumbs}>{formatBreadcrumbs(hit, useText())}</div>
      {hit.excerpt.some(Boolean) && (
        <Excerpt className={isQuotation ? styles.quotation : styles.excerpt}>
          <HighlightedText text={hit.excerpt} />
        </Excerpt>
      )}
    </div>
  );
}
