import { CALLBACK_CHANNEL } from '../../openapi/shared/builder-rules';

const POLL_MS = 400;

/** Browsers allow a new window only during a click, so it opens blank, before its URL is known. */
export function openProviderWindow(): Window | null {
  return window.open('', '_blank', 'popup,width=520,height=720');
}

/**
 * Waits for the callback page to post `state`. A closed window does not end the wait: with a
 * Cross-Origin-Opener-Policy, the provider's window appears closed but its response still arrives.
 */
export function waitForCallback(
  popup: Window,
  { url, state, signal }: { url: URL; state: string; signal: AbortSignal },
  onEvent: (event: 'closed' | 'stateMismatch') => void,
): Promise<URLSearchParams> {
  signal.throwIfAborted();
  const channel = new BroadcastChannel(CALLBACK_CHANNEL);
  let hasStateMismatch = false;
  const timer = setInterval(() => {
    if (!popup.closed) return;
    clearInterval(timer);
    onEvent(hasStateMismatch ? 'stateMismatch' : 'closed');
  }, POLL_MS);
  if (!popup.closed) {
    popup.location.replace(url);
    // Otherwise the provider's page could navigate this tab.
    popup.opener = null;
  }
  return new Promise<URLSearchParams>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    channel.onmessage = ({ origin, data }: MessageEvent<unknown>) => {
      if (origin !== location.origin || typeof data !== 'string') return;
      const query = new URLSearchParams(data);
      // Another tab may be signing in too.
      if (query.get('state') === state) return resolve(query);
      hasStateMismatch = true;
      // The message can arrive after its window was seen to close.
      if (popup.closed) onEvent('stateMismatch');
    };
  }).finally(() => {
    clearInterval(timer);
    channel.close();
  });
}
