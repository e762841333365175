/** Readers' browsers store these, so a key never changes. */
export const STORAGE_KEYS = {
  theme: 'theme',
  announcementDismissed: 'refbook.announcement.dismiss',
  announcementId: 'refbook.announcement.id',
  version: 'refbook.version',
  analyticsConsent: 'refbook.analytics-consent',
  sampleLanguage: 'refbook.sample-language',
  /** In `sessionStorage`, by the key of a history entry. */
  scrollPosition: (entryKey: string): string => `refbook.place.${entryKey}`,
  tabGroup: (group: string): string => `refbook.tab.${group}`,
};

// Values that could not be stored stay in memory until the page unloads.
const unsavedValues = new Map<string, string | null>();
const listeners = new Set<() => void>();
let hasWarned = false;

function warnOnce(error: unknown): void {
  if (!hasWarned)
    console.warn('Browser storage is not available, so your choices will not be remembered.', error);
  hasWarned = true;
}

export function readStoredValue(key: string): string | null {
  if (unsavedValues.has(key)) return unsavedValues.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch (error) {
    warnOnce(error);
    return null;
  }
}

/** `null` deletes the key. */
export function writeStoredValue(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
    unsavedValues.delete(key);
  } catch (error) {
    warnOnce(error);
    unsavedValues.set(key, value);
  }
  listeners.forEach((listener) => listener());
}

/** Calls `listener` after any key changes, in this tab or another. */
export function subscribeToStorage(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
