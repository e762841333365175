import { expandPathPatterns } from './path-template';

export interface UrlParts {
  /** With `://`, or empty. */
  scheme: string;
  /** Without the `@`. */
  userinfo?: string;
  host: string;
  path: string;
  /** With `?`, or empty. */
  query: string;
}

/** Splits `url` without normalizing it, unlike `URL`, and drops the fragment. It accepts any string. */
export function parseUrlParts(url: string): UrlParts {
  const [, scheme = '', userinfo, host = '', path = '', query = ''] =
    /^([a-z][a-z\d+.-]*:\/\/)?(?:([^/?#@]*)@)?([^/?#]*)([^?#]*)([^#]*)/i.exec(url) ?? [];
  return { scheme, userinfo, host, path, query };
}

/** The origin that a request to `url` connects to, or `undefined` unless `url` is an absolute HTTP or HTTPS URL. */
export function getHttpOrigin(url: string): string | undefined {
  const { scheme, host } = parseUrlParts(url);
  if (!/^https?:/i.test(scheme) || /[@\\\s]/.test(host) || !URL.canParse(scheme + host)) return undefined;
  return new URL(scheme + host).origin;
}

/** `/pets/{petId}` is `/pets/{}`, as a parameter's name is no part of a URL. */
export const stripParameterNames = (path: string): string =>
  expandPathPatterns(path).replace(/\{[^}]*\}/g, '{}');
