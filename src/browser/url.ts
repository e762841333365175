import { withPrefix } from 'gatsby';
import { isSitePath } from '../support/shared/url';

export { isSitePath };

/** Encodes a site path and prefixes the base URL. Any other `href` is returned unchanged. */
export const toSiteUrl = (href: string): string =>
  isSitePath(href)
    ? withPrefix(href.replace(/^[^?#]*/, (path) => encodeURI(path).replace(/%25(?=[\da-f]{2})/gi, '%')))
    : href;

/** Unlike `fetch`, it rejects on an error status. */
export async function fetchFile(path: string, cache?: RequestCache): Promise<Response> {
  const response = await fetch(toSiteUrl(path), { cache });
  if (!response.ok) throw new Error(`Loading ${path} failed (${response.status}).`);
  return response;
}
