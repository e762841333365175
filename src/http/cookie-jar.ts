import { listHeaderValues } from './headers';
import type { HttpHeader } from './types';

interface Cookie {
  domain: string;
  includesSubdomains: boolean;
  path: string;
  isSecure: boolean;
  /** In seconds since the epoch, or 0 for a session cookie. */
  expires: number;
  name: string;
  value: string;
}

const isLoopback = (hostname: string): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(hostname);

const isSecureContext = ({ protocol, hostname }: URL): boolean =>
  protocol === 'https:' || isLoopback(hostname);

const matchesDomain = ({ domain, includesSubdomains }: Cookie, hostname: string): boolean =>
  hostname === domain || (includesSubdomains && hostname.endsWith(`.${domain}`));

const matchesPath = ({ path }: Cookie, pathname: string): boolean =>
  pathname === path || pathname.startsWith(path.replace(/\/?$/, '/'));

const isExpired = ({ expires }: Cookie): boolean => expires !== 0 && expires <= Date.now() / 1000;

function parseSetCookie(header: string, url: URL): Cookie | undefined {
  const [pair, ...rest] = header
    .split(';')
    .map((piece) => piece.split(/=(.*)/s, 2).map((text) => text.trim()));
  const [name, value] = pair!;
  if (!name || value === undefined) return undefined;
  const attributes = new Map(rest.map(([key = '', text = '']) => [key.toLowerCase(), text]));
  const domain = attributes.get('domain')?.replace(/^\./, '').toLowerCase();
  const path = attributes.get('path');
  const maxAge = attributes.get('max-age');
  const expires = maxAge
    ? Date.now() / 1000 + Number(maxAge)
    : Date.parse(attributes.get('expires') ?? '') / 1000;
  return {
    domain: domain || url.hostname,
    includesSubdomains: Boolean(domain),
    path: path?.startsWith('/') ? path : url.pathname.replace(/[^/]*$/, ''),
    isSecure: attributes.has('secure'),
    expires: Number.isNaN(expires) ? 0 : Math.max(1, Math.floor(expires)),
    name,
    value,
  };
}

/** The cookies of curl's `-b` and `-c`. No cookie library reads and writes curl's file format. */
export class CookieJar {
  /** Oldest first. */
  private cookies: Cookie[];

  /** `file` is in the Netscape format: one cookie a line, with tabs between its seven fields. */
  constructor(file = '') {
    this.cookies = file.split(/\r?\n/).flatMap((line) => {
      const [domain = '', subdomains, path = '/', secure, expires, name, value = ''] = line
        .replace(/^#HttpOnly_/, '')
        .split('\t');
      if (!name || domain.startsWith('#')) return [];
      const flags = { includesSubdomains: subdomains === 'TRUE', isSecure: secure === 'TRUE' };
      return { domain: domain.replace(/^\./, ''), path, expires: Number(expires), name, value, ...flags };
    });
  }

  storeCookies(urlText: string, headers: HttpHeader[]): void {
    const url = new URL(urlText);
    for (const header of listHeaderValues(headers, 'Set-Cookie')) {
      const cookie = parseSetCookie(header, url);
      if (!cookie || !matchesDomain(cookie, url.hostname) || (cookie.isSecure && !isSecureContext(url)))
        continue;
      const isReplaced = ({ name, domain, path }: Cookie): boolean =>
        name === cookie.name && domain === cookie.domain && path === cookie.path;
      this.cookies = [...this.cookies.filter((other) => !isReplaced(other)), cookie];
    }
  }

  /** The value of `Cookie` for a request to `urlText`, in curl's order. */
  getCookieHeader(urlText: string): string {
    if (!URL.canParse(urlText)) return '';
    const url = new URL(urlText);
    return this.cookies
      .filter((cookie) => matchesDomain(cookie, url.hostname) && matchesPath(cookie, url.pathname))
      .filter((cookie) => !isExpired(cookie) && (!cookie.isSecure || isSecureContext(url)))
      .reverse()
      .sort(
        (a, b) =>
          b.path.length - a.path.length || b.domain.length - a.domain.length || b.name.length - a.name.length,
      )
      .map(({ name, value }) => `${name}=${value}`)
      .join('; ');
  }

  toNetscapeFile(): string {
    const formatFlag = (flag: boolean): string => (flag ? 'TRUE' : 'FALSE');
    const lines = this.cookies
      .filter((cookie) => !isExpired(cookie))
      .reverse()
      .map(({ domain, includesSubdomains, path, isSecure, expires, name, value }) =>
        [
          includesSubdomains ? `.${domain}` : domain,
          formatFlag(includesSubdomains),
          path,
          formatFlag(isSecure),
          expires,
          name,
          value,
        ].join('\t'),
      );
    return ['# Netscape HTTP Cookie File', ...lines, ''].join('\n');
  }
}
