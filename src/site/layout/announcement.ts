import { translate } from '../../content/locales';
import type { Locale } from '../../content/types';
import { renderInlineHtml } from '../../markdown/inline-html';
import { toPublicHref } from '../urls/public-url';
import { resolveLink } from './links';
import type { SiteIndex } from './site-index';
import type { Announcement } from './types';
import { stripMarkdownComments } from '../../markdown/strip-comments';

export function resolveAnnouncement(index: SiteIndex, locale: Locale): Announcement | undefined {
  const { announcementBar } = index.site.settings;
  if (!announcementBar) return undefined;
  const { content, ...rest } = announcementBar;
  const resolveUrl = (url: string): string =>
    toPublicHref(
      index.site.settings,
      resolveLink(index, url, locale, ['announcementBar', 'content']).href ?? url,
    );
  return { ...rest, html: renderInlineHtml(stripMarkdownComments(translate(locale, content)), resolveUrl) };
}
