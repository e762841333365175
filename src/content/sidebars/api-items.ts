import type { MenuItem, ReferencePage } from '../../reference/types';
import { formatSuggestion } from '../../support/suggest';
import { findOperationPage } from '../docs/find-operation-page';
import type { DocsScope } from '../docs/scope';
import type { SidebarItem } from '../types';
import { listLinkItems } from './walk';

/** What marks a sidebar item as an operation. */
export const getOperationFields = ({ operation }: ReferencePage): Partial<SidebarItem> => ({
  method: operation?.method,
  deprecated: operation?.deprecated || undefined,
});

/** The item of the operation `name`. Undefined if the spec hides it or does not list it. */
export function createOperationItem(name: string, { reference }: DocsScope): SidebarItem | Error | undefined {
  const found = findOperationPage(reference, name);
  if (found instanceof Error) return found;
  if (found === 'excluded' || found.page.operation?.isUnlisted) return undefined;
  const { page } = found;
  return { label: page.title, href: page.path, description: page.summary, ...getOperationFields(page) };
}

/** The category of the tag `name`, with its operations and child tags. Undefined if the spec hides it. */
export function createTagItem(
  name: string,
  apiId: string | undefined,
  { reference }: DocsScope,
): SidebarItem | Error | undefined {
  const sections = reference.sections.filter(({ id }) => id === (apiId ?? id));
  if (apiId && sections.length === 0) {
    const ids = reference.sections.map(({ id }) => id).join(', ');
    return new Error(`No spec has the id "${apiId}". The ids are: ${ids}.`);
  }
  const tags = sections.flatMap((section) =>
    section.pages.filter(({ kind }) => kind === 'tag').map((page) => ({ section, page })),
  );
  const found = tags.find(({ page }) => page.name === name) ?? tags.find(({ page }) => page.slug === name);
  if (found) {
    const { page, section } = found;
    const menu: MenuItem[] = section.tagMenu ?? section.menu;
    const item = listLinkItems(menu).find(({ href }) => href === page.path);
    return item && { ...item, description: page.summary };
  }
  const isExcluded = reference.models.some(({ excludedParts }) =>
    excludedParts.some((part) => part.kind === 'tag' && part.name === name),
  );
  if (isExcluded) return undefined;
  const names = tags.map(({ page }) => page.name ?? page.slug);
  const fix = formatSuggestion(name, names) || ' Give the name of a tag that has a listed operation.';
  return new Error(`The API has no tag "${name}".${fix}`);
}
