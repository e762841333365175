import { withPrefix } from 'gatsby';
import { useEffect, useRef, useState, type ComponentType, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useText } from '../../browser/layout-data';
import { useOnReconnect } from '../../browser/use-online';
import * as styles from './SearchLauncher.module.css';
import type { SearchModalProps } from './SearchModal';
import { useSearchSettings } from './use-search-settings';

/** A placeholder while the modal loads. It is a real input, so no typed, pasted or composed text is lost. */
export function SearchLauncher({ onClose }: { onClose: () => void }): ReactElement {
  const t = useText();
  const settings = useSearchSettings();
  const field = useRef<HTMLInputElement>(null);
  const [opener] = useState(document.activeElement);
  const [Modal, setModal] = useState<ComponentType<SearchModalProps>>();
  const [hasFailed, setFailed] = useState(false);
  const isComposing = useRef(false);

  const loadModal = (): void => {
    if (typeof window === 'undefined') return;
    import('./SearchModal')
      .then(({ loadSearchModal }) => loadSearchModal())
      .then(
        // Synchronous, so that no key event arrives between reading this input and focusing the modal's.
        (loaded) => isComposing.current || flushSync(() => setModal(() => loaded)),
        () => setFailed(true),
      );
  };
  useEffect(loadModal, []);
  useOnReconnect(hasFailed && !Modal && loadModal);

  if (Modal) return <Modal initialQuery={field.current?.value ?? ''} opener={opener} onClose={onClose} />;
  const error = settings.translations?.modal?.errorScreen;
  return (
    <div className={styles.backdrop} onClick={(event) => event.target === event.currentTarget && onClose()}>
      <form className={styles.box} action={withPrefix(settings.pagePath)}>
        <input
          ref={field}
          name="q"
          autoFocus
          autoComplete="off"
          aria-label={t('Search')}
          placeholder={t('Search docs')}
          onChange={loadModal}
          onCompositionStart={() => (isComposing.current = true)}
          onCompositionEnd={() => {
            isComposing.current = false;
            loadModal();
          }}
        />
        {hasFailed && (
          <p role="alert">
            <b>{error?.titleText ?? t('Unable to fetch results')}</b>
            {error?.helpText ?? t('You might want to check your network connection.')}
          </p>
        )}
      </form>
    </div>
  );
}
