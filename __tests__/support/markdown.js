import { posix } from 'node:path';
import { checkLinks } from '../../src/checks/links';
import { settingsSchema } from '../../src/config/settings';
import { parsePage } from '../../src/markdown/parse';
import { renderPage } from '../../src/markdown/render';
import { createSampleGenerator } from '../../src/site/request-samples';
import { NO_CACHE } from '../../src/support/cache';
import { formatProblem } from '../../src/support/problem';
import { createMemoryFiles } from '../../src/support/site-files';

const ADD_DOCUMENT = { key: 'add', path: '/api/add-document', title: 'Add a document' };

const getPagePath = (file) =>
  file.replace(/^content(\/i18n)?|(\/index)?\.mdx?$/g, '').replace('{product}', 'acme');

/** A site in which each Markdown file is a page with the anchor `here`, and the API has one operation. */
function createTargets(names) {
  const pages = names.filter(
    (name) => /^content\/.*\.mdx?$/.test(name) && !posix.basename(name).startsWith('_'),
  );
  const paths = pages.map(getPagePath);
  return {
    pageOfFile: (file) => (pages.includes(file) ? getPagePath(file) : undefined),
    page: (path) =>
      paths
        .filter((item) => item === path.replace(/\/$/, ''))
        .map((item) => ({ path: item, anchors: ['here'] }))[0],
    isGenerated: (path) => path === '/blog/rss.xml',
    paths: () => paths,
    guide: async () => undefined,
    operation: (name) =>
      /^(AddDocument|POST \/documents)$/.test(name)
        ? ADD_DOCUMENT
        : name.includes('/other')
          ? undefined
          : new Error(`No operation is "${name}".`),
    embed: async (component, { id }) =>
      id === 'AddDocument'
        ? { tree: [['p', null, component]], operations: ['add'] }
        : new Error('Nothing to embed.'),
    samples: createSampleGenerator([]),
    cards: () => [{ title: 'One', href: '/docs/one' }],
  };
}

/** A tree in a short form that reads as HTML. Text is not escaped, so a bracket that is text is shown as ‹. */
export const toMarkup = (tree) =>
  tree
    .map((node) => {
      if (typeof node === 'string') return node.replaceAll('<', '‹');
      const [tag, props, ...children] = node;
      const attributes = Object.entries(props ?? {}).map(
        ([name, value]) => ` ${name}=${JSON.stringify(value)}`,
      );
      return `<${tag}${attributes.join('')}${children.length ? `>${toMarkup(children)}</${tag}>` : '/>'}`;
    })
    .join('');

/** Parses and renders `source` as one page of a small site. */
export async function renderTestPage(
  source,
  { file = 'content/docs/page.md', files = {}, settings = {}, place, ...context } = {},
) {
  const all = { [file]: source, ...files };
  const product = { name: 'Acme', slug: 'acme' };
  context = {
    files: createMemoryFiles(all),
    settings: settingsSchema.parse({ product, ...settings }),
    cache: NO_CACHE,
    checkOnly: true,
    ...context,
  };
  const parsed = await parsePage(file, source, context);
  const where = {
    file,
    path: getPagePath(file),
    isDirectoryPage: /index\.md/.test(file),
    roots: ['content/docs'],
    ...place,
  };
  const targets = createTargets(Object.keys(all));
  const rendered = await renderPage(parsed, where, targets, context);
  const broken = checkLinks(rendered.unresolvedLinks, { ...context, targets, roots: where.roots });
  return {
    ...parsed,
    ...rendered,
    html: toMarkup(rendered.tree),
    problems: [...parsed.problems, ...rendered.problems, ...broken].map(formatProblem),
  };
}

export const renderTestMdxPage = (source, options) =>
  renderTestPage(source, { file: 'content/docs/page.mdx', ...options });
