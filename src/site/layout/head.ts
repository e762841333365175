import { translate } from '../../content/locales';
import { isNotFound } from '../../content/page-kinds';
import type { Locale, Route } from '../../content/types';
import { createWarning } from '../../support/problem';
import { listFeedLinks } from '../urls/feed-channels';
import { toPublicHref, toPublicUrl } from '../urls/public-url';
import { isInNoIndexVersion, listLanguageAlternates } from '../urls/sitemap';
import { isRenderableColor, getSocialCard } from '../urls/social-card';
import { locateSetting, resolveImage } from './links';
import { isUrl } from '../../support/shared/url';
import type { SiteIndex } from './site-index';
import { createThemeCss } from './theme-css';
import type { Head } from './types';

function checkSocialCards(index: SiteIndex): void {
  const { socialCards, theme, url } = index.site.settings;
  const warn = (message: string): unknown =>
    index.problems.push(createWarning(locateSetting(index, ['socialCards']), message));
  const color = socialCards.color ?? theme.primaryColor;
  if (socialCards.logo && isUrl(socialCards.logo))
    warn('Social cards are rendered with no network. Put their logo in static/.');
  else if (socialCards.logo) resolveImage(index, socialCards.logo, ['socialCards', 'logo']);
  if (!url) warn('Other sites can fetch a social card only by its full URL. Set "url".');
  if (color && !isRenderableColor(color))
    warn(`Social cards cannot be rendered in ${color}. Set socialCards.color to a hex, rgb or hsl colour.`);
}

export function prepareHead(index: SiteIndex, locale: Locale): (route: Route) => Head {
  const { settings, locales } = index.site;
  if (settings.socialCards.enabled) checkSocialCards(index);
  const siteTitle = translate(locale, settings.title ?? '');
  const titleEnding = ` ${settings.titleDelimiter.trim()} ${siteTitle}`.replace(/^ +/, ' ');
  const tagline = settings.tagline && translate(locale, settings.tagline);
  const favicon =
    settings.favicon && toPublicHref(settings, resolveImage(index, settings.favicon, ['favicon']));
  const siteImage = settings.image && resolveImage(index, settings.image, ['image']);
  const css = createThemeCss(settings.theme) || undefined;
  const toAbsoluteUrl = (href: string): string => toPublicUrl(settings, href);
  const getCanonicalUrl = (route: Route): string => toAbsoluteUrl(route.canonical ?? route.path);

  return (route) => {
    const isMissing = isNotFound(route);
    // Search engines take only absolute URLs for these.
    const hasAbsoluteUrl = settings.url !== undefined && !isMissing;
    const name = route.apiVersion?.standing ? `${route.title} (${route.apiVersion.label})` : route.title;
    const title = name && name !== siteTitle ? name + titleEnding : siteTitle;
    const languages = listLanguageAlternates(locales, (name) =>
      index.counterpart(route, name, route.version),
    );
    const image = route.page?.image ?? getSocialCard(index.site, route)?.path ?? siteImage;
    return {
      title,
      siteTitle,
      titleEnding: route.template ? undefined : titleEnding,
      description: route.description || tagline || title,
      type: route.isArticle ? 'article' : 'website',
      siteUrl: settings.url && toAbsoluteUrl('/').slice(0, -1),
      canonical: hasAbsoluteUrl ? getCanonicalUrl(route) : undefined,
      image: image && toAbsoluteUrl(image),
      keywords: route.page?.frontMatter.keywords?.join(', '),
      noindex:
        settings.noIndex || isMissing || route.unlisted || isInNoIndexVersion(index.site, route) || undefined,
      favicon,
      alternates:
        hasAbsoluteUrl && locales.length > 1
          ? languages.map(([hrefLang, page]) => ({ hrefLang, href: getCanonicalUrl(page) }))
          : [],
      feeds: listFeedLinks(index.site, route).map(({ path, ...feed }) => ({
        ...feed,
        href: toAbsoluteUrl(path),
      })),
      css,
    };
  };
}
