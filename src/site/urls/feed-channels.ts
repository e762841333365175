import type { SiteContent } from '../../content/model';
import type { BlogAuthor } from '../../content/blog/types';
import { translate } from '../../content/locales';
import { joinPath } from '../../content/paths';
import type { Locale, MarkdownPage, PageLink, Route } from '../../content/types';
import { compareNewestFirst } from '../../content/versions';
import { memoizeWeak } from '../../support/memoize';

export interface FeedEntry {
  page: MarkdownPage;
  date?: string;
  authors: BlogAuthor[];
  tags: PageLink[];
}

/** What one pair of feeds says. */
export interface FeedChannel {
  kind: 'blog' | 'changelog';
  locale: Locale;
  /** The feeds are files in this directory. */
  directory: string;
  /** The page that shows the same entries. */
  home: string;
  title: string;
  description?: string;
  /** Newest first, and never empty. */
  entries: FeedEntry[];
}

export const FEED_FORMATS = [
  { file: 'rss.xml', name: 'RSS', type: 'application/rss+xml' },
  { file: 'atom.xml', name: 'Atom', type: 'application/atom+xml' },
] as const;

const ENTRIES_PER_FEED = 20;

function createBlogChannel(site: SiteContent, locale: Locale): FeedChannel[] {
  const blog = site.blogs.find((each) => each.locale === locale.name);
  const posts = blog?.posts.filter((post) => !post.unlisted).slice(0, ENTRIES_PER_FEED) ?? [];
  if (!blog || posts.length === 0) return [];
  const { path, title, description } = blog;
  const entries = posts.map((page) => ({ page, date: page.date, authors: page.authors, tags: page.tags }));
  return [{ kind: 'blog', locale, directory: path, home: path, title, description, entries }];
}

function createChangelogChannel(site: SiteContent, locale: Locale): FeedChannel[] {
  const latest = site.versions.find((version) => version.isLatest)?.name;
  const releases = site.docs
    .filter((doc) => doc.release && doc.locale === locale.name && doc.version === latest)
    .filter((doc) => !doc.unlisted)
    .sort((a, b) => compareNewestFirst(a.release?.version ?? '', b.release?.version ?? ''))
    .slice(0, ENTRIES_PER_FEED);
  if (!releases[0]) return [];
  const docs = joinPath(locale.prefix, site.settings.docs.path);
  const directory = joinPath(docs, 'changelog');
  return [
    {
      kind: 'changelog',
      locale,
      directory,
      home:
        [directory, joinPath(docs, 'category/changelog')].find(
          (path) => site.routes.has(path) && !site.routes.get(path)?.unlisted,
        ) ?? releases[0].path,
      title: translate(locale, 'Changelog'),
      entries: releases.map((page) => ({
        page,
        date: page.release?.date ?? page.lastUpdate?.date,
        authors: [],
        tags: page.tags,
      })),
    },
  ];
}

export const listFeedChannels = memoizeWeak((site: SiteContent): FeedChannel[] =>
  site.locales.flatMap((locale) => [
    ...createBlogChannel(site, locale),
    ...createChangelogChannel(site, locale),
  ]),
);

export const getFeedPath = ({ directory }: FeedChannel, file: string): string => joinPath(directory, file);

/** The feeds that a page announces in its head: its own section's, and all of them on the home page. */
export function listFeedLinks(site: SiteContent, route: Route): Record<'title' | 'type' | 'path', string>[] {
  return listFeedChannels(site)
    .filter(({ locale }) => locale.name === route.locale)
    .filter(
      ({ kind, home, locale }) => kind === route.kind || [home, locale.prefix || '/'].includes(route.path),
    )
    .flatMap((channel) =>
      FEED_FORMATS.map(({ file, name, type }) => ({
        title: `${channel.title} (${name})`,
        type,
        path: getFeedPath(channel, file),
      })),
    );
}
