import type { PropsWithChildren, ReactElement } from 'react';
import type { Card as CardData } from '../../markdown/types';
import { InlineSvgIcon } from '../layout/Icon';
import { Link } from '../layout/Link';
import { MethodBadge } from '../layout/MethodBadge';
import { Badge } from './Badge';
import * as styles from './CardList.module.css';

export function Cards({ children }: PropsWithChildren): ReactElement {
  return <div className={styles.cards}>{children}</div>;
}

type CardProps = PropsWithChildren<
  Pick<CardData, 'title' | 'method' | 'iconSvg'> & { href?: string; file?: boolean; badge?: string }
>;

/** Only the title is a link, stretched over the card, so the text may contain other links. */
export function Card({ title, href, file, method, iconSvg, badge, children }: CardProps): ReactElement {
  return (
    <div className={styles.card}>
      {iconSvg && (
        <span className={styles.icon}>
          <InlineSvgIcon iconSvg={iconSvg} />
        </span>
      )}
      <div className={styles.title}>
        {href ? (
          <Link href={href} file={file}>
            {title}
          </Link>
        ) : (
          title
        )}
        {badge && <Badge>{badge}</Badge>}
        {method && <MethodBadge method={method} />}
      </div>
      {children && <div className={styles.text}>{children}</div>}
    </div>
  );
}

export function CardList({ cards }: { cards: CardData[] }): ReactElement {
  return (
    <Cards>
      {cards.map(({ description, ...card }, index) => (
        <Card key={index} {...card}>
          {description && <span className={styles.summary}>{description}</span>}
        </Card>
      ))}
    </Cards>
  );
}
