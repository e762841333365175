/** Tabs with this `groupId` follow the language that a reader chose for the reference's samples. */
export const SAMPLES_GROUP = 'sample-language';

/** `Python (urllib)` is Python. */
export const getSampleLanguage = (label: string): string => label.replace(/ \(.*/s, '');
