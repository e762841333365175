import type { Direction } from '../../json-schema/properties';
import type { Schema } from '../model/types';
import { getMembers, getMemberSummary, type Member } from './members';
import type { PageContext } from './page';
import type { SchemaSummary } from './schema-summary';
import type { Field, LinkView } from './types';

/** A tree is truncated early if it can link to a schema's page, and late if it can only link to the spec file. */
export const TREE_LIMITS = {
  linked: { tree: 250, page: 600, depth: 6 },
  inline: { tree: 1500, page: 2500, depth: 16 },
};

interface Row {
  field: Field;
  summary: SchemaSummary;
  /** A descendant with the same identity is recursive. */
  identity: string | Schema;
  parent?: Row;
  depth: number;
  /** The nearest schema, this one or an ancestor, that has a page. */
  owner?: LinkView;
}

function createRow(page: PageContext, member: Member, id: string, parent?: Row): Row {
  const { summary, name, link, description, values, ...details } = getMemberSummary(page.api, member);
  const isCurrentPage = link?.href === page.path;
  const isTypeRedundant = member.says
    ? /^(object|any)$/.test(summary.type)
    : member.branch && member.name === summary.type;
  const items = values.some((enumValue) => enumValue.description)
    ? values.map((enumValue) => ({
        values: [enumValue.value],
        description: page.describe(enumValue.description),
      }))
    : undefined;
  const field: Field = {
    id: page.claimId(id),
    name: member.name,
    says: member.says,
    type: isTypeRedundant ? undefined : summary.type,
    link: isCurrentPage && !parent ? undefined : link,
    description: page.describe(description),
    notes: items && [{ label: 'Allowed values', items }],
    ...details,
  };
  page.rowCount++;
  const identity = name ?? member.branch ?? member.schema;
  const owner = link && !isCurrentPage ? link : parent?.owner;
  return { field, summary, identity, parent, depth: parent ? parent.depth + 1 : 0, owner };
}

function findRecursiveAncestor({ parent, identity }: Row): Row | undefined {
  let row = parent;
  while (row && row.identity !== identity) row = row.parent;
  return row;
}

/** Expands a schema into rows breadth first, so that truncation drops the deepest fields and not the last ones. */
export function createSchemaTree(page: PageContext, root: Member, id: string, direction?: Direction): Field {
  const queue = [createRow(page, root, id)];
  for (const row of queue) {
    const { field, summary, owner } = row;
    const members = getMembers(page.api, summary, direction);
    if (!members.length) continue;
    const ancestor = findRecursiveAncestor(row);
    if (ancestor) {
      const label = typeof row.identity === 'string' ? row.identity : (ancestor.field.name ?? summary.type);
      field.onward = { reason: 'recursive', label, href: `#${ancestor.field.id}` };
      continue;
    }
    const limits = owner ? TREE_LIMITS.linked : TREE_LIMITS.inline;
    const remainingRows =
      row.depth >= limits.depth ? 0 : Math.min(limits.tree - queue.length, limits.page - page.rowCount);
    // A partial list appears only at the root, where the alternative is an empty tree.
    const visibleMembers =
      members.length <= remainingRows
        ? members
        : members.slice(0, row.depth ? 0 : Math.max(remainingRows, 0));
    if (visibleMembers.length < members.length) {
      const target = owner ?? { label: page.api.title, href: page.api.downloadPath, isFile: true };
      field.onward = { reason: 'cut', count: members.length - visibleMembers.length, ...target };
    }
    if (!visibleMembers.length) continue;
    const rows = visibleMembers.map((member) => createRow(page, member, `${field.id}.${member.name}`, row));
    const { keyword = 'fields', discriminator } = summary.union ?? {};
    field.inside = { kind: keyword, discriminator, fields: rows.map((child) => child.field) };
    queue.push(...rows);
  }
  return queue[0]!.field;
}
