import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../browser/layout-data';
import * as styles from './ApiPage.module.css';

interface SectionProps {
  id: string;
  title: string;
  note?: string | false;
  /** Within a callback, which has a heading of its own. */
  isNested?: boolean;
  children: ReactNode;
}

/** The stylesheet hides "Expand all" where there is nothing to expand. */
export function Section({ id, title, note, isNested, children }: SectionProps): ReactElement {
  const t = useText();
  const section = useRef<HTMLElement>(null);
  const [isExpanded, setExpanded] = useState(false);
  const Heading = isNested ? 'h4' : 'h2';

  // Sections also open one by one, and when the reader comes back to the page.
  useEffect(() => {
    const element = section.current!;
    const syncExpanded = (): void => setExpanded(!element.querySelector('details:not([open])'));
    element.addEventListener('toggle', syncExpanded, true);
    return () => element.removeEventListener('toggle', syncExpanded, true);
  }, []);

  function toggle(): void {
    section.current?.querySelectorAll('details').forEach((details) => (details.open = !isExpanded));
    setExpanded(!isExpanded);
  }

  return (
    <section ref={section} className={styles.section}>
      <div>
        <Heading id={id}>{title}</Heading>
        {note && <b>{note}</b>}
        <button type="button" onClick={toggle}>
          {isExpanded ? t('Collapse all') : t('Expand all')}
        </button>
      </div>
      {children}
    </section>
  );
}
