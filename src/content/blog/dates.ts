import { frontMatterSchema } from '../front-matter-schema';
import type { Locale } from '../types';
import type { BlogPost } from './types';

/** `2021-4-15` in ISO form, if there is such a day. */
export const parseDay = (day: string): string | undefined => frontMatterSchema.shape.date.safeParse(day).data;

const LABELS = {
  full: { year: 'numeric', month: 'long', day: 'numeric' },
  year: { year: 'numeric' },
  day: { month: 'long', day: 'numeric' },
} as const;

function createDateFormat(
  { name, calendar }: Locale,
  fields: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat(name, { ...fields, calendar, timeZone: 'UTC' });
  } catch {
    // Intl rejects some names that work well as a directory and a URL prefix.
    return new Intl.DateTimeFormat('en', { ...fields, timeZone: 'UTC' });
  }
}

/** Dates are formatted in the build: a browser's own locale data may differ, which would break hydration. */
export function createDateFormatter(locale: Locale): (date: string) => BlogPost['dateLabels'] {
  const full = createDateFormat(locale, LABELS.full);
  const year = createDateFormat(locale, LABELS.year);
  const day = createDateFormat(locale, LABELS.day);
  return (date) => {
    const time = new Date(date);
    return { full: full.format(time), year: year.format(time), day: day.format(time) };
  };
}
