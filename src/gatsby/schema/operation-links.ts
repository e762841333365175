import type { CreateResolversArgs } from 'gatsby';
import { groupGuidesByOperation } from '../../content/docs/guides-by-operation';
import type { Site } from '../../site/types';
import type { SchemaModule, NodeData } from './schema-module';
import { getRouteKey } from './navigation';

/** `guides` are by locale, the default first. */
type Links = { guides: [locale: string, keys: string[]][]; routes: string[] };

interface NodeModel {
  getNodeById(query: { id: string }): Links | null;
  getNodesByIds(query: { ids: string[] }): unknown[];
}

const getLinksKey = (operationKey: string): string => `links:${operationKey}`;

/** An operation has a node for each language of its spec, which the locales that have no translation share. */
function createLinkNodes({ reference, docs, locales, versions }: Site): NodeData[] {
  const links = new Map<string, Links>();
  for (const { name: locale } of locales) {
    const latest = versions.find(({ isLatest }) => isLatest)?.name;
    for (const section of reference.in({ locale }).allSections) {
      // An older API version has the guides that were written for it.
      const includesSection = (version?: string): boolean =>
        reference.in({ locale, version }).sections.includes(section);
      const guides = groupGuidesByOperation(
        docs,
        locale,
        [latest, ...versions.map(({ name }) => name)].find(includesSection) ?? latest,
      );
      for (const page of section.pages.filter(({ operation }) => operation)) {
        const operationLinks = links.get(page.key) ?? { guides: [], routes: [] };
        operationLinks.guides.push([locale, guides.get(page.key)?.map(({ key }) => key) ?? []]);
        operationLinks.routes.push(getRouteKey(page));
        links.set(page.key, operationLinks);
      }
    }
  }
  return [...links].map(([key, operationLinks]) => ({
    id: getLinksKey(key),
    type: 'ApiOperationLinks',
    fields: { operation: key, ...operationLinks },
  }));
}

/**
 * An operation's node belongs to the source plugin, which knows nothing of guides. Keeping the links on a node
 * of their own also means that an edit to a guide rebuilds only the operations whose list it changes.
 */
export const operationLinksSchema: SchemaModule = {
  typeDefs: `
    "What the rest of the site has for one operation. Read it through ApiOperation.guides and .routes."
    type ApiOperationLinks implements Node @dontInfer {
      "The operation."
      operation: ApiOperation! @link
    }
  `,
  nodes: createLinkNodes,
};

export function createOperationResolvers({ createResolvers }: CreateResolversArgs): void {
  const createResolver =
    (getIds: (links: Links, locale?: string) => string[] | undefined) =>
    ({ id }: { id: string }, { locale }: { locale?: string }, { nodeModel }: { nodeModel: NodeModel }) => {
      const links = nodeModel.getNodeById({ id: getLinksKey(id) });
      return nodeModel.getNodesByIds({ ids: (links && getIds(links, locale)) ?? [] });
    };
  createResolvers({
    ApiOperation: {
      guides: {
        type: '[Doc!]!',
        description:
          'The guides that link, embed or call it, of the latest docs version for its API version.',
        args: { locale: { type: 'String', description: 'By default, the first locale that shows it.' } },
        resolve: createResolver(
          ({ guides }, locale) => guides.find(([name]) => name === (locale ?? name))?.[1],
        ),
      },
      routes: {
        type: '[Route!]!',
        description: 'Its page in each locale that shows it.',
        resolve: createResolver(({ routes }) => routes),
      },
    },
  });
}
