import { useEffect, useState, useSyncExternalStore } from 'react';
import { subscribeToStorage, STORAGE_KEYS, writeStoredValue } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import { getSampleLanguage, SAMPLES_GROUP } from '../../markdown/shared/samples';

/** Called for every tab selection on the page, since tabs with a query parameter must follow their group too. */
const listeners = new Set<(groupId: string, value: string) => void>();

function setParameter(name: string, value: string): void {
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  history.replaceState(history.state, '', url);
}

/** The selected one of `values`, if any: from the query string, else from the group's stored value. */
export function useTabChoice(
  values: string[],
  groupId?: string,
  parameter?: string,
): [string | undefined, (value: string) => void] {
  const isLanguage = groupId === SAMPLES_GROUP;
  const key = isLanguage ? STORAGE_KEYS.sampleLanguage : groupId && STORAGE_KEYS.tabGroup(groupId);
  const rawStored = useStoredValue(key);
  const stored = isLanguage && rawStored ? getSampleLanguage(rawStored) : rawStored;
  const query = useSyncExternalStore(
    subscribeToStorage,
    () => location.search,
    () => '',
  );
  const [choice, setChoice] = useState<string>();
  const fromQuery = parameter && new URLSearchParams(query).get(parameter);
  const requested = [fromQuery, stored].find((value): value is string => values.includes(value as string));
  // Kept in state, so that the selection stays when the group changes to a value that these tabs lack.
  if (requested !== undefined && requested !== choice) setChoice(requested);

  useEffect(() => {
    const listener = (group: string, value: string): void => {
      if (parameter && group === groupId) setParameter(parameter, value);
    };
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, [groupId, parameter]);

  function selectValue(value: string): void {
    if (groupId) listeners.forEach((listener) => listener(groupId, value));
    else if (parameter) setParameter(parameter, value);
    if (key) writeStoredValue(key, value);
    setChoice(value);
  }
  return [choice, selectValue];
}
