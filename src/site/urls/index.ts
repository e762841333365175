import type { SiteContent } from '../../content/model';
import type { Sidebar } from '../../content/types';
import { MATH_DIRECTORY } from '../../markdown/shared/math';
import { MERMAID_DIRECTORY } from '../../markdown/shared/mermaid';
import { computeDigest } from '../../support/digest';
import type { OutputFile } from '../../support/output-file';
import { JQ_DIRECTORY } from '../shared/guide-file';
import { CATALOG_PATH, PAGE_LIST_DIRECTORY } from '../shared/page-list';
import { SEARCH_DIRECTORY } from '../shared/search-directory';
import { listFeedChannels, FEED_FORMATS, getFeedPath } from './feed-channels';
import { isMarkdownExport } from './markdown-path';
import { getRedirectFiles } from './redirect-files';
import { isSitemap } from './sitemap';
import { SOCIAL_CARD_FILE_NAME } from './social-card';

type PathMatcher = (path: string, site: SiteContent) => boolean;

export const NGINX_INCLUDE = '/_refbook/nginx.conf';
export const LLMS_INDEX = '/llms.txt';
export const LLMS_FULL = '/llms-full.txt';

const SIDEBARS = '/_refbook/sidebars';

/** Named for the sidebar and not for its content, so that one new title does not change every page. */
export const getSidebarFilePath = ({ key }: Sidebar): string =>
  `${SIDEBARS}/${computeDigest(key).slice(0, 8)}.json`;

export const listAssets = ({ routes }: SiteContent): OutputFile[] =>
  [...routes.values()].flatMap(({ page }) => page?.body.assets ?? []);

/** Files that a writer may replace with one in static/. */
export const REPLACEABLE_FILES = {
  api: (path, { reference }) => reference.files.some((file) => file.path === path),
  feeds: (path, site) =>
    path.endsWith('.xml') &&
    listFeedChannels(site).some((channel) =>
      FEED_FORMATS.some(({ file }) => getFeedPath(channel, file) === path),
    ),
  sitemap: isSitemap,
  robots: (path) => path === '/robots.txt',
  redirectPages: (path, site) => getRedirectFiles(site).has(path),
  hosting: (path) => ['/_redirects', '/_headers', NGINX_INCLUDE, '/.nojekyll'].includes(path),
  assistants: (path, site) => path === LLMS_INDEX || path === LLMS_FULL || isMarkdownExport(path, site),
} satisfies Record<string, PathMatcher>;

/** Whether a path could be a file of each kind that `output` writes. Links are checked against these. */
export const GENERATED_FILES = {
  ...REPLACEABLE_FILES,
  static: (path, { files }) => files.has(`static${path}`),
  sidebars: (path) => path.startsWith(`${SIDEBARS}/`),
  pageLists: (path) => path === CATALOG_PATH || path.startsWith(`${PAGE_LIST_DIRECTORY}/`),
  search: (path) => path.startsWith(`${SEARCH_DIRECTORY}/`),
  vendor: (path) => path.startsWith(`${MERMAID_DIRECTORY}/`),
  jq: (path) => path.startsWith(`${JQ_DIRECTORY}/`),
  math: (path) => path.startsWith(`${MATH_DIRECTORY}/`),
  socialCards: (path, { settings }) =>
    settings.socialCards.enabled && path.endsWith(`/${SOCIAL_CARD_FILE_NAME}`),
  assets: (path, site) => listAssets(site).some((asset) => asset.path === path),
} satisfies Record<string, PathMatcher>;

export const isGenerated = (
  path: string,
  site: SiteContent,
  kinds: Record<string, PathMatcher> = GENERATED_FILES,
): boolean => Object.values(kinds).some((matches) => matches(path, site));
