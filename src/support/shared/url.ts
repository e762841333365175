/** Whether `text` is an http or https URL, as opposed to a file name or a site path. */
export const isUrl = (text: string): boolean => /^https?:\/\//i.test(text);

/** Whether `url` has a scheme or a host. */
export const isExternalUrl = (url: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);

/** Whether `href` starts at the site's root. With two slashes it names another host. */
export const isSitePath = (href: string): boolean => /^\/(?!\/)/.test(href);

/** Decodes percent-encoding. Returns `text` unchanged if it is malformed. */
export function safeDecodeUriComponent(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Percent-decodes `url` and normalizes it to NFC, as site paths and file names are. A bare `%` is kept. */
export const decodeUrl = (url: string): string =>
  url.replace(/(%[\da-f]{2})+/gi, safeDecodeUriComponent).normalize();

/** `/a%20b?c#d` is the path `/a b` and the suffix `?c#d`. */
export function splitUrl(url: string): { path: string; suffix: string } {
  const path = url.replace(/[?#].*/s, '');
  return { path: decodeUrl(path), suffix: url.slice(path.length) };
}

/** `/a/b/c` has the parents `/a` and `/a/b`. */
export const listParentPaths = (path: string): string[] =>
  [...path.matchAll(/(?!^)\//g)].map(({ index }) => path.slice(0, index));
