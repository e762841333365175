import escapeRegExp from 'lodash/escapeRegExp';
import { NGINX_INCLUDE } from '../../site/urls';
import type { Site } from '../../site/types';
import { toPublicHref, splitHref } from '../../site/urls/public-url';
import { listPublicWildcardRules, type PublicWildcardRule } from '../../site/urls/wildcard-rules';
import { computeDigest } from '../../support/digest';
import { IMMUTABLE_CACHE_CONTROL, listNotFoundDirectories, listRedirectRules } from './rules';

const quoteString = (text: string): string => `"${text.replace(/["\\]/g, '\\$&')}"`;

/** nginx reads `$` in a target as a variable, and has no way to escape it. */
function formatRedirect(href: string): string {
  const { path, query, hash } = splitHref(href.replaceAll('$', '%24'));
  const formatReturn = (args: string): string => `return 301 ${quoteString(path + query + args + hash)};`;
  return query
    ? `if ($args) { ${formatReturn('&$args')} } ${formatReturn('')}`
    : formatReturn('$is_args$args');
}

/** Matches the raw request, because a decoded path in a `Location` header could hold a line break. */
function formatWildcardRule({ prefix, target, keepsRest, skipsTarget }: PublicWildcardRule): string[] {
  const formatIf = (pattern: string, action: string): string =>
    `if ($request_uri ~ ${quoteString(pattern)}) { ${action} }`;
  const { path, query, hash } = splitHref(target.replaceAll('$', '%24'));
  const formatReturn = (newPath: string): string =>
    `return 301 ${quoteString(`${newPath}${query}${query ? '$refbook_args' : '$is_args$args'}${hash}`)};`;
  const start = `^${escapeRegExp(prefix)}`;
  return [
    skipsTarget && formatIf(`^${escapeRegExp(target)}(?:[/?]|$)`, 'return 404;'),
    keepsRest &&
      formatIf(`${start}/[/\\\\]*(?<refbook_rest>[^/\\\\?][^?]*)`, formatReturn(`${path}/\${refbook_rest}`)),
    formatIf(`${start}(?:[/?]|$)`, formatReturn(path || '/')),
  ].filter((line) => line !== false);
}

/** What `try_files` ends with, and the named location that applies wildcard redirects to a path with no file. */
function createFallback(site: Site): { fallback: string; location: string } {
  const rules = listPublicWildcardRules(site).flatMap(formatWildcardRule);
  if (rules.length === 0) return { fallback: '=404', location: '' };
  // One server block can include several sites.
  const name = `@refbook_${computeDigest(site.settings.baseUrl).slice(0, 8)}`;
  const location = `location ${name} {
  absolute_redirect off;
  charset utf-8;
  error_page 404 "\${refbook_missing}404.html";
  expires epoch;
  set $refbook_args "";
  if ($args) { set $refbook_args "&$args"; }
  ${rules.join('\n  ')}
  return 404;
}
`;
  return { fallback: name, location };
}

/** Sets a variable to the directory of the request's `404.html`. Only a capture can hold a base URL with `$`. */
function findNotFoundPage(site: Site): string {
  const directories = listNotFoundDirectories(site).map((directory) =>
    escapeRegExp(site.settings.baseUrl + directory.slice(1)),
  );
  return `if ($uri ~ ${quoteString(`^(?<refbook_missing>${directories.join('|')})`)}) {}\n`;
}

/**
 * `app-<digest>.js`, `static/logo-<digest>.png`, `_refbook/assets/<digest>/a.pdf`: never a page or a Markdown
 * export.
 */
const HASHED = '(?:[^/]*[0-9a-f]{20}\\.(?:js|css)$|(?:static|_refbook)/.*[0-9a-f]{20}[./])';

/** nginx's mime.types lacks these, so a browser would save them instead of showing them. */
const formatExtraTypes = (tryFiles: string): string =>
  `location ~ "\\.(?:md|ya?ml)$" { types { text/markdown md; text/yaml yaml yml; text/html html; } ${tryFiles} }`;

/** For a `server` block whose `root` holds the site at its base URL. Locations match decoded paths. */
export function createNginxInclude(site: Site): string {
  const { settings } = site;
  const base = settings.baseUrl;
  const pattern = escapeRegExp(base);
  const home = toPublicHref(settings, '/');
  const exact = new Map([
    ['/index.html', formatRedirect(home)],
    ...[...listRedirectRules(site)].map(
      ([from, to]) => [from, formatRedirect(toPublicHref(settings, to))] as const,
    ),
    ...[
      ...listNotFoundDirectories(site).map((directory) => `${directory}404.html`),
      '/_redirects',
      '/_headers',
      NGINX_INCLUDE,
    ].map((file) => [file, 'internal;'] as const),
  ]);
  const bareBase =
    base === '/'
      ? ''
      : `location = ${quoteString(base.slice(0, -1))} { absolute_redirect off; ${formatRedirect(home)} }\n`;
  const { fallback, location: fallbackLocation } = createFallback(site);
  const tryFiles = `try_files $uri $uri/index.html ${fallback};`;
  const suffixPattern = '(?:/index\\.html|\\.html|/)';

  return `# Written by Refbook. Include it in a server block.
${findNotFoundPage(site)}${bareBase}${fallbackLocation}location ^~ ${quoteString(base)} {
  absolute_redirect off;
  charset utf-8;
  charset_types text/plain text/markdown text/yaml text/css text/xml text/javascript application/javascript;
  error_page 404 "\${refbook_missing}404.html";
  # Gives "Cache-Control: no-cache". Unlike add_header, it leaves the server block's own headers in force.
  expires epoch;
  ${tryFiles}

  # Other spellings of a page lead to its one URL. Files from static/ have no page data, and keep theirs.
  location ~ ${quoteString(`^(?<refbook_root>${pattern})(?<refbook_page>.+?)${suffixPattern}$`)} {
    set $refbook_asked "";
    if (-f "$document_root\${refbook_root}page-data/$refbook_page/page-data.json") { set $refbook_asked $request_uri; }
    if ($refbook_asked ~ ${quoteString(`^(?<refbook_path>/[^/\\\\?][^?]*?)${suffixPattern}(?:\\?|$)`)}) { return 301 $refbook_path$is_args$args; }
    ${tryFiles}
  }

  # A browser can open these as documents, so they keep the server block's security headers.
  location ~* ${quoteString(`^${pattern}${HASHED}.*(?<=\\.)(?:x?html?|svg|xml|pdf)$`)} {
    expires 1y;
    try_files $uri =404;
  }

  location ~ ${quoteString(`^${pattern}${HASHED}`)} {
    expires off;
    add_header Cache-Control "${IMMUTABLE_CACHE_CONTROL}";
    try_files $uri =404;
    ${formatExtraTypes(tryFiles)}
  }

  ${formatExtraTypes(tryFiles)}

${[...exact].map(([path, action]) => `  location = ${quoteString(base + path.slice(1))} { ${action} }`).join('\n')}
}
`;
}
