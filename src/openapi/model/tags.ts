import { formatSuggestion } from '../../support/suggest';
import {
  toJsonObject,
  toJsonArray,
  toOptionalString,
  toStringArray,
  type JsonObject,
} from '../../json-schema/json-value';
import type { Api, ApiOperation, ApiPage, ApiTag, PageFactory } from './types';
import { buildExternalDocs } from './external-docs';
import { assignNameSlugs } from '../../support/slugs';

type Tag = Omit<ApiTag, keyof ApiPage>;

/** A tag whose parent is missing, or is under it, goes to the top. */
function checkParents(tags: Map<string, Tag>, warn: (tag: string, message: string) => void): void {
  for (const tag of tags.values()) {
    if (tag.parent === undefined) continue;
    const above = new Set([tag.parent]);
    for (const name of above) above.add(tags.get(name)?.parent ?? name);
    if (tags.has(tag.parent) && !above.has(tag.name)) continue;
    const reason = tags.has(tag.parent)
      ? 'which is under it. Remove one "parent".'
      : `which is not a tag.${formatSuggestion(tag.parent, [...tags.keys()]) || ' Add it to "tags".'}`;
    warn(tag.name, `The tag "${tag.name}" has the parent "${tag.parent}", ${reason}`);
    tag.parent = undefined;
  }
}

/** Declared tags first, in their order. One with no operations, description, link or such tag under it is omitted. */
export function buildTags(
  root: JsonObject,
  operations: ApiOperation[],
  createPage: PageFactory,
  warn: (raw: JsonObject, message: string) => void,
): ApiTag[] {
  const found = new Map<string, Tag>();
  const declared = toJsonArray(root.tags).map((raw) =>
    toOptionalString(raw) ? { name: raw } : toJsonObject(raw),
  );
  for (const tag of declared) {
    const name = toOptionalString(tag.name);
    if (!name || found.has(name)) continue;
    found.set(name, {
      name,
      label: toOptionalString(tag['x-displayName']) ?? toOptionalString(tag.summary) ?? name,
      description: toOptionalString(tag.description),
      externalDocs: buildExternalDocs(tag),
      parent: toOptionalString(tag.parent),
      kind: toOptionalString(tag.kind),
      operations: [],
    });
  }
  for (const operation of operations) {
    for (const name of operation.tags) {
      if (!found.has(name)) found.set(name, { name, label: name, operations: [] });
      found.get(name)?.operations.push(operation);
    }
  }
  checkParents(found, (name, message) =>
    warn(
      declared.find((tag) => toOptionalString(tag.name) === name)!,
      message,
    ),
  );
  const kept = new Set(
    [...found.values()].filter((tag) => tag.operations.length || tag.description || tag.externalDocs),
  );
  for (const { parent } of kept) if (parent !== undefined) kept.add(found.get(parent)!);
  const tags = [...found.values()].filter((tag) => kept.has(tag));
  const slugs = assignNameSlugs(tags.map(({ name }) => name));
  return tags.map((tag, index) => ({ ...tag, ...createPage(slugs[index] ?? '') }));
}

/** The tags directly under one, or else those at the top. */
export const listChildTags = ({ tags }: Pick<Api, 'tags'>, parent?: ApiTag): ApiTag[] =>
  tags.filter((tag) => tag.parent === parent?.name);

/** Groups hold the top tags. Those that none lists go into a last one, so that no operation drops out of the sidebar. */
export function buildTagGroups(root: JsonObject, all: ApiTag[]): Api['tagGroups'] {
  const tags = listChildTags({ tags: all });
  const byName = new Map(tags.map((tag) => [tag.name, tag]));
  const groups = toJsonArray(root['x-tagGroups'])
    .map((group) => ({
      name: toOptionalString(toJsonObject(group).name) ?? 'Other',
      tags: [...new Set(toStringArray(toJsonObject(group).tags))].flatMap((name) => byName.get(name) ?? []),
    }))
    .filter((group) => group.tags.length > 0);
  const grouped = new Set(groups.flatMap((group) => group.tags));
  const rest = tags.filter((tag) => !grouped.has(tag));
  if (groups.length === 0 || rest.length === 0) return groups;
  const other = groups.find(({ name }) => name === 'Other');
  other?.tags.push(...rest);
  return other ? groups : [...groups, { name: 'Other', tags: rest }];
}
