import type { ReactElement, ReactNode } from 'react';
import { useText } from '../../browser/layout-data';
import { useSearchSettings } from './use-search-settings';

interface ModeSwitchProps {
  isAsking: boolean;
  onChange: (isAsking: boolean) => void;
  children?: ReactNode;
}

/** Its styles are in docsearch.css, which loads with the modal. */
export function ModeSwitch({ isAsking, onChange, children }: ModeSwitchProps): ReactElement {
  const t = useText();
  const hasAssistant = Boolean(useSearchSettings().algolia?.assistantId);
  return (
    <div className="Search-Modes">
      <div role="group" aria-label={t('Search mode')}>
        <button type="button" aria-pressed={!isAsking} onClick={() => onChange(false)}>
          {t('Keywords')}
        </button>
        <button type="button" aria-pressed={isAsking} onClick={() => onChange(true)}>
          {hasAssistant ? t('Ask AI') : t('Ask a question')}
        </button>
      </div>
      {isAsking && !hasAssistant && (
        <p>{t('Answers are quotations from the documentation, not generated text.')}</p>
      )}
      {children}
    </div>
  );
}
