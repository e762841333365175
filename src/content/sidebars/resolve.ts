import GithubSlugger from 'github-slugger';
import type { Section } from '../../reference/types';
import type { CategoryFile, ItemSettings, Shorthand } from '../../config/sidebars';
import type { KeyPath } from '../../config/yaml-syntax';
import { getIconSvg } from '../../markdown/icons';
import { stripHtmlComments } from '../../markdown/strip-comments';
import { createError, createWarning, type Location } from '../../support/problem';
import { createTranslator } from '../../support/shared/translator';
import { formatSuggestion } from '../../support/suggest';
import { getScopedKey, getScopedPath, getDocsSet, type SidebarScope } from '../docs/scope';
import { toPagePath } from '../paths';
import type { Category, Doc, SidebarItem } from '../types';
import { createOperationItem, createTagItem, getOperationFields } from './api-items';
import {
  createDirectoryReader,
  listDraftCategories,
  readCategoryFiles,
  type DirectoryCategory,
} from './from-directories';
import { mapLinkItems, toCards } from './walk';

export type Locate = (path: KeyPath) => Location;
type Typed = Exclude<ItemSettings, string | Shorthand>;

type Appearance = Partial<Record<'className' | 'icon' | 'badge', string>>;

export interface Resolver {
  resolve(items: ItemSettings[] | Shorthand, locate: Locate): SidebarItem[];
  /** The generated index pages met so far. */
  categories: Category[];
  /** The text of the items that were omitted because they lead only to drafts and unlisted docs. */
  hiddenLabels: string[];
}

function listLabels({ label, badge, description, link }: CategoryFile): string[] {
  const indexLabels = link?.type === 'generated-index' ? [link.title, link.description] : [];
  return [label, badge, description, ...indexLabels].filter((text) => text !== undefined);
}

const locateBelow =
  (locate: Locate, ...steps: KeyPath): Locate =>
  (path) =>
    locate([...steps, ...path]);

/** Turns items as they are written into links, and makes the index pages that they ask for. */
export function createResolver(docs: Map<string, Doc>, scope: SidebarScope): Resolver {
  const { locale, report } = scope;
  const { sections } = scope.reference;
  const categoryFiles = readCategoryFiles(scope);
  const readDirectory = createDirectoryReader(docs, categoryFiles, scope);
  const hiddenLabels = listDraftCategories(docs, categoryFiles, scope).flatMap(listLabels);
  const slugger = new GithubSlugger();
  const categories: Category[] = [];
  const t = createTranslator(locale.text);

  const getAppearance = ({ className, icon, badge }: Appearance, at: Location): Partial<SidebarItem> => ({
    className,
    iconSvg: icon && getIconSvg(icon, (message) => report(createWarning(at, message))),
    badge: badge && t(badge),
  });

  function findDoc(id: string, at: Location): Doc | undefined {
    const doc = docs.get(id);
    if (!doc && !scope.draftDocs.some((draft) => draft.id === id)) {
      report(
        createError(
          at,
          `No doc has the id "${id}".${formatSuggestion(id, docs.keys()) || ' An id is the path below the docs directory, with no extension.'}`,
        ),
      );
    }
    return doc?.unlisted ? undefined : doc;
  }

  function addIndex(slug: string, fields: Location & Pick<Category, 'title' | 'description'>): Category {
    const key = getScopedKey(scope, 'category', toPagePath(slug));
    const page = {
      ...fields,
      key,
      path: getScopedPath(scope, toPagePath(slug)),
      ...getDocsSet(scope),
      cards: [],
    };
    categories.push(page);
    return page;
  }

  function resolveCategory(item: DirectoryCategory, locate: Locate): SidebarItem[] {
    const { link, collapsible = true } = item;
    const at = item.at ?? locate(['link']);
    const label = t(item.label);
    const doc = link?.type === 'doc' ? findDoc(link.id, at) : undefined;
    const about =
      item.description ?? (link?.type === 'generated-index' ? link.description : doc?.description);
    const description = about && t(about);
    const index =
      link?.type === 'generated-index'
        ? addIndex(link.slug ?? `category/${slugger.slug(item.label)}`, {
            ...at,
            title: t(link.title ?? item.label),
            description: link.description ? t(link.description) : description,
          })
        : undefined;
    const items = resolve(item.items, locateBelow(locate, 'items'));
    if (!doc && items.length === 0 && (item.items.length > 0 || !index)) {
      if (index) categories.splice(categories.lastIndexOf(index), 1);
      hiddenLabels.push(...listLabels(item));
      return [];
    }
    if (index) index.cards = toCards(items);
    const common = { label, href: (doc ?? index)?.path, description, ...getAppearance(item, at) };
    if (items.length === 0) return [common];
    return [{ ...common, items, collapsible, collapsed: collapsible && (item.collapsed ?? true) }];
  }

  function createApiItem(api: Section, name: string, at: Location): SidebarItem {
    const slug = api === sections[0] ? 'api-reference' : `${api.id}-reference`;
    const description = t('Every operation of the {api}, by topic.', { api: api.title });
    const index = addIndex(`category/${slugger.slug(slug)}`, { ...at, title: t(name), description });
    index.cards = api.cards;
    return { label: t(name), href: index.path, description };
  }

  /** Each operation that a doc of this version defines leads to that doc, though another version may have moved it. */
  const docPathByOperationPath = new Map(
    [...docs.values()]
      .toReversed()
      .flatMap(({ operation, path, unlisted }) =>
        operation && !unlisted ? [[operation.page.path, path] as const] : [],
      ),
  );

  function resolveApiPageItem(
    item: Extract<Typed, { type: 'operation' | 'apiTag' }>,
    at: Location,
  ): SidebarItem[] {
    const found =
      item.type === 'operation'
        ? createOperationItem(item.id, scope)
        : createTagItem(item.tag, item.id, scope);
    if (found instanceof Error) {
      if (!scope.hasUnreadApi) report(createError(at, found.message));
      return [];
    }
    if (!found) {
      hiddenLabels.push(...listLabels(item));
      return [];
    }
    const resolved = {
      ...found,
      ...getAppearance(item, at),
      ...(item.label && { label: t(item.label) }),
      ...('collapsed' in item && { collapsed: item.collapsed }),
    };
    return mapLinkItems([resolved], (link) => ({
      ...link,
      href: docPathByOperationPath.get(link.href!) ?? link.href,
    }));
  }

  function resolveTypedItem(item: Typed, locate: Locate): SidebarItem[] {
    const at = locate([]);
    switch (item.type) {
      case 'category':
        return resolveCategory(item, locate);
      case 'link':
        return [
          {
            label: t(item.label),
            href: item.href,
            description: item.description,
            ...getAppearance(item, at),
            isReference: true,
            at,
          },
        ];
      case 'operation':
      case 'apiTag':
        return resolveApiPageItem(item, at);
      case 'html':
        return [{ label: '', html: stripHtmlComments(item.value), className: item.className }];
      case 'autogenerated': {
        const items = readDirectory(item.dirName);
        if (!items)
          report(
            createError(
              at,
              `The directory "${item.dirName}" holds no doc. Give dirName from the docs directory, as it is spelt on disk.`,
            ),
          );
        return resolve(items ?? [], () => at);
      }
      case 'api': {
        const api = sections.find(({ id }) => id === (item.id ?? id));
        if (api) return [{ ...createApiItem(api, item.label ?? api.label, at), ...getAppearance(item, at) }];
        const ids = sections.map(({ id }) => id).join(', ');
        if (item.id) report(createError(at, `No spec has the id "${item.id}". The ids are: ${ids}.`));
        return [];
      }
      default: {
        const doc = findDoc(item.id, at);
        if (!doc) {
          hiddenLabels.push(...listLabels(item));
          return [];
        }
        const {
          sidebar_label: customLabel,
          sidebar_class_name: customClass,
          sidebar_icon: icon,
          sidebar_badge: badge,
        } = doc.frontMatter;
        const appearance = {
          className: customClass ?? item.className,
          icon: icon ?? item.icon,
          badge: badge ?? item.badge,
        };
        const label = customLabel || (item.label ? t(item.label) : doc.title);
        return [
          {
            label,
            href: doc.path,
            description: doc.description,
            ...(doc.operation && getOperationFields(doc.operation.page)),
            ...getAppearance(appearance, icon ? { file: doc.file, line: doc.getLine('sidebar_icon') } : at),
            isReference: item.type === 'ref' || undefined,
          },
        ];
      }
    }
  }

  function resolve(items: ItemSettings[] | Shorthand, locate: Locate): SidebarItem[] {
    if (!Array.isArray(items)) {
      return Object.entries(items).flatMap(([label, inner]) =>
        resolveCategory({ type: 'category', label, items: Array.isArray(inner) ? inner : [inner] }, (path) =>
          locate([label, ...path.slice(1)]),
        ),
      );
    }
    return items.flatMap((item, index) => {
      const here = locateBelow(locate, index);
      if (typeof item === 'string') return resolveTypedItem({ type: 'doc', id: item }, here);
      return typeof item.type === 'string'
        ? resolveTypedItem(item as Typed, here)
        : resolve(item as Shorthand, here);
    });
  }

  return { resolve, categories, hiddenLabels };
}
