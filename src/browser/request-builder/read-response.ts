import { getHeader } from '../../http/headers';
import { createTextDecoder, isTextMediaType } from '../../http/media-type';
import type { TransportResponse } from './transport';
import type { ReceivedResponse } from './types';

/** A longer body is neither validated nor searched for ids. */
export const MAX_TEXT_LENGTH = 5_000_000;
export const MAX_MEGABYTES = 500;

const isBinary = (text: string, contentType: string): boolean =>
  text.includes('\0') || (text.includes('\ufffd') && !isTextMediaType(contentType));

/** Reads the body as a stream, and calls `onProgress` after each chunk. */
export async function readResponse(
  response: TransportResponse,
  { startTime, signal }: { startTime: number; signal: AbortSignal },
  onProgress: (received: ReceivedResponse) => void,
): Promise<ReceivedResponse> {
  const { status, statusText = '', headers, redirectUrl } = response;
  const contentType = getHeader(headers, 'content-type') ?? '';
  const decoder = createTextDecoder(contentType);
  const chunks: BlobPart[] = [];
  let size = 0;
  let isTextComplete = true;
  let text = decoder && '';

  function appendText(chunk?: Uint8Array): void {
    if (text === undefined) return;
    isTextComplete = text.length < MAX_TEXT_LENGTH;
    const decoded = isTextComplete ? decoder!.decode(chunk, { stream: Boolean(chunk) }) : '';
    text = isBinary(decoded, contentType) ? undefined : text + decoded;
  }

  const createSnapshot = (state: ReceivedResponse['state']): ReceivedResponse => ({
    kind: 'response',
    state,
    status,
    statusText,
    headers,
    redirectUrl,
    size,
    text,
    isTextComplete,
    milliseconds: Math.round(performance.now() - startTime),
    body: state === 'streaming' ? undefined : new Blob(chunks),
  });

  const reader = new Response(response.body as BodyInit | null).body?.getReader();
  try {
    while (reader) {
      onProgress(createSnapshot('streaming'));
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(new Blob([value]));
      size += value.length;
      appendText(value);
      if (size > MAX_MEGABYTES * 1e6) return await reader.cancel().then(() => createSnapshot('tooLarge'));
    }
  } catch {
    return createSnapshot(signal.aborted ? 'aborted' : 'truncated');
  }
  appendText();
  return createSnapshot('complete');
}
