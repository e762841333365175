import type { ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import { STORAGE_KEYS, writeStoredValue } from '../../browser/storage';
import { useStoredValue } from '../../browser/use-stored-value';
import { getSampleLanguage } from '../../markdown/shared/samples';
import { Picker } from './Panel';

/** The index of the label that the reader selected on any page, else of one in its language, else 0. */
export function useSampleLanguage(labels: readonly string[]): number {
  const stored = useStoredValue(STORAGE_KEYS.sampleLanguage) ?? '';
  const sameLanguageIndex = labels.findIndex(
    (label) => getSampleLanguage(label) === getSampleLanguage(stored),
  );
  return labels.includes(stored) ? labels.indexOf(stored) : Math.max(sameLanguageIndex, 0);
}

interface LanguagePickerProps {
  labels: readonly string[];
  selected: number;
  onSelect?: () => void;
}

export function LanguagePicker({ labels, selected, onSelect }: LanguagePickerProps): ReactElement {
  const t = useText();
  function select(index: number): void {
    writeStoredValue(STORAGE_KEYS.sampleLanguage, labels[index]!);
    onSelect?.();
  }
  if (labels.length < 2) return <span>{labels[0]}</span>;
  return <Picker label={t('Language')} options={labels} selected={selected} onSelect={select} />;
}
