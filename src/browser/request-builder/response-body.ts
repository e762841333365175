import { getHeader } from '../../http/headers';
import { getEssence } from '../../http/media-type';
import type { ReceivedResponse } from './types';

/** A `data:` URL has no origin. An SVG at a `blob:` URL could run scripts as this site. */
export const toDataUrl = (body: Blob, type: string): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.readAsDataURL(new Blob([body], { type }));
  });

function getFileName({ headers }: ReceivedResponse): string {
  const disposition = /filename=(?:"([^"]+)"|([^;\s]+))/i.exec(
    getHeader(headers, 'content-disposition') ?? '',
  );
  const extension = /\/([a-z]{3,4})(\+xml)?$/.exec(getEssence(getHeader(headers, 'content-type')))?.[1];
  return disposition?.[1] ?? disposition?.[2] ?? (extension ? `response.${extension}` : 'response');
}

export function saveResponseBody(response: ReceivedResponse): void {
  // With a generic type, the body cannot be opened as a page of this site.
  const href = URL.createObjectURL(new Blob([response.body!], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: getFileName(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
