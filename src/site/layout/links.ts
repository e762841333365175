import { translate } from '../../content/locales';
import { joinPath, toPagePath } from '../../content/paths';
import type { Locale } from '../../content/types';
import { createProblemsAtLevel, type Location } from '../../support/problem';
import { formatSuggestion } from '../../support/suggest';
import { isExternalUrl, splitUrl } from '../../support/shared/url';
import { isGenerated } from '../urls';
import { isInUnreadApi } from '../unread-apis';
import type { SettingPath, SiteIndex } from './site-index';
import type { Logo, NavLink } from './types';
import { stripHtmlComments } from '../../markdown/strip-comments';

export interface LinkSettings {
  label?: string;
  html?: string;
  to?: string;
  href?: string;
}

export const locateSetting = ({ site }: SiteIndex, at: SettingPath): Location => site.locateSetting(at);

/** Where a link in the settings leads a reader of `locale`. One that leads nowhere is reported. */
export function resolveLink(index: SiteIndex, url: string, locale: Locale, at: SettingPath): NavLink {
  const { site } = index;
  if (url.startsWith('pathname://')) return { href: url.slice('pathname://'.length), file: true };
  if (isExternalUrl(url) || url.startsWith('#')) return { href: url };
  const { path: typed, suffix } = splitUrl(url);
  const path = joinPath(typed);
  const bare = toPagePath(path);
  const page = [joinPath(locale.prefix, bare), bare, path].find((candidate) => site.routes.has(candidate));
  if (page) return { href: page + suffix };

  const redirect = site.redirects.find(({ from }) => from === bare);
  if (redirect)
    return resolveLink(index, redirect.to + (splitUrl(redirect.to).suffix ? '' : suffix), locale, at);

  const isFile =
    [path, `${bare}/index.html`].some((file) => site.files.has(`static${file}`)) || isGenerated(path, site);
  if (!isFile && !isInUnreadApi(site, bare)) {
    const fix = formatSuggestion(bare, site.routes.keys()) || ' Correct the path, or remove the link.';
    const message = `Broken link in ${at[0]}: the site has no page or file at "${url}".${fix}`;
    index.problems.push(
      ...createProblemsAtLevel(site.settings.checks.brokenLinks, locateSetting(index, at), message),
    );
  }
  return { href: path + suffix, file: true };
}

export function toNavLink(index: SiteIndex, link: LinkSettings, locale: Locale, at: SettingPath): NavLink {
  const url = link.to ?? link.href;
  return {
    label: link.label && translate(locale, link.label),
    html: link.html && stripHtmlComments(translate(locale, link.html)),
    ...(url !== undefined && resolveLink(index, url, locale, at)),
  };
}

/** A file in static/ as a site path, or a URL as it is. A missing file is reported. */
export function resolveImage(index: SiteIndex, source: string, at: SettingPath): string {
  if (isExternalUrl(source)) return source;
  const { files, settings } = index.site;
  const typed = joinPath(splitUrl(source).path);
  const path = files.has(`static${typed}`) ? typed : typed.replace(/^\/static\//, '/');
  if (!files.has(`static${path}`)) {
    const fix =
      formatSuggestion(`static${path}`, files.list('static')) || ' Add the file, or correct its name.';
    const message = `Broken image in ${at.join('.')}: there is no file static${path}.${fix}`;
    index.problems.push(
      ...createProblemsAtLevel(settings.checks.brokenImages, locateSetting(index, at), message),
    );
  }
  return path;
}

export function resolveLogo(index: SiteIndex, logo: Logo, locale: Locale, at: SettingPath): Logo {
  return {
    src: resolveImage(index, logo.src, [...at, 'src']),
    srcDark: logo.srcDark && resolveImage(index, logo.srcDark, [...at, 'srcDark']),
    alt: translate(locale, logo.alt),
    width: logo.width,
    height: logo.height,
  };
}
