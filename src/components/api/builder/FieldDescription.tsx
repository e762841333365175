import type { ReactElement, ReactNode } from 'react';
import * as styles from './RequestBuilder.module.css';

/** Splits after the first sentence or paragraph. */
export function splitDescription(text: string): { summary: string; details: string } {
  const end = text.search(/(?<=[.!?])(?<!\b(?:e\.g|i\.e)\.) (?=[\p{Lu}`])|(?<=。)|\n|$/u);
  return { summary: text.slice(0, end), details: text.slice(end).trim() };
}

/** In the rules file, a description is plain text with its code in backticks. */
export const renderCodeSpans = (text: string): ReactNode[] =>
  text.split(/`([^`]+)`/).map((piece, index) => (index % 2 ? <code key={index}>{piece}</code> : piece));

/** A longer description shows its first sentence, and opens to the rest. */
const MAX_EXPANDED_LENGTH = 160;

export function FieldDescription({ id, text }: { id?: string; text?: string }): ReactElement | null {
  if (!text) return null;
  const { summary, details } = splitDescription(text);
  if (!details || text.length <= MAX_EXPANDED_LENGTH)
    return (
      <div id={id} className={styles.description} dir="auto">
        {renderCodeSpans(text.replaceAll('\n', ' '))}
      </div>
    );
  return (
    <details className={styles.description} dir="auto">
      <summary id={id}>{renderCodeSpans(summary)}</summary>
      {details.split('\n').map((paragraph, index) => (
        <p key={index}>{renderCodeSpans(paragraph)}</p>
      ))}
    </details>
  );
}
