import { getExcerpt } from '../../content/blog/excerpt';
import type { Blog, BlogPost } from '../../content/blog/types';
import { getFeedPath, listFeedChannels } from '../../site/urls/feed-channels';
import type { Site } from '../../site/types';
import type { SchemaModule, NodeData } from './schema-module';
import { PAGE_FIELDS, getPageFields } from './docs';

const typeDefs = `
  "The blog, in one locale. A site with no posts has none."
  type Blog implements Node @dontInfer {
    "The name of its locale."
    locale: String!
    "The title of its first page."
    title: String!
    "The path of its first page."
    path: String!
    "The latest posts, by year."
    recent: [BlogLinkGroup!]!
    "Its archive, tags and authors pages, as far as it has them."
    indexes: [BlogIndex!]! @link
    "The path of its RSS feed."
    feedPath: String
  }

  "A Markdown file in content/blog, in one locale."
  type BlogPost implements Node @dontInfer {
    "The blog that it is in."
    blog: Blog! @link
    ${PAGE_FIELDS}
    "When it was published, in UTC."
    date: Date! @dateformat
    "That day in the locale's language and calendar."
    formattedDate: String!
    "How long it takes to read. Null when blog.showReadingTime is off."
    readingMinutes: Int
    "Who wrote it."
    authors: [BlogAuthor!]!
    "Its tags, each with the path of its page."
    tags: [BlogLink!]!
    "Whether it is excluded from lists, feeds, search and the sitemap."
    unlisted: Boolean!
    "What lists show: the part above the truncate marker, or else all of it."
    excerpt: Tree!
    "Whether there is more to read than the excerpt."
    truncated: Boolean!
    "The next listed post in time."
    newer: BlogLink
    "The previous listed post in time."
    older: BlogLink
  }

  "One page of excerpts: of the whole blog, a tag or an author."
  type BlogList implements Node @dontInfer {
    "The blog that it is in."
    blog: Blog! @link
    "Its title."
    title: String!
    "The description of the blog, the tag or the author."
    description: String
    "The path of its page."
    path: String!
    "The posts on this page, newest first."
    posts: [BlogPost!]! @link
    "Set on an author's page."
    author: BlogAuthor
    "The path of the page before this one."
    newerPath: String
    "The path of the page after this one."
    olderPath: String
  }

  "A page of links: the archive, the tags or the authors."
  type BlogIndex implements Node @dontInfer {
    "The blog that it is in."
    blog: Blog! @link
    "Its title."
    title: String!
    "The path of its page."
    path: String!
    "Its links."
    groups: [BlogLinkGroup!]!
  }

  "An entry of authors.yml, or an author given in a post."
  type BlogAuthor {
    "The byline."
    name: String
    "A line under the name."
    title: String
    "The author's own site."
    url: String
    "An image: a site path or a URL."
    imageUrl: String
    "The path of the page that lists the author's posts."
    path: String
  }

  "Links under one heading."
  type BlogLinkGroup {
    "The heading, such as a year."
    label: String
    "The links."
    links: [BlogEntry!]!
  }

  "A link to a post or a tag."
  type BlogLink {
    "The text of the link."
    label: String!
    "Where it leads."
    path: String!
  }

  "A post, a tag or an author, as a line of a list."
  type BlogEntry {
    "The text of the link."
    label: String!
    "Where it leads. Null for an author with neither a page nor a URL."
    path: String
    "A date, or a number of posts."
    detail: String
  }
`;

function createPostNode(post: BlogPost, blog: Blog, site: Site): NodeData {
  const { key, date, dateLabels, readingMinutes, authors, tags, unlisted, newer, older } = post;
  const metadata = { date, readingMinutes, authors, tags, unlisted, newer, older, blog: blog.key };
  return {
    id: key,
    type: 'BlogPost',
    fields: {
      ...getPageFields(post, site),
      ...getExcerpt(post),
      ...metadata,
      formattedDate: dateLabels.full,
    },
  };
}

function createBlogNodes(blog: Blog, site: Site): NodeData[] {
  const { key: id, locale, title, path, recent, indexes } = blog;
  const channel = listFeedChannels(site).find((each) => each.kind === 'blog' && each.locale.name === locale);
  const links = {
    indexes: indexes.map((index) => index.key),
    feedPath: channel && getFeedPath(channel, 'rss.xml'),
  };
  return [
    { id, type: 'Blog', fields: { locale, title, path, recent, ...links } },
    ...blog.posts.map((post) => createPostNode(post, blog, site)),
    ...blog.lists.map(({ key, posts, ...list }) => ({
      id: key,
      type: 'BlogList',
      fields: { ...list, blog: id, posts: posts.map((post) => post.key) },
    })),
    ...indexes.map(({ key, ...index }) => ({ id: key, type: 'BlogIndex', fields: { ...index, blog: id } })),
  ];
}

export const blogSchema: SchemaModule = {
  typeDefs,
  nodes: (site) =>
    site.blogs.filter((blog) => blog.posts.length > 0).flatMap((blog) => createBlogNodes(blog, site)),
};
