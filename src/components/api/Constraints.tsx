import { Fragment, type ReactElement } from 'react';
import type { Constraint, Note } from '../../openapi/views/types';
import { useText } from '../../browser/layout-data';
import { Description } from './Description';
import * as styles from './Fields.module.css';
import { PageLink } from './PageLink';

const renderCodeValues = (values: string[]): (ReactElement | string)[] =>
  values.flatMap((value, index) => [<code key={index}>{value}</code>, ' ']);

/** `level` is the number of enclosing arrays. */
export function Constraints({
  constraints,
  level,
}: {
  constraints: Constraint[];
  level: number;
}): ReactElement | false {
  const t = useText();
  return (
    constraints.length > 0 && (
      <div className={styles.constraints}>
        {level > 0 && <b>{level > 1 ? t('Each item of level {level}:', { level }) : t('Each item:')} </b>}
        {constraints.map(([label, ...values], index) => (
          <span key={index}>
            {t(label)} {renderCodeValues(values)}
          </span>
        ))}
      </div>
    )
  );
}

/** A longer list starts closed. */
const MAX_EXPANDED_ITEMS = 8;

export function NoteList({ note: { label, items } }: { note: Note }): ReactElement {
  const t = useText();
  return (
    <details className={styles.nested} open={items.length <= MAX_EXPANDED_ITEMS}>
      <summary>
        {t(label)} <small>{items.length}</small>
      </summary>
      <dl className={styles.notes}>
        {items.map(({ name, values, description, url }, index) => (
          <Fragment key={index}>
            <dt>{name ?? renderCodeValues(values)}</dt>
            <dd>
              {name !== undefined && renderCodeValues(values)}
              {url && (
                <PageLink href={url} file>
                  {url}
                </PageLink>
              )}
              <Description tree={description} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </details>
  );
}
