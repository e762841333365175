import type { ReactElement } from 'react';
import { parseColorChoice, getNextStoredChoice } from '../../browser/color-mode';
import { useFrame, useText } from '../../browser/layout-data';
import { STORAGE_KEYS, writeStoredValue } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import { Icon } from '../layout/Icon';
import { IconButton } from '../layout/IconButton';
import * as styles from './ColorModeToggle.module.css';

/** Renders every icon and CSS shows one, so the icon is correct before hydration. */
export function ColorModeToggle(): ReactElement | null {
  const { colorMode } = useFrame().layout;
  const t = useText();
  const choice = parseColorChoice(useStoredValue(STORAGE_KEYS.theme), colorMode);
  if (colorMode.disableSwitch) return null;
  const mode = { light: t('light mode'), dark: t('dark mode'), system: t('system mode') }[choice];
  return (
    <IconButton
      icon="light"
      className={styles.toggle}
      title={mode}
      label={t('Switch between dark and light mode (currently {mode})', { mode })}
      onClick={() => writeStoredValue(STORAGE_KEYS.theme, getNextStoredChoice(choice, colorMode))}
    >
      <Icon name="dark" />
      <Icon name="system" />
    </IconButton>
  );
}
