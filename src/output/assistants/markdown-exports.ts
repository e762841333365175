import { setImmediate } from 'node:timers/promises';
import type { Route } from '../../content/types';
import type { Tree } from '../../markdown/shared/tree';
import type { Site } from '../../site/types';
import { getMarkdownExportPath } from '../../site/urls/markdown-path';
import { toPublicUrl } from '../../site/urls/public-url';

type Context = Pick<Site, 'reference' | 'settings' | 'cache'>;

const getUrlCacheKey = ({ settings }: Context): unknown => [settings.url, settings.baseUrl];

export function exportReferenceMarkdown(
  context: Context,
  key: string,
  prose: Tree = [],
): Promise<string | undefined> {
  const { reference, settings, cache } = context;
  return cache.getOrCompute(['reference export', getUrlCacheKey(context), reference.digest, key, prose], () =>
    reference.markdown(key, (href) => toPublicUrl(settings, href), prose),
  );
}

/** Returns the Markdown export of every doc and operation, by its published path. */
export async function createMarkdownExports(site: Site): Promise<Map<string, string>> {
  const { cache, settings } = site;
  const toAbsoluteUrl = (href: string): string => toPublicUrl(settings, href);

  function exportMarkdown(route: Route): Promise<string | undefined> {
    const { page, source, section } = route;
    if (section || !page)
      return exportReferenceMarkdown(
        { ...site, reference: site.reference.in(route) },
        source,
        page?.body.tree,
      );
    // An h1 in the body is computed by the page's code, so its text is incomplete here.
    const body = page.body.tree.filter((node) => node[0] !== 'h1');
    const tree: Tree = [['h1', null, page.parsed.leadingHeading ?? page.title], ...body];
    return cache.getOrCompute(['doc export', getUrlCacheKey(site), tree], async () =>
      (await import('../../markdown/to-markdown')).treeToMarkdown(tree, toAbsoluteUrl),
    );
  }

  const markdownExports = new Map<string, string>();
  for (const route of site.routes.values()) {
    const path = getMarkdownExportPath(route);
    if (!path || markdownExports.has(path)) continue;
    await setImmediate();
    const markdown = await exportMarkdown(route);
    if (markdown !== undefined) markdownExports.set(path, markdown);
  }
  return markdownExports;
}
