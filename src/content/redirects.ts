import { z } from 'zod';
import { findYamlFile } from '../config/load-settings';
import { isExternalUrl, isUrl, splitUrl } from '../support/shared/url';
import { createError } from '../support/problem';
import { formatSuggestion } from '../support/suggest';
import { matchWildcard } from '../support/wildcard-redirects';
import type { SiteContent } from './model';
import { joinPath, toPagePath } from './paths';
import { readContentYaml, type ContentContext } from './sources';
import type { Locale, Redirect, Route } from './types';
import { isWildcard, resolveWildcardRedirects } from './wildcard-redirects';

const schema = z.record(z.string(), z.string().nullable());

const getUrlPagePath = (url: string): string => toPagePath(splitUrl(url).path);

function readEntries(context: ContentContext): Map<string, Redirect> {
  const { files, report } = context;
  const entries = new Map<string, Redirect>();
  const file = findYamlFile(files, 'content/redirects.yaml');
  if (!file) return entries;
  const { value, getLine } = readContentYaml(file, schema, context);
  for (const [source, to] of Object.entries(value ?? {})) {
    const entry = { file, line: getLine([source]), from: getUrlPagePath(source), to: to ?? '' };
    const earlier = entries.get(entry.from);
    if (isExternalUrl(source) || /[?#]/.test(source)) {
      report(
        createError(
          entry,
          `${source} cannot be redirected. Give only its path, with no host, query or hash.`,
        ),
      );
    } else if (!to?.trim()) {
      report(createError(entry, `${source} redirects to nothing. Put its new path after the colon.`));
    } else if (isWildcard(to) && !isWildcard(entry.from)) {
      report(
        createError(
          entry,
          `${source} redirects to ${to}. A "*" in the new path needs one that ends the old path, as in /old/*: /new/*.`,
        ),
      );
    } else if (files.has(`static${joinPath(splitUrl(source).path)}`)) {
      report(
        createError(
          entry,
          `${source} redirects to ${to}, but it is also a file in static/. Remove the redirect or the file.`,
        ),
      );
    } else if (isExternalUrl(to) && !isUrl(to)) {
      report(
        createError(
          entry,
          `${source} redirects to ${to}. Give a path in this site, or an http or https URL.`,
        ),
      );
    } else if (earlier && earlier.to !== to) {
      report(
        createError(
          entry,
          `${entry.from} redirects to both ${earlier.to} (line ${earlier.line}) and ${to}. Remove one.`,
        ),
      );
    } else entries.set(entry.from, entry);
  }
  return entries;
}

/** Each redirect with the end of its chain, for every locale. */
export function readRedirects(
  routes: Map<string, Route>,
  locales: Locale[],
  context: ContentContext,
): Pick<SiteContent, 'redirects' | 'wildcardRedirects'> {
  const entries = readEntries(context);
  const wildcardEntries = [...entries.values()].filter(({ from }) => isWildcard(from));
  const wildcardRedirects = resolveWildcardRedirects(wildcardEntries, routes, locales, context);
  for (const { from } of wildcardEntries) entries.delete(from);
  for (const { defaultPath: from, path: to, locale, canonical, file, line } of routes.values()) {
    if (from && locale === locales[0]?.name && !routes.has(from) && !entries.has(from) && !canonical)
      entries.set(from, { from, to, file, line });
  }

  function resolveDestination(entry: Redirect): string | Error {
    const existing = routes.get(entry.from);
    if (existing?.canonical || existing?.template === 'home')
      return new Error(
        `${entry.from} redirects to ${entry.to}, but it is the ${existing.canonical ? 'root of the docs' : 'home page'}, which is always a page. Remove the redirect. To show a doc there, give it "slug: /"${existing.canonical ? '' : ' and set docs.path to /'}.`,
      );
    if (existing)
      return new Error(
        `${entry.from} redirects to ${entry.to}, but it is also the page of ${existing.file}. Remove the redirect or move the page.`,
      );
    const chain = [entry.from];
    let suffix = '';
    for (let { to } = entry; ;) {
      if (isExternalUrl(to)) return to;
      const path = getUrlPagePath(to);
      suffix = splitUrl(to).suffix || suffix;
      if (routes.has(path)) return path + suffix;
      if (chain.includes(path))
        return new Error(
          `These redirects form a loop: ${[...chain, path].join(' -> ')}. Point one at a page.`,
        );
      const next = entries.get(path) ?? matchWildcard(wildcardRedirects, path);
      if (!next)
        return new Error(
          `${entry.from} redirects to ${path}, which is not a page.${formatSuggestion(path, routes.keys()) || ' Point it at one.'}`,
        );
      chain.push(path);
      to = next.to;
    }
  }

  const redirects = [...entries.values()].flatMap((entry) => {
    const to = resolveDestination(entry);
    if (to instanceof Error) {
      context.report(createError(entry, to.message));
      return [];
    }
    return locales.flatMap(({ prefix }) => {
      const from = joinPath(prefix, entry.from);
      const isTranslated = !isExternalUrl(to) && routes.has(joinPath(prefix, getUrlPagePath(to)));
      if (prefix && (routes.has(from) || entries.has(from))) return [];
      return [
        {
          ...entry,
          from,
          to: isTranslated ? joinPath(prefix, getUrlPagePath(to)) + splitUrl(to).suffix : to,
        },
      ];
    });
  });
  return { redirects, wildcardRedirects };
}
