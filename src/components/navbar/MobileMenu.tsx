import { useLayoutEffect, useEffect, useRef, useState, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { useOnDesktop } from '../../browser/use-on-desktop';
import { IconButton } from '../layout/IconButton';
import { Sidebar } from '../sidebar/Sidebar';
import { Logo } from './Logo';
import { MenuList } from './MenuList';
import * as styles from './MobileMenu.module.css';

/** A modal <dialog>, so the browser traps focus, closes it on Escape and restores focus. */
export function MobileMenu({ onClose }: { onClose(): void }): ReactElement {
  const { path, sidebar, layout } = useFrame();
  const t = useText();
  const dialog = useRef<HTMLDialogElement>(null);
  const [initialPath] = useState(path);
  const [showsSidebar, setShowsSidebar] = useState(sidebar !== undefined);
  const closeDialog = (): void => dialog.current?.close();
  useOnDesktop(onClose);
  // The sidebar scrolls to the current page as it mounts, which it cannot do in a dialog that is still closed.
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    setOpen(true);
  }, []);
  useEffect(() => {
    if (path !== initialPath) onClose();
  }, [path, initialPath, onClose]);
  const { tabs = [], left, right } = layout.navbar;
  const items = [...tabs, ...left, ...right].filter(({ isSearch }) => !isSearch);
  return (
    <dialog
      ref={dialog}
      className={styles.menu}
      aria-label={t('Menu')}
      onClose={onClose}
      // A click on the backdrop is reported as one on the dialog itself.
      onClick={({ target }) =>
        (target === dialog.current || (target as Element).closest('a')) && closeDialog()
      }
    >
      <div className={styles.panel}>
        <div className={styles.top}>
          <Logo />
          <IconButton icon="close" label={t('Close navigation bar')} onClick={closeDialog} />
        </div>
        {sidebar && (
          <button type="button" className={styles.back} onClick={() => setShowsSidebar(!showsSidebar)}>
            {showsSidebar ? t('← Back to main menu') : t('In this section →')}
          </button>
        )}
        {showsSidebar ? isOpen && <Sidebar /> : <MenuList className={styles.items} items={items} />}
      </div>
    </dialog>
  );
}
