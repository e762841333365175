import { renderDescription } from '../../markdown/description';
import type { Tree, TreeElement } from '../../markdown/shared/tree';
import { treeToMarkdown } from '../../markdown/to-markdown';
import { renderSchemaTable } from './schema-table';
import { toSchemaRef } from '../../json-schema/flatten';
import type { Api } from '../../openapi/model/types';
import { renderOperationMarkdown } from '../../openapi/views/markdown';
import { resolveApiLink } from '../../openapi/views/api-index';
import type { ReferencePage } from '../types';

/** Replaces Markdown whose links are final, while the links of the description are rewritten. */
const PLACEHOLDER = '\u{10FFFD}';

const renderLinkList = (pages: { title: string; pagePath: string }[]): Tree => [
  [
    'ul',
    null,
    ...pages.map(({ title, pagePath: href }): TreeElement => ['li', null, ['a', { href }, title]]),
  ],
];

/** What the page of a spec, a tag or a schema has below its text. */
async function renderContents({ kind, key, title }: ReferencePage, api: Api): Promise<Tree> {
  if (kind === 'spec')
    return renderLinkList(api.tags.map(({ label, pagePath }) => ({ title: label, pagePath })));
  if (kind === 'tag') return renderLinkList(api.tags.find((tag) => tag.key === key)?.operations ?? []);
  return renderSchemaTable({ $ref: toSchemaRef(title) }, api, [api], '');
}

export async function renderPageMarkdown(
  { page, api }: { page: ReferencePage; api: Api },
  apis: Api[],
  toAbsoluteUrl: (path: string) => string,
  prose: Tree,
): Promise<string> {
  const { title, description = '' } = page;
  const operation = api.operations.find(({ key }) => key === page.key);
  const toLocalizedUrl = (path: string): string =>
    toAbsoluteUrl(api.locale && `${path}/`.startsWith(`${api.basePath}/`) ? `/${api.locale}${path}` : path);
  const { label, standing } = api.apiVersion ?? {};
  const remark = standing === 'older' ? ', which is not the newest' : '';
  const note: Tree = label ? [['p', null, `API version: ${label}${remark}.`]] : [];
  const toMarkdown = (tree: Tree, toUrl: typeof toAbsoluteUrl): string =>
    tree.length > 0 ? treeToMarkdown(tree, toUrl).trim() : '';
  const proseMarkdown = toMarkdown(prose, toAbsoluteUrl);
  if (operation) {
    const text = [toMarkdown(note, toAbsoluteUrl), description.trim(), proseMarkdown && PLACEHOLDER];
    const described = { ...operation, description: text.filter(Boolean).join('\n\n') };
    return renderOperationMarkdown(api, described, toLocalizedUrl, apis).replace(
      PLACEHOLDER,
      () => proseMarkdown,
    );
  }
  const resolveLink = (url: string): string | undefined => resolveApiLink(api, url, apis);
  const top: Tree = [
    ['h1', null, title],
    ...note,
    ...(await renderDescription(description, { resolveLink, topHeading: 2 })),
  ];
  const blocks = [
    toMarkdown(top, toLocalizedUrl),
    proseMarkdown,
    toMarkdown(await renderContents(page, api), toLocalizedUrl),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
