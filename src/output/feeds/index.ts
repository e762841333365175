import type { Item } from 'feed';
import { GENERATED_FILES } from '../../site/urls';
import type { Site } from '../../site/types';
import { getFileDate } from '../../support/file-date';
import type { OutputFile } from '../../support/output-file';
import { escapeMarkup, stripInvalidXml } from '../markup';
import { toPublicUrl } from '../../site/urls/public-url';
import type { OutputSource } from '../types';
import {
  type FeedChannel,
  listFeedChannels,
  type FeedEntry,
  FEED_FORMATS,
  getFeedPath,
} from '../../site/urls/feed-channels';
import { treeToHtml } from './tree-to-html';

/** Atom requires an absolute URI as an id, so a site with no `url` uses a URN. */
const getEntryId = ({ settings }: Site, path: string): string =>
  (settings.url ? '' : 'urn:refbook:') + toPublicUrl(settings, path);

function toFeedItem(site: Site, { page, date, authors, tags }: FeedEntry, isAtom: boolean): Item {
  const toUrl = (href: string): string =>
    toPublicUrl(site.settings, href.startsWith('#') ? page.path + href : href);
  const creators = authors.flatMap(({ name }) => (name ? stripInvalidXml(name) : []));
  const published = new Date(date ?? getFileDate(site.files.absolute(page.file)));
  return {
    // `feed` marks Atom titles as HTML, and escapes neither attributes nor a second "]]>" in RSS titles.
    title: isAtom ? escapeMarkup(page.title) : stripInvalidXml(page.title).replaceAll(']]>', ']]\u200B>'),
    id: getEntryId(site, page.path),
    link: toUrl(page.path),
    published,
    date: new Date(page.frontMatter.last_update?.date ?? published),
    description: escapeMarkup(page.description),
    content: treeToHtml(page.body.tree, toUrl),
    // An RSS author is an email address, so the names are also Dublin Core creators.
    extensions:
      isAtom || creators.length === 0
        ? []
        : [{ name: 'dc:creator', objects: { _text: creators.join(', ') } }],
    author: authors
      .filter(({ name, email }) => name && (isAtom || email))
      .map(({ name, email, path, url = path }) => ({ name, email, link: url && toUrl(url) })),
    category: tags.map(({ label }) =>
      isAtom ? { name: escapeMarkup(label), term: escapeMarkup(label) } : { name: label },
    ),
  };
}

async function createFeedFiles(site: Site, channel: FeedChannel): Promise<OutputFile[]> {
  const { Feed } = await import('feed');
  const { settings } = site;
  const title = [settings.title, channel.title].filter(Boolean).join(' ');
  return FEED_FORMATS.map(({ file, name }) => {
    const path = getFeedPath(channel, file);
    const items = channel.entries.map((entry) => toFeedItem(site, entry, name === 'Atom'));
    const feed = new Feed({
      id: getEntryId(site, channel.directory),
      title,
      description: channel.description ?? title,
      link: toPublicUrl(settings, channel.home),
      feed: toPublicUrl(settings, path),
      language: channel.locale.htmlLang,
      author: { name: settings.title ?? title },
      generator: 'Refbook',
      // Not the build time, so that an unchanged feed is byte-identical.
      updated: new Date(Math.max(...items.map((item) => item.date.getTime()))),
    });
    for (const item of items) feed.addItem(item);
    return { path, content: stripInvalidXml(name === 'Atom' ? feed.atom1() : feed.rss2()) };
  });
}

export const feedsOutput: OutputSource = {
  serves: GENERATED_FILES.feeds,
  files: async (site) =>
    (await Promise.all(listFeedChannels(site).map((channel) => createFeedFiles(site, channel)))).flat(),
};
