import { useState, type ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { useLazy } from '../../browser/use-lazy';
import { Icon } from '../layout/Icon';
import { LoadError } from '../layout/LoadError';
import * as styles from './AgentMenu.module.css';

const loadHelp = () => import('./AgentHelp');

/** A menu that explains how to connect an agent to these docs. */
export function AgentMenu(): ReactElement {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const { value: help, error, retry } = useLazy(loadHelp, isOpen);
  return (
    <details
      className={styles.menu}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
      onBlur={({ currentTarget: menu, relatedTarget }) => {
        if (!menu.contains(relatedTarget) && !menu.matches(':hover')) menu.open = false;
      }}
      onKeyDown={({ key, currentTarget: menu }) => {
        if (key !== 'Escape') return;
        menu.open = false;
        menu.querySelector('summary')?.focus();
      }}
    >
      <summary aria-label={t('Connect your agent')} title={t('Connect your agent')}>
        <Icon name="chevron" />
      </summary>
      <div tabIndex={-1}>
        {error ? <LoadError error={error} onRetry={retry} /> : help && <help.AgentHelp />}
      </div>
    </details>
  );
}
