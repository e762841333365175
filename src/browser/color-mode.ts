import { useEffect } from 'react';
import type { LayoutConfig } from '../site/layout/types';
import { subscribeToStorage, readStoredValue, STORAGE_KEYS } from './storage';

type ColorModeSettings = LayoutConfig['colorMode'];
type ColorChoice = 'light' | 'dark' | 'system';

export const PREFERS_DARK_QUERY = '(prefers-color-scheme: dark)';

/** The color choice when storage has none. */
export const getDefaultColorChoice = (settings: ColorModeSettings): ColorChoice =>
  settings.respectPrefersColorScheme ? 'system' : settings.defaultMode;

export const parseColorChoice = (stored: string | null, settings: ColorModeSettings): ColorChoice =>
  !settings.disableSwitch && (stored === 'light' || stored === 'dark')
    ? stored
    : getDefaultColorChoice(settings);

/** What the toggle stores next. `null` is the system's mode. */
export function getNextStoredChoice(
  choice: ColorChoice,
  settings: ColorModeSettings,
): 'light' | 'dark' | null {
  if (choice === 'light') return 'dark';
  return choice === 'dark' && settings.respectPrefersColorScheme ? null : 'light';
}

/** Synchronizes <html> with storage and `prefers-color-scheme`. An inline script has set it before the first paint. */
export function useColorMode(settings: ColorModeSettings): void {
  useEffect(() => {
    const darkQuery = matchMedia(PREFERS_DARK_QUERY);
    const applyColorMode = (): void => {
      const { dataset } = document.documentElement;
      const choice = parseColorChoice(readStoredValue(STORAGE_KEYS.theme), settings);
      const theme = choice === 'system' ? (darkQuery.matches ? 'dark' : 'light') : choice;
      // Diagrams are rendered again on every write to this attribute.
      if (dataset.theme !== theme) dataset.theme = theme;
      dataset.themeChoice = choice;
    };
    applyColorMode();
    darkQuery.addEventListener('change', applyColorMode);
    const unsubscribe = subscribeToStorage(applyColorMode);
    return () => {
      darkQuery.removeEventListener('change', applyColorMode);
      unsubscribe();
    };
  }, [settings]);
}
