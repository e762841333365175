import { useEffect } from 'react';
import { pushOverlayEntry } from '../../browser/navigation';

/** Up to this width DocSearch fills the screen, and so looks like a page. */
const FULL_SCREEN = '(max-width: 768px)';

/**
 * On a phone, Back closes the dialog and stays on the page. At any width, the dialog closes when the page changes.
 */
export function useBackToClose(isOpen: boolean, setOpen: (isOpen: boolean) => void): void {
  useEffect(() => {
    if (!isOpen) return;
    const closeDialog = (): void => setOpen(false);
    const leaveEntry = matchMedia(FULL_SCREEN).matches ? pushOverlayEntry() : undefined;
    addEventListener('popstate', closeDialog);
    return () => {
      removeEventListener('popstate', closeDialog);
      leaveEntry?.();
    };
  }, [isOpen, setOpen]);
}
