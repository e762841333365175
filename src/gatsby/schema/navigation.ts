import groupBy from 'lodash/groupBy';
import { toBrowserItem } from '../../content/sidebars/open-branch';
import type { Route } from '../../content/types';
import { pickUsedFrontMatter } from '../../markdown/module/file-code';
import type { Site } from '../../site/types';
import type { SchemaModule, NodeData } from './schema-module';
import { getStagedModuleName } from '../bundler/stage-modules';

const typeDefs = `
  "One HTML page of the site."
  type Route implements Node @dontInfer {
    "Where it is served: not percent-encoded, and without the base URL."
    path: String!
    "One of doc, category, changelog, operation, tag, schema, blog and page."
    kind: String!
    "Its title."
    title: String!
    "The name of its locale."
    locale: String!
    "The name of its docs version, if it has one."
    version: String
    "On a page of the reference, the name of its API version, if the settings list versions."
    apiVersion: String
    "On such a page, the same page in each version of the API, newest first."
    apiVersions: [ApiVersionLink!]!
    "On an operation's page, what changed into its version and out of it."
    apiChanges: [ApiVersionChanges!]!
    "On a page of the reference, its file in content/api."
    prose: ApiProse @link
    "The template that renders it."
    template: String!
    "The id of the node that it shows."
    source: String!
    "The sidebar that it shows."
    sidebar: Sidebar @link
    "Whether a sidebar, a release or an operation has it among its routes."
    isListed: Boolean!
    "For a page with code: the compiled MDX file that the bundler is given."
    module: String
    "For a page with code: the front matter that its code can read."
    frontMatter: JSON
    "What surrounds its content."
    frame: Frame! @packed
  }

  "A sidebar, in one version and locale."
  type Sidebar implements Node @dontInfer {
    "Its name: tutorialSidebar, openApiSidebar, or a key of sidebars.yaml."
    name: String!
    "The name of its locale."
    locale: String!
    "The name of its docs version. The sidebar of an API or a further area has none."
    version: String
    "The id of its docs area, if it is in a further one."
    area: String
    "Its top level."
    items: [SidebarItem!]!
    "The guides and index pages that show it. Releases and operations list their own."
    routes: [Route!]! @link
  }

  "A link, a category or a piece of markup in a sidebar."
  type SidebarItem {
    "Its text."
    label: String!
    "Where it leads."
    href: String
    "For an operation, its HTTP method."
    method: String
    "For a category, whether it starts closed."
    collapsed: Boolean
    "For markup, the HTML."
    html: String
    "For a category, what is in it."
    items: [SidebarItem!]
  }

  "A page of cards: a category's generated index, a tag's docs or the default home page."
  type Category implements Node @dontInfer {
    "Its title."
    title: String!
    "The text above the cards."
    description: String
    "Where it is served."
    path: String!
    "The name of its locale."
    locale: String!
    "The name of its docs version."
    version: String
    "What it lists."
    cards: Cards!
  }

  "An old path that leads to a new one."
  type Redirect implements Node @dontInfer {
    "The old path."
    from: String!
    "The end of the chain: a path or a URL."
    to: String!
    "The page at the end, when it is in this site."
    route: Route @link
  }
`;

export const getRouteKey = ({ path }: { path: string }): string => `route:${path}`;

/** Releases and operations list their own pages, but not `/docs` where it repeats one. */
const isSelfListed = ({ listsItself = false, canonical }: Route): boolean => listsItself && !canonical;

function createRouteNode(route: Route, site: Site): NodeData {
  const { path, kind, title, locale, version, template, source, sidebar, page } = route;
  const reference = site.reference.in(route);
  const code = page?.body.module && {
    module: getStagedModuleName(page),
    frontMatter: pickUsedFrontMatter(page.frontMatter, page.parsed.expandedFiles.slice(0, 1)),
  };
  const isListed = sidebar !== undefined || isSelfListed(route);
  const fields = { path, kind, title, locale, version, template, source, sidebar, isListed, ...code };
  const apiFields = {
    apiVersion: route.apiVersion?.name,
    apiVersions: reference.versions(source),
    apiChanges: reference.changes(source),
    prose: route.section && page?.key,
  };
  return {
    id: getRouteKey(route),
    type: 'Route',
    fields: {
      ...fields,
      ...apiFields,
      // `refbook develop` reads it only for a page that is requested.
      get frame() {
        return site.getLayoutData(route);
      },
    },
  };
}

export const navigationSchema: SchemaModule = {
  typeDefs,
  nodes(site) {
    const routes = [...site.routes.values()];
    const listed = routes.filter((route) => !isSelfListed(route));
    const bySidebar = groupBy(listed, 'sidebar');
    return [
      ...routes.map((route) => createRouteNode(route, site)),
      ...site.sidebars.map(({ key, items, ...fields }) => ({
        id: key,
        type: 'Sidebar',
        fields: {
          ...fields,
          items: items.map(toBrowserItem),
          routes: (bySidebar[key] ?? []).map(getRouteKey),
        },
      })),
      ...site.categories.map(({ key, title, description, path, locale, version, cards }) => ({
        id: key,
        type: 'Category',
        fields: { title, description, path, locale, version, cards },
      })),
      ...site.redirects.map(({ from, to }) => ({
        id: `redirect:${from}`,
        type: 'Redirect',
        fields: { from, to, route: getRouteKey({ path: to.replace(/[?#].*/, '') }) },
      })),
    ];
  },
};
