import { Children, isValidElement, type PropsWithChildren, type ReactElement, type ReactNode } from 'react';
import { Link, type LinkProps } from '../layout/Link';
import { Badge } from './Badge';
import * as styles from './Hero.module.css';

export function Button({
  variant,
  href = '#',
  ...rest
}: LinkProps & { variant?: 'primary' | 'secondary' }): ReactElement {
  return <Link className={styles.button} data-variant={variant} href={href} {...rest} />;
}

const isAction = (child: ReactNode): boolean => isValidElement<object>(child) && 'href' in child.props;

export function Hero({
  title,
  tagline,
  badge,
  children,
}: PropsWithChildren<{ title: string; tagline?: string; badge?: string }>): ReactElement {
  const content = Children.toArray(children);
  const aside = content.filter((child) => !isAction(child) && String(child).trim());
  return (
    <div className={styles.hero}>
      <div>
        {badge && <Badge>{badge}</Badge>}
        <h1>{title}</h1>
        {tagline && <p className={styles.tagline}>{tagline}</p>}
        <div className={styles.actions}>{content.filter(isAction)}</div>
      </div>
      {aside.length > 0 && <div className={styles.aside}>{aside}</div>}
    </div>
  );
}
