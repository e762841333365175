import omit from 'lodash/omit';
import pick from 'lodash/pick';
import { peekValue, markAsRead } from '../core/track-reads';
import type { Options } from '../core/types';
import { convertHead } from './head';
import { isCurrentVersionPublished } from './source-site';
import type { SourceSite } from './types';
import { findStubOrigin } from './value-origins';

const LEVELS: Options = { throw: 'error', warn: 'warn', log: 'warn', ignore: 'ignore' };

/** Marks the settings that only affect how Docusaurus builds and deploys, or that match Refbook's behaviour. */
function markIgnoredSettings({ config, docs, otherDocs, blog }: SourceSite): void {
  markAsRead(
    config,
    'future',
    'organizationName',
    'projectName',
    'deploymentBranch',
    'githubHost',
    'githubPort',
  );
  markAsRead(config, 'baseUrlIssueBanner', 'onDuplicateRoutes', 'customFields');
  if (peekValue(config, 'trailingSlash') === false) markAsRead(config, 'trailingSlash');
  markAsRead(
    config.markdown,
    'mermaid',
    ...(peekValue(config.markdown, 'format') === 'mdx' ? ['format'] : []),
  );
  for (const section of [docs, ...otherDocs]) markAsRead(section?.options, 'docItemComponent');
  markAsRead(blog?.options, 'feedOptions', 'onInlineTags', 'onInlineAuthors', 'onUntruncatedBlogPosts');
}

/** Reports each custom field that depends on a missing package: `useDocusaurusContext` would return it empty. */
function reportEmptyFields({ config, notes }: SourceSite): void {
  for (const [name, value] of Object.entries(peekValue(config, 'customFields') ?? {})) {
    const source = findStubOrigin(value)?.source;
    if (source)
      notes.push(
        `The setting customFields.${name}, which needs ${source}. Install the old site's packages, and import it again.`,
      );
  }
}

function convertDocs({ config, docs, otherDocs, versions }: SourceSite): Options {
  const options = docs?.options ?? {};
  const hasCurrent = isCurrentVersionPublished(options) || versions.length === 0;
  const versionSettings = [...(hasCurrent ? ['current'] : []), ...versions].map((name) => ({
    name,
    ...pick(options.versions?.[name], 'label', 'path', 'banner', 'noIndex'),
  }));
  return {
    path: docs?.path === '/docs' ? undefined : docs?.path,
    ...pick(options, 'editUrl', 'showLastUpdateTime', 'showLastUpdateAuthor', 'lastVersion'),
    includeCurrentVersion: hasCurrent && undefined,
    sidebar: config.themeConfig?.docs?.sidebar,
    tableOfContents: config.themeConfig?.tableOfContents,
    versions: versions.length || options.versions?.current ? versionSettings : undefined,
    areas: otherDocs.length
      ? otherDocs.map(({ id, label, path, options: areaOptions }) => ({
          id,
          label,
          path,
          editUrl: areaOptions.editUrl,
        }))
      : undefined,
  };
}

function convertBlog({ blog }: SourceSite): Options {
  const { blogTitle, blogDescription, postsPerPage, showReadingTime } = blog?.options ?? {};
  return {
    path: blog?.path === '/blog' ? undefined : blog?.path,
    title: blogTitle,
    description: blogDescription,
    postsPerPage: postsPerPage === 'ALL' ? 1000 : postsPerPage,
    showReadingTime,
  };
}

/** Returns the settings that depend only on the config. */
export function convertSettings(site: SourceSite): Options {
  const { config } = site;
  const { image, colorMode, announcementBar, algolia } = config.themeConfig ?? {};
  const hooks = config.markdown?.hooks ?? {};
  const [gtag] = site.getPluginOptions('google-gtag');
  const head = convertHead(site);
  reportEmptyFields(site);
  markIgnoredSettings(site);
  markAsRead(gtag, 'anonymizeIP');
  return {
    ...pick(config, 'title', 'titleDelimiter', 'tagline', 'url', 'baseUrl', 'favicon', 'noIndex'),
    image,
    colorMode,
    announcementBar,
    head: head.length ? head : undefined,
    docs: convertDocs(site),
    blog: convertBlog(site),
    i18n: omit(config.i18n, 'path'),
    search: algolia && { ...algolia, searchPagePath: algolia.searchPagePath || undefined },
    gtag: { trackingId: [gtag?.trackingID].flat()[0] },
    checks: {
      brokenLinks: LEVELS[config.onBrokenLinks],
      brokenAnchors: LEVELS[config.onBrokenAnchors],
      brokenMarkdownLinks: LEVELS[hooks.onBrokenMarkdownLinks ?? config.onBrokenMarkdownLinks],
      brokenImages: LEVELS[hooks.onBrokenMarkdownImages],
    },
  };
}
