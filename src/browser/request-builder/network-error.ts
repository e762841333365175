import type { Translate } from '../layout-data';

export const TIMEOUT_SECONDS = 60;

export const isLoopback = ({ hostname }: URL): boolean =>
  /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** A browser hides the reason for a network error, so this names the likely causes. */
export function describeNetworkError(error: unknown, url: URL, t: Translate): string {
  if ((error as Error).name === 'TimeoutError')
    return t('There was no answer in {seconds} seconds.', { seconds: TIMEOUT_SECONDS });
  if (!navigator.onLine) return t('You are offline.');
  if (location.protocol === 'https:' && url.protocol === 'http:' && !isLoopback(url))
    return t('A secure page cannot call an http:// address. Use https://, or run the sample in a terminal.');
  return t(
    'No answer could be read from {server}. Either the network cannot reach it, or it does not allow requests from {origin} (CORS). A sample run in a terminal is not subject to CORS.',
    { server: url.origin, origin: location.origin },
  );
}
