import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useText } from '../../browser/layout-data';
import * as styles from './SearchButton.module.css';
import { SearchLauncher } from './SearchLauncher';
import { useBackToClose } from './use-back-to-close';
import { useSearchSettings } from './use-search-settings';

export function SearchButton(): ReactElement {
  const t = useText();
  const customText = useSearchSettings().translations?.button;
  const [isOpen, setOpen] = useState(false);
  const [modifier, setModifier] = useState('Ctrl');
  useBackToClose(isOpen, setOpen);

  useEffect(() => {
    if (/Mac|iP/.test(navigator.platform)) setModifier('⌘');
    const onKeyDown = (event: KeyboardEvent): void => {
      // Safari ends an IME composition before its final keydown, and identifies that event only by this code.
      if (event.isComposing || event.keyCode === 229) return;
      if (event.key === 'Escape') setOpen(false);
      const field = (event.composedPath()[0] ?? document.body) as HTMLElement;
      const isTyping = field.isContentEditable || /^(INPUT|TEXTAREA|SELECT)$/.test(field.tagName);
      const isShortcut =
        event.ctrlKey || event.metaKey ? /^k$/i.test(event.key) : event.key === '/' && !isTyping;
      if (!isShortcut || event.defaultPrevented) return;
      event.preventDefault();
      setOpen((wasOpen) => event.key === '/' || !wasOpen);
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <>
      <button
        type="button"
        className={styles.button}
        aria-label={customText?.buttonAriaLabel}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K /"
        onClick={() => setOpen(true)}
        // The launcher's field takes the focus before the browser types the character, and so receives it.
        onKeyDown={({ key, ctrlKey, metaKey }) =>
          /^[^\s/]$/u.test(key) && !ctrlKey && !metaKey && setOpen(true)
        }
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="m17 17-4-4a6 6 0 1 0-.1.1" />
        </svg>
        <span>{customText?.buttonText ?? t('Search')}</span>
        <kbd aria-hidden="true">{modifier} K</kbd>
      </button>
      {isOpen && createPortal(<SearchLauncher onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
