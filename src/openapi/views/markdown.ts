import upperFirst from 'lodash/upperFirst';
import { getText, type Tree } from '../../markdown/shared/tree';
import { isSitePath } from '../../support/shared/url';
import { renderSentence } from '../shared/sentence';
import type { Api, ApiOperation } from '../model/types';
import { createExchangeView } from './exchange';
import { getItemsLabel } from './constraints';
import { toInlineCode, escapeMarkdown, toCodeFence } from '../../markdown/escape';
import { resolveApiLink } from './api-index';
import { createPageContext } from './page';
import { renderSamplesMarkdown } from './samples';
import type { ContentView, ExchangeView, Constraint, Field, LinkView, Note, Sentence } from './types';

type ToAbsoluteUrl = (path: string) => string;
type Block = string | false | null | undefined;

const renderProse = (tree?: Tree | null): Block => tree && getText(tree);

const LIST_LABELS: Record<string, string> = { oneOf: 'One of:', anyOf: 'Any of:' };

const renderLink = ({ label, href }: LinkView, toAbsoluteUrl: ToAbsoluteUrl): string => {
  const url = href.startsWith('/') ? toAbsoluteUrl(href) : href;
  return `[${escapeMarkdown(label)}](<${url.replace(/[<>\s]/g, encodeURIComponent)}>)`;
};

const renderConstraints = (constraints: Constraint[]): string =>
  constraints
    .map(
      ([label, ...values]) => `${label}${values.length ? ': ' : ''}${values.map(toInlineCode).join(', ')}.`,
    )
    .join(' ');

const indentContinuation = (text: string): string => text.replace(/\n(?=.)/g, '\n  ');

function renderNote({ label, items }: Note, toAbsoluteUrl: ToAbsoluteUrl): string {
  const lines = items.map(({ name, values, description, url }) => {
    const parts = [
      name && escapeMarkdown(name),
      values.map(toInlineCode).join(', '),
      renderProse(description),
      url && renderLink({ label: url, href: url }, toAbsoluteUrl),
    ];
    return indentContinuation(`- ${parts.filter(Boolean).join(': ')}`);
  });
  return indentContinuation(`- ${label}:\n${lines.join('\n')}`);
}

function renderDetails(field: Field, toAbsoluteUrl: ToAbsoluteUrl): string {
  const {
    title,
    description,
    docs,
    facts: constraints = [],
    itemFacts: itemConstraints = [],
    onward,
    inside,
  } = field;
  return [
    title && `${escapeMarkdown(title)}.`,
    renderProse(description),
    docs && `${renderLink(docs, toAbsoluteUrl)}.`,
    renderConstraints(constraints),
    ...itemConstraints.map(
      (level, index) => level.length && `${getItemsLabel(index + 1)} ${renderConstraints(level)}`,
    ),
    onward?.reason === 'cut'
      ? `${onward.count} more in ${renderLink(onward, toAbsoluteUrl)}.`
      : onward && `The same fields as ${toInlineCode(onward.label)}.`,
    inside &&
      LIST_LABELS[inside.kind]?.replace(
        ':',
        inside.discriminator ? `, chosen by ${toInlineCode(inside.discriminator)}:` : ':',
      ),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The list items under a row. */
const renderChildren = ({ notes = [], headers = [], inside }: Field, toAbsoluteUrl: ToAbsoluteUrl): string =>
  [
    ...notes.map((note) => renderNote(note, toAbsoluteUrl)),
    renderFieldList([...headers, ...(inside?.fields ?? [])], toAbsoluteUrl),
  ]
    .filter(Boolean)
    .join('\n');

const renderRule = (says: Sentence): string =>
  renderSentence(says, String)
    .map((part) => (typeof part === 'string' ? part : toInlineCode(getText([part]))))
    .join('');

function renderFieldList(fields: readonly Field[], toAbsoluteUrl: ToAbsoluteUrl, hasLinks = false): string {
  const renderItem = (field: Field): string => {
    const schemaLink =
      field.link && (hasLinks ? renderLink(field.link, toAbsoluteUrl) : escapeMarkdown(field.link.label));
    const traits = [field.type && escapeMarkdown(field.type), schemaLink, ...(field.flags ?? [])]
      .filter(Boolean)
      .join(', ');
    const text = renderDetails(field, toAbsoluteUrl);
    const head = `- ${field.says ? renderRule(field.says) : toInlineCode(field.name ?? '')}${traits && ` (${traits})`}`;
    return indentContinuation(
      [text ? `${head}${field.says ? '' : ':'} ${text}` : head, renderChildren(field, toAbsoluteUrl)]
        .filter(Boolean)
        .join('\n'),
    );
  };
  return fields.map(renderItem).join('\n');
}

const renderContent = ({ types, schema, examples }: ContentView, toAbsoluteUrl: ToAbsoluteUrl): Block[] => [
  types.map(toInlineCode).join(', ') +
    (schema ? `: ${escapeMarkdown([schema.type, schema.link?.label].filter(Boolean).join(', '))}` : ''),
  schema && renderDetails(schema, toAbsoluteUrl),
  schema && renderChildren(schema, toAbsoluteUrl),
  ...examples.flatMap(({ label, description, text, isJson, url }) => [
    label ? `Example: ${escapeMarkdown(label)}` : 'Example:',
    renderProse(description),
    typeof text === 'string' && toCodeFence(text, isJson ? 'json' : 'text'),
    url && toInlineCode(url),
  ]),
];

function renderExchange(
  view: ExchangeView,
  level: number,
  toAbsoluteUrl: ToAbsoluteUrl,
  samples: string[] = [],
): Block[] {
  const renderHeading = (text: string, levelOffset = 1): string =>
    `${'#'.repeat(Math.min(6, level + levelOffset))} ${text}`;
  const renderSection = (title: string, blocks: Block[], levelOffset = 1): Block[] =>
    blocks.some(Boolean) ? [renderHeading(title, levelOffset), ...blocks] : [];
  const renderContents = (all: readonly ContentView[]): Block[] =>
    all.flatMap((view) => renderContent(view, toAbsoluteUrl));
  const { body, security, externalDocs } = view;
  return [
    renderHeading(escapeMarkdown(view.title), 0),
    toInlineCode(`${view.method} ${view.path}`),
    [view.deprecated && 'Deprecated.', view.since && `Added in ${escapeMarkdown(view.since)}.`]
      .filter(Boolean)
      .join(' '),
    renderProse(view.description),
    externalDocs?.href && renderLink({ label: externalDocs.label, href: externalDocs.href }, toAbsoluteUrl),
    ...renderSection('Servers', [renderFieldList(view.servers, toAbsoluteUrl)]),
    ...renderSection('Authentication', [
      security.length
        ? view.isSecurityOptional && 'Optional.'
        : level === 1 && 'Public: no credentials are needed.',
      security.map((fields) => renderFieldList(fields, toAbsoluteUrl)).join('\n\nor\n\n'),
    ]),
    ...view.parameters.flatMap((group) =>
      renderSection(group.in === 'querystring' ? 'Query string' : `${upperFirst(group.in)} parameters`, [
        renderFieldList(group.fields, toAbsoluteUrl),
      ]),
    ),
    ...renderSection(
      'Request body',
      body
        ? [body.required && 'Required.', renderProse(body.description), ...renderContents(body.content)]
        : [],
    ),
    ...renderSection('Example request', samples),
    ...renderSection(
      'Responses',
      view.responses.flatMap((response) => [
        renderHeading(escapeMarkdown(`${response.status} ${response.reason ?? ''}`.trim()), 2),
        renderProse(response.description),
        response.headers.length > 0 && `Headers:\n\n${renderFieldList(response.headers, toAbsoluteUrl)}`,
        ...renderContents(response.content),
        response.links.length > 0 && `Links:\n\n${renderFieldList(response.links, toAbsoluteUrl, true)}`,
      ]),
    ),
    ...renderSection(
      'Callbacks',
      view.callbacks.flatMap((callback) => renderExchange(callback, level + 2, toAbsoluteUrl)),
    ),
  ];
}

/** An operation's page as Markdown. Descriptions are Markdown already, so only their links change. */
export function renderOperationMarkdown(
  api: Api,
  operation: ApiOperation,
  absoluteUrl: ToAbsoluteUrl,
  others: Api[] = [],
): string {
  const rewriteLink = (match: string, url: string): string => {
    const path = resolveApiLink(api, url, others) ?? (isSitePath(url) && url);
    return path ? absoluteUrl(path) : match;
  };
  const page = createPageContext(api, operation.pagePath, (markdown) =>
    typeof markdown === 'string' && markdown.trim()
      ? [markdown.trim().replace(/(?<=\]\(|\]: )([^\s()]+)/g, rewriteLink)]
      : undefined,
  );
  const samples = operation.isWebhook ? [] : renderSamplesMarkdown(api, operation);
  const blocks = renderExchange(
    createExchangeView(page, operation, operation.isWebhook),
    1,
    absoluteUrl,
    samples,
  );
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
