import { listChildTags } from '../../openapi/model/tags';
import type { Api, ApiOperation, ApiTag } from '../../openapi/model/types';
import type { Translate } from '../../support/shared/translator';
import type { MenuItem, Section } from '../types';
import { groupByPath, type PathGroup } from './group-by-path';
import { getPageSummary } from './pages';

/** With more tags than this, groups start collapsed, so that a page's sidebar does not grow with the API. */
const MAX_OPEN_GROUP_TAGS = 50;

/** The listed operations by path. Undefined where the sidebar is by tag, as it is by default if paths give no groups. */
function getPathGroups({ settings, operations }: Api): PathGroup['members'] | undefined {
  const listed = operations.filter(({ isUnlisted }) => !isUnlisted);
  const requests = listed.filter(({ isWebhook }) => !isWebhook);
  const tagCount = new Set(requests.flatMap(({ tags }) => tags)).size;
  if ((settings.groupBy ?? (tagCount > 1 ? 'tag' : 'path')) === 'tag') return undefined;
  const members = groupByPath(requests);
  const groups = members.filter((member) => 'members' in member);
  const isUseful = groups.length > 1 && groups.some((group) => group.members.length > 1);
  if (!settings.groupBy && !isUseful) return undefined;
  const webhooks = listed.filter(({ isWebhook }) => isWebhook);
  return webhooks.length > 0 ? [...members, { label: 'Webhooks', members: webhooks }] : members;
}

/** An API's sidebar: the introduction, the operations by tag or by path, and the schemas. */
function buildMenu(api: Api, pathPrefix: string, translate: Translate): Pick<Section, 'menu' | 'tagMenu'> {
  const createLink = (label: string, page: { pagePath: string }) => ({
    label,
    href: pathPrefix + page.pagePath,
  });
  const createCategory = (label: string, items: MenuItem[], isCollapsed = true) => ({
    label: translate(label),
    items,
    collapsible: isCollapsed,
    collapsed: isCollapsed,
  });
  const createOperationItem = (operation: ApiOperation) => ({
    ...createLink(operation.title, operation),
    method: operation.method,
    endpoint: operation.path,
    deprecated: operation.deprecated || undefined,
  });
  const createTagItem = (tag: ApiTag): MenuItem => ({
    ...createCategory(tag.label, [
      ...tag.operations.map(createOperationItem),
      ...listChildTags(api, tag).map(createTagItem),
    ]),
    href: pathPrefix + tag.pagePath,
  });
  const topics = api.tagGroups.length
    ? api.tagGroups.map(({ name, tags }) =>
        createCategory(name, tags.map(createTagItem), api.tags.length > MAX_OPEN_GROUP_TAGS),
      )
    : listChildTags(api).map(createTagItem);
  const schemas = api.schemas.map((schema) => createLink(schema.name, schema));
  const createPathItem = (member: ApiOperation | PathGroup): MenuItem =>
    'members' in member
      ? createCategory(member.label, member.members.map(createPathItem))
      : createOperationItem(member);
  const pathItems = getPathGroups(api)?.map(createPathItem);
  return {
    menu: [
      createLink(translate('Introduction'), api),
      ...(pathItems ?? topics),
      ...(schemas.length ? [createCategory('Models', schemas)] : []),
    ],
    ...(pathItems && { tagMenu: topics }),
  };
}

export function createNavigation(
  api: Api,
  pathPrefix: string,
  translate: Translate,
): Pick<Section, 'menu' | 'tagMenu' | 'cards'> {
  const topTags = api.tagGroups.length ? api.tagGroups.flatMap(({ tags }) => tags) : listChildTags(api);
  return {
    ...buildMenu(api, pathPrefix, translate),
    cards: topTags.map((tag) => ({
      title: translate(tag.label),
      href: pathPrefix + tag.pagePath,
      description: getPageSummary(tag),
    })),
  };
}
