import escapeRegExp from 'lodash/escapeRegExp';
import partition from 'lodash/partition';
import { getBundleDirectory } from '../../search/bundles';
import { LLMS_FULL, LLMS_INDEX } from '../../site/urls';
import type { Site } from '../../site/types';
import { toPublicHref } from '../../site/urls/public-url';
import { listPublicWildcardRules } from '../../site/urls/wildcard-rules';
import { isAtOrBelow } from '../../support/wildcard-redirects';
import { IMMUTABLE_CACHE_CONTROL, listNotFoundDirectories, listRedirectRules } from './rules';

/** In these files `*` is a wildcard and `:name` a placeholder. */
const escapeWildcards = (toHref: string): string =>
  toHref.replace(
    /^([a-z]+:\/\/[^/]*)|[*:]/gi,
    (match, origin?: string) => origin ?? (match === '*' ? '%2A' : '%3A'),
  );

/**
 * Cloudflare Pages applies a rule even to a file that exists. So a rule that matches one is left to the not-found page,
 * and so are the rules with a shorter prefix, which match that file too.
 */
function listWildcardLines(site: Site): string[] {
  if (site.wildcardRedirects.length === 0) return [];
  const paths = [
    ...site.routes.keys(),
    ...site.files.list('static').map((file) => file.slice('static'.length)),
    ...site.reference.files.map(({ path }) => path),
  ].map((path) => toPublicHref(site.settings, path).toLowerCase());
  return listPublicWildcardRules(site)
    .filter(({ prefix }) => !paths.some((path) => isAtOrBelow(path, prefix.toLowerCase())))
    .map(
      ({ prefix, target, keepsRest }) =>
        `${escapeWildcards(prefix)}/* ${escapeWildcards(target)}${keepsRest ? '/:splat' : ''} 301`,
    );
}

/**
 * `_redirects`, for Netlify and Cloudflare Pages. Netlify needs "!" to prefer a rule to the page at the old path.
 * Cloudflare skips such a line but counts it towards its 2,000, so each path's canonical form comes first.
 */
export function createRedirectsFile(site: Site): string {
  const toHref = (path: string): string => escapeWildcards(toPublicHref(site.settings, path));
  // Netlify ignores letter case, so forcing `/Setup` to `/setup` would loop.
  const pages = new Set([...site.routes.keys()].map((path) => path.toLowerCase()));
  const forcible = site.redirects.map(({ from }) => from).filter((from) => !pages.has(from.toLowerCase()));
  const forced = new Set(forcible.flatMap((from) => [from, `${from}.html`]));
  const canonicalPaths = new Set(site.redirects.map(({ from }) => from));
  const rules = partition([...listRedirectRules(site)], ([from]) => canonicalPaths.has(from))
    .flat()
    .flatMap(([from, to]) =>
      (forced.has(from) ? ['301!', '301'] : ['301']).map(
        (status) => `${toHref(from)} ${toHref(to)} ${status}`,
      ),
    );
  const notFound = listNotFoundDirectories(site)
    .filter((directory) => toHref(directory) !== '/')
    .map((directory) => `${toHref(directory)}* ${toHref(`${directory}404.html`)} 404`);
  const head = '# Written by Refbook. Netlify reads the rules with "!", and Cloudflare Pages the others.';
  return [head, ...rules, ...listWildcardLines(site), ...notFound, ''].join('\n');
}

/**
 * Each row is a pattern, then narrower fallbacks for a site where it matches a mutable file. Scripts are matched by
 * their first character, because `*` also matches `/`, and those below the root have no digest.
 */
const HASHED_FILES: [wide: string, ...narrow: string[]][] = [
  ...[...'0123456789bde'].map((start): [string] => [`${start}*.js`]),
  ['a*.js', 'app-*.js'],
  ['c*.js', 'commons-*.js', 'component---*.js'],
  ['f*.js', 'framework-*.js'],
  ['webpack-runtime-*.js'],
  ['styles.*.css'],
  ['static/*'],
  ['_refbook/assets/*'],
];

/** These hosts join the values of all rules that match, so a pattern cannot have exceptions. */
function listImmutablePatterns({ files, routes }: Site): string[] {
  const mutablePaths = [...files.list('static').map((file) => file.slice('static'.length)), ...routes.keys()];
  const isSafe = (pattern: string): boolean => {
    const matcher = new RegExp(`^/${pattern.split('*').map(escapeRegExp).join('.*')}$`);
    return !mutablePaths.some((path) => matcher.test(path));
  };
  return [
    ...HASHED_FILES.flatMap(([wide, ...narrow]) => (isSafe(wide) ? [wide] : narrow.filter(isSafe))),
    `${getBundleDirectory().slice(1)}/*`,
  ];
}

/** `_headers`, for the same hosts. */
export function createHeadersFile(site: Site): string {
  const base = escapeWildcards(toPublicHref(site.settings, '/'));
  const formatRule = (pattern: string, header: string): string => `${base}${pattern}\n  ${header}\n`;
  return [
    '# Written by Refbook. Pages have no rule: both Netlify and Cloudflare Pages revalidate them by default.',
    ...listImmutablePatterns(site).map((pattern) =>
      formatRule(pattern, `Cache-Control: ${IMMUTABLE_CACHE_CONTROL}`),
    ),
    ...(site.settings.noIndex ? [formatRule('*', 'X-Robots-Tag: noindex')] : []),
    formatRule('page-data/*', 'Cache-Control: public, max-age=0, must-revalidate'),
    ...[LLMS_INDEX, LLMS_FULL].map((path) =>
      formatRule(path.slice(1), 'Content-Type: text/plain; charset=utf-8'),
    ),
  ].join('\n');
}
