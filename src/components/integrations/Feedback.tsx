import { useState, type FormEvent, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import type { Additions } from '../../site/layout/types';
import * as styles from './Integrations.module.css';

type FeedbackProps = NonNullable<Additions['feedback']>;

/** `id` links a comment to the preceding vote, and is not stored. */
type Vote = { id: string; helpful: boolean; comment?: string };

const PAGE_KINDS = ['doc', 'changelog', 'operation', 'tag', 'schema'];

const focusElement = (element: HTMLElement | null): void => element?.focus({ preventScroll: true });

function Question({ url, analytics, needsConsent }: FeedbackProps): ReactElement {
  const { path, locale, version } = useFrame();
  const t = useText();
  const [sentVote, setSentVote] = useState<Vote>();
  const [state, setState] = useState<'sending' | 'failed'>();

  async function submitFeedback(vote: Vote): Promise<void> {
    if (state === 'sending') return;
    setState('sending');
    const body = JSON.stringify({ ...vote, path, locale: locale.name, version });
    const headers = { 'Content-Type': 'application/json' };
    const request = { method: 'POST', headers, body, credentials: 'omit', keepalive: true } as const;
    const isAccepted =
      !url ||
      (await fetch(url, request).then(
        ({ ok }) => ok,
        () => false,
      ));
    setState(isAccepted ? undefined : 'failed');
    if (!isAccepted) return;
    if (analytics && !sentVote)
      window.gtag?.('event', 'page_feedback', {
        helpful: vote.helpful ? 'yes' : 'no',
        page_path: location.pathname,
      });
    setSentVote(vote);
  }

  const sendVote = (helpful: boolean): Promise<void> =>
    submitFeedback({ id: Math.random().toString(36).slice(2), helpful });

  function comment(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (sentVote)
      void submitFeedback({ ...sentVote, comment: String(new FormData(event.currentTarget).get('comment')) });
  }

  return (
    <div
      className={styles.feedback}
      role="group"
      aria-label={t('Was this helpful?')}
      data-waits={needsConsent || undefined}
    >
      {sentVote ? (
        <p key={sentVote.comment} ref={focusElement} tabIndex={-1}>
          {t('Thank you for telling us.')}
        </p>
      ) : (
        <>
          <p>{t('Was this helpful?')}</p>
          <button type="button" onClick={() => sendVote(true)}>
            {t('Yes')}
          </button>
          <button type="button" onClick={() => sendVote(false)}>
            {t('No')}
          </button>
        </>
      )}
      {url && sentVote && sentVote.comment === undefined && (
        <form onSubmit={comment}>
          <label>
            {t('What could be better?')}
            <textarea name="comment" rows={3} maxLength={2000} required />
          </label>
          <button>{t('Send')}</button>
        </form>
      )}
      {state === 'failed' && <p role="alert">{t('That could not be sent. Please try again.')}</p>}
    </div>
  );
}

export function Feedback(props: FeedbackProps): ReactElement | null {
  const { path, kind } = useFrame();
  return PAGE_KINDS.includes(kind) ? <Question key={path} {...props} /> : null;
}
