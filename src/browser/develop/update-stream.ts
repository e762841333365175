/**
 * Calls `listener` with each event of the stream at `getUrl()`. A browser allows six connections to a host, so a hidden
 * tab closes its stream. `reconnect` opens the stream again, with the current URL.
 */
export function subscribeToUpdates<Update>(
  getUrl: () => string,
  listener: (update: Update) => void,
): { reconnect(): void; unsubscribe(): void } {
  let stream: EventSource | undefined;
  const reconnect = (): void => {
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource(getUrl());
    stream.onmessage = ({ data }: MessageEvent<string>) => listener(JSON.parse(data) as Update);
  };
  reconnect();
  document.addEventListener('visibilitychange', reconnect);
  return {
    reconnect,
    unsubscribe() {
      stream?.close();
      document.removeEventListener('visibilitychange', reconnect);
    },
  };
}
