import type { Api } from '../model/types';
import { createExchangeView } from './exchange';
import { createSchemaView, createSpecView, createTagView } from '.';
import { createView } from './page';
import type { ExchangeView } from './types';

/** The ids of the rows, responses and description headings in a view. */
function collectIds(value: unknown, ids: string[] = []): string[] {
  if (typeof value !== 'object' || value === null) return ids;
  for (const [key, child] of Object.entries(value)) {
    // The id of a callback is the prefix of its parts' ids.
    if (key === 'id' && typeof child === 'string')
      ids.push('callbacks' in value ? child.slice(0, -1) : child);
    else collectIds(child, ids);
  }
  return ids;
}

/** The ids of the sections that have content. */
const listSectionIds = (sections: Record<string, unknown>): string[] =>
  Object.keys(sections).filter((id) => sections[id]);

const listExchangeSections = ({ id, parameters, body, responses, callbacks }: ExchangeView): string[] => [
  ...[
    ...parameters.map((group) => `${group.in}-parameters`),
    ...listSectionIds({ 'request-body': body, responses: responses.length, callbacks: callbacks.length }),
  ].map((section) => (id ?? '') + section),
  ...callbacks.flatMap(listExchangeSections),
];

/** The element ids of the page `key` of `api`, except those of its prose and of its list of guides. */
export async function listPageAnchors(api: Api, key: string, others: Api[]): Promise<string[]> {
  const findPage = <Page extends { key: string }>(pages: Page[]): Page | undefined =>
    pages.find((page) => page.key === key);
  const operation = findPage(api.operations);
  if (operation) {
    const view = await createView(api, others, operation.pagePath, (page) =>
      createExchangeView(page, operation, operation.isWebhook),
    );
    return [...listExchangeSections(view), ...collectIds(view).filter(Boolean)];
  }
  const schema = findPage(api.schemas);
  if (schema) {
    const view = await createSchemaView(api, schema, others);
    return collectIds(view, listSectionIds({ definition: true, 'used-by': view.usedBy.length }));
  }
  const tag = findPage(api.tags);
  if (tag) {
    const view = await createTagView(api, tag, others);
    return collectIds(view, listSectionIds({ 'api-operations': view.operations.length }));
  }
  const view = await createSpecView(api, others);
  const sections = {
    'api-servers': view.servers.length,
    'api-authentication': view.security.length,
    'api-operations': view.groups.some(({ cards }) => cards.length),
    'api-schemas': view.schemas.length,
  };
  return collectIds(view, listSectionIds(sections));
}
