import { decodeText, hasByteOrderMark } from '../support/decode-text';

export const FORM_MEDIA_TYPE = 'application/x-www-form-urlencoded';
export const MULTIPART_FORM_MEDIA_TYPE = 'multipart/form-data';

/** `text/html` for `Text/HTML; charset=utf-8`. */
export const getEssence = (mediaType = ''): string => mediaType.replace(/;.*/s, '').trim().toLowerCase();

/** Whether the content is one JSON value. JSON sequences such as `application/x-ndjson` are not. */
export const isJsonMediaType = (mediaType?: string): boolean =>
  /^[^/]+\/(.+\+|x-)?json$|^application\/x-amz-json-[\d.]+$/.test(getEssence(mediaType));

export const isFormMediaType = (mediaType?: string): boolean => getEssence(mediaType) === FORM_MEDIA_TYPE;

export const isMultipartMediaType = (mediaType?: string): boolean =>
  getEssence(mediaType).startsWith('multipart/');

/** Whether the content is text that a person can read, which JSON and its sequences are too. */
export const isTextMediaType = (mediaType?: string): boolean =>
  /^text\/|[/+.-](nd|geo)?json|[/+-](xml|yaml|graphql|jwt|sql|javascript|ecmascript|x-www-form-urlencoded)\b/.test(
    getEssence(mediaType),
  );

/** The entry of `content` that describes `mediaType`: an exact match, else `type/*`, else the full wildcard. */
export function selectMediaType<Entry extends { type: string }>(
  content: Entry[],
  mediaType: string,
): Entry | undefined {
  const essence = getEssence(mediaType);
  return [essence, essence.replace(/\/.*/, '/*'), '*/*']
    .map((range) => content.find(({ type }) => getEssence(type) === range))
    .find(Boolean);
}

/** A decoder for the `charset` of `mediaType`, by default UTF-8. Returns `undefined` for an unknown `charset`. */
export function createTextDecoder(mediaType = ''): TextDecoder | undefined {
  try {
    return new TextDecoder(/;\s*charset="?([^";\s]+)/i.exec(mediaType)?.[1]);
  } catch {
    return undefined;
  }
}

/** The text of a whole body. The bytes decide between UTF-8 and UTF-16, and a byte-order mark overrides `charset`. */
export function decodeBodyText(body: Uint8Array, mediaType?: string): string {
  const decoder = createTextDecoder(mediaType);
  const isUnicode = !decoder || decoder.encoding.startsWith('utf-') || hasByteOrderMark(body);
  return isUnicode ? decodeText(body) : decoder.decode(body);
}
