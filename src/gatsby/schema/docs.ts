import type { Doc, MarkdownPage } from '../../content/types';
import { compareNewestFirst } from '../../content/versions';
import type { Heading } from '../../markdown/types';
import type { Site } from '../../site/types';
import type { SchemaModule, NodeData } from './schema-module';
import { getRouteKey } from './navigation';

export const PAGE_FIELDS = `
    "From front matter, else the leading heading, else the file's name."
    title: String!
    "From front matter, else the first paragraph."
    description: String!
    "Where it is served, without the base URL."
    path: String!
    "The name of its locale."
    locale: String!
    "The Markdown file, from the site's directory."
    file: String!
    "The same file as gatsby-plugin-mdx has it."
    mdx: Mdx @link(by: "internal.contentFilePath", from: "absolutePath")
    "Every key of its front matter, your own included."
    frontMatter: JSON!
    "The rendered content."
    body: Tree! @packed
    "Whether it imports or evaluates something, and so is bundled as a module."
    hasCode: Boolean!
    "Whether the title is omitted above the content."
    hideTitle: Boolean!
    "The text of its leading # heading, which is the h1 in place of the title."
    heading: String
    "When refbook verify last passed its requests as they now are, in ISO 8601."
    lastPassed: String
    "The headings of its table of contents."
    toc: Headings!
    "The operations that it links, embeds or calls in an example."
    operations: [ApiOperation!]! @link`;

const typeDefs = `
  "A guide or a changelog entry, in one version and locale."
  type Doc implements Node @dontInfer {
    ${PAGE_FIELDS}
    "The id that sidebars use: its directory, and its file name or front matter id."
    docId: String!
    "The name of its version. A further area has only the version current."
    version: String!
    "The id of its docs area. Null in the main docs."
    area: String
    "The sidebar that it shows."
    sidebar: Sidebar @link
    "Its tags."
    tags: [DocTag!]!
    "Whether it is excluded from sidebars, search and the sitemap."
    unlisted: Boolean!
    "Where it can be edited."
    editUrl: String
    "When it last changed, from front matter or git."
    lastUpdate: LastUpdate
    "What the page says of its last update: its front matter's, and as much of git's as the settings show."
    shownUpdate: LastUpdate
    "The release that it describes, if it is a changelog entry."
    release: Release @link
  }

  "A tag of a doc."
  type DocTag {
    "Its text."
    label: String!
    "The page that lists its docs."
    path: String!
  }

  "The last change to a doc."
  type LastUpdate {
    "When, in ISO 8601."
    date: String
    "Who."
    author: String
  }

  "A page from content/pages, which has no sidebar."
  type Page implements Node @dontInfer {
    ${PAGE_FIELDS}
  }

  "An entry of the changelog."
  type Release implements Node @dontInfer {
    "The release's number, from the file name: 1.18.0."
    version: String!
    "Its date, from front matter, in ISO 8601."
    date: String
    "Its place by version number, from 0 for the newest."
    order: Int!
    "The entry's text."
    doc: Doc! @link
    "The operations that it added."
    addedOperations: [ApiOperation!]! @link
    "The pages that show it."
    routes: [Route!]! @link
  }
`;

function getTableOfContents({ frontMatter, parsed }: MarkdownPage, { settings }: Site): Heading[] {
  const { minHeadingLevel, maxHeadingLevel } = settings.docs.tableOfContents;
  const { toc_min_heading_level: min = minHeadingLevel, toc_max_heading_level: max = maxHeadingLevel } =
    frontMatter;
  return frontMatter.hide_table_of_contents
    ? []
    : parsed.headings.filter(({ level }) => level >= min && level <= max);
}

export function getPageFields(page: MarkdownPage, site: Site): NodeData['fields'] {
  const { title, description, path, locale, file, frontMatter, body } = page;
  // With no title in the front matter, the heading is the title that `hide_title` hides.
  const isHeadingHidden = frontMatter.hide_title && frontMatter.title === undefined;
  return {
    title,
    description,
    path,
    locale,
    file,
    absolutePath: site.files.absolute(file).replaceAll('\\', '/'),
    frontMatter,
    body: body.tree,
    hasCode: body.module !== undefined,
    hideTitle: frontMatter.hide_title ?? false,
    heading: isHeadingHidden ? null : (page.parsed.leadingHeading ?? null),
    lastPassed: page.lastPassed,
    toc: getTableOfContents(page, site),
    operations: body.operations,
  };
}

const getReleaseKey = (doc: Doc): string => `release:${doc.key}`;

function createDocNode(doc: Doc, site: Site): NodeData {
  const { id: docId, version = 'current', area, tags, editUrl, lastChange, lastUpdate: visibleUpdate } = doc;
  const lastUpdate = lastChange.date || lastChange.author ? lastChange : undefined;
  const sidebar = site.routes.get(doc.path)?.sidebar;
  const release = doc.release && getReleaseKey(doc);
  const unlisted = doc.unlisted;
  const fields = {
    docId,
    version,
    area,
    sidebar,
    tags,
    unlisted,
    editUrl,
    lastUpdate,
    shownUpdate: visibleUpdate,
    release,
  };
  return { id: doc.key, type: 'Doc', fields: { ...getPageFields(doc, site), ...fields } };
}

export const docsSchema: SchemaModule = {
  typeDefs,
  nodes(site) {
    const releases = site.docs.flatMap((doc) => (doc.release ? [{ doc, ...doc.release }] : []));
    const order = [...new Set(releases.map(({ version }) => version))].sort(compareNewestFirst);
    return [
      ...site.docs.filter(({ operation }) => !operation).map((doc) => createDocNode(doc, site)),
      ...site.pages.map((page) => ({ id: page.key, type: 'Page', fields: getPageFields(page, site) })),
      ...releases.map(({ doc, ...release }) => ({
        id: getReleaseKey(doc),
        type: 'Release',
        fields: {
          ...release,
          order: order.indexOf(release.version),
          doc: doc.key,
          routes: [getRouteKey(doc)],
        },
      })),
    ];
  },
};
