import type { Reference } from '../reference';
import type { Settings } from '../config/settings';
import type { KeyPath } from '../config/yaml-syntax';
import type { Cache } from '../support/cache';
import type { Extensions } from '../markdown/types';
import type { Location, Problem } from '../support/problem';
import type { SiteFiles } from '../support/site-files';
import type { Blog } from './blog/types';
import type {
  Category,
  Doc,
  DraftDoc,
  Locale,
  MarkdownPage,
  Redirect,
  Route,
  Sidebar,
  Version,
  WildcardRedirect,
} from './types';

/** All of a site's pages, each with its path. */
export interface SiteContent {
  files: SiteFiles;
  cache: Cache;
  settings: Settings;
  extensions: Extensions;
  /** The error message, if `file` exposes parts that a spec does not publish. */
  findRawSpec(file: string): string | undefined;
  /** The file of the site's components for slots. */
  slotsFile?: string;
  /** Where a setting is written: `locateSetting(['navbar', 'items', 2])`. */
  locateSetting(path: KeyPath): Location;
  /** The default locale is first. */
  locales: Locale[];
  /** `current` is first, then frozen versions, newest first. */
  versions: Version[];
  reference: Reference;
  /** The paths of the APIs whose specs could not be read whole. */
  unreadApis: string[];
  /** The files of the specs that a flag at their root hides. */
  hiddenSpecs: string[];
  docs: Doc[];
  /** Empty in development, where drafts are docs. */
  draftDocs: DraftDoc[];
  /** The text of the navigation items that are omitted because they lead to no listed page. */
  hiddenLabels: string[];
  categories: Category[];
  sidebars: Sidebar[];
  /** One for each locale. */
  blogs: Blog[];
  pages: MarkdownPage[];
  redirects: Redirect[];
  /** The longest prefix is first. They apply only to a path that is no page, file or other redirect. */
  wildcardRedirects: WildcardRedirect[];
  /** By path. */
  routes: Map<string, Route>;
}

/** What a stage of `loadSite` returns. The content that it was given is unchanged. */
export interface StageResult {
  content: SiteContent;
  problems: Problem[];
}

/** A copy of `content` in which each page of `changesByPage` has those fields, in every list and route. */
export function updatePages(
  content: SiteContent,
  changesByPage: Map<MarkdownPage, Partial<Doc>>,
): SiteContent {
  if (changesByPage.size === 0) return content;
  const updatedPages = new Map([...changesByPage].map(([page, changes]) => [page, { ...page, ...changes }]));
  const update = <T extends MarkdownPage>(page: T): T => (updatedPages.get(page) as T | undefined) ?? page;
  const updateRoute = (route: Route): Route => (route.page ? { ...route, page: update(route.page) } : route);
  return {
    ...content,
    docs: content.docs.map(update),
    pages: content.pages.map(update),
    blogs: content.blogs.map((blog) => ({
      ...blog,
      posts: blog.posts.map(update),
      lists: blog.lists.map((list) => ({ ...list, posts: list.posts.map(update) })),
      routes: blog.routes.map(updateRoute),
    })),
    routes: new Map([...content.routes].map(([path, route]) => [path, updateRoute(route)])),
  };
}
