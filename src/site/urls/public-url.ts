import type { Settings } from '../../config/settings';
import { isSitePath } from '../../support/shared/url';

type UrlSettings = Pick<Settings, 'url' | 'baseUrl'>;

/** `/a?b#c` as `/a`, `?b` and `#c`. */
export function splitHref(href: string): { path: string; query: string; hash: string } {
  const [, path = '', query = '', hash = ''] = /^([^?#]*)([^#]*)(.*)$/s.exec(href) ?? [];
  return { path, query, hash };
}

/** Through UTF-8 first, because `encodeURI` throws on half of a surrogate pair. */
const encode = (text: string): string => encodeURI(Buffer.from(text).toString());

/** For a query, a hash or a full URL, in which the writer may have encoded some characters already. */
const encodeUnsafeCharacters = (text: string): string =>
  text.replace(/[^\w!#$%&'()*+,./:;=?@[\]~-]+/g, encode);

/** A site path, perhaps with a query or a hash, as a browser asks for it. A full URL stays what it is. */
export function toPublicHref({ baseUrl }: UrlSettings, href: string): string {
  if (!isSitePath(href)) return encodeUnsafeCharacters(href);
  const { path, query, hash } = splitHref(href);
  return encode(baseUrl + path.slice(1)) + encodeUnsafeCharacters(query + hash);
}

/** With the site's origin too, when the settings give one. */
export function toPublicUrl(settings: UrlSettings, href: string): string {
  const encoded = toPublicHref(settings, href);
  return isSitePath(encoded) ? (settings.url ?? '') + encoded : encoded;
}
