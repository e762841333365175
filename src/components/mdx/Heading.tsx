import type { ComponentProps, ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import * as styles from './Heading.module.css';
import type { Components } from './render-tree';

/** The link is a sibling of the heading, so it is not part of the heading's accessible name. */
const withAnchor = (Tag: 'h2' | 'h3' | 'h4' | 'h5' | 'h6') =>
  function Heading(props: ComponentProps<'h2'>): ReactElement {
    const t = useText();
    if (!props.id) return <Tag {...props} />;
    return (
      <div className={styles.heading} data-heading={Tag}>
        <Tag {...props} />
        <a href={`#${props.id}`} aria-label={t('Link to this section')} aria-describedby={props.id} />
      </div>
    );
  };

export const headingComponents: Components = Object.fromEntries(
  (['h2', 'h3', 'h4', 'h5', 'h6'] as const).map((tag) => [tag, withAnchor(tag)]),
);
