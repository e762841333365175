import type { ReactElement } from 'react';
import { useFrame } from '../../browser/layout-data';

/** Formats in UTC, so that every reader sees the same day. Node's text may still differ from a browser's. */
export function FormattedDate({ date }: { date: string }): ReactElement {
  const { htmlLang, calendar } = useFrame().locale;
  return (
    <time dateTime={date} suppressHydrationWarning>
      {new Date(date).toLocaleDateString(htmlLang, { dateStyle: 'long', timeZone: 'UTC', calendar })}
    </time>
  );
}
