import { useCallback, useState, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { IconButton } from '../layout/IconButton';
import { Slot } from '../layout/Slot';
import { ColorModeToggle } from './ColorModeToggle';
import { Logo } from './Logo';
import { MobileMenu } from './MobileMenu';
import * as styles from './Navbar.module.css';
import { NavbarRow } from './NavbarRow';
import { useHiddenOnScroll } from './use-hidden-on-scroll';

export function Navbar(): ReactElement {
  const { left, right, tabs, hideOnScroll } = useFrame().layout.navbar;
  const t = useText();
  const isHidden = useHiddenOnScroll(hideOnScroll);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const closeMenu = useCallback(() => setMenuOpen(false), []);
  return (
    <>
      <header className={styles.navbar} data-hidden={isHidden || undefined}>
        <nav aria-label={t('Main')}>
          <NavbarRow
            className={styles.content}
            left={left}
            right={right}
            start={
              <>
                <IconButton
                  icon="menu"
                  className={styles.menuButton}
                  label={t('Toggle navigation bar')}
                  aria-expanded={isMenuOpen}
                  onClick={() => setMenuOpen(true)}
                />
                <Logo />
              </>
            }
          >
            <Slot name="NavbarEnd" />
            <ColorModeToggle />
          </NavbarRow>
          {tabs && <NavbarRow className={styles.tabs} left={tabs} />}
        </nav>
      </header>
      {isMenuOpen && <MobileMenu onClose={closeMenu} />}
    </>
  );
}
