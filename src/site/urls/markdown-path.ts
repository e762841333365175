import type { SiteContent } from '../../content/model';
import type { Route } from '../../content/types';

/** Where a page's Markdown export is published. A page that repeats another shares its export. */
export function getMarkdownExportPath(route: Route): string | undefined {
  if (!route.hasMarkdownExport) return undefined;
  const path = route.canonical ?? route.path;
  return path === '/' ? '/index.md' : `${path}.md`;
}

export function isMarkdownExport(path: string, { routes }: SiteContent): boolean {
  if (!path.endsWith('.md')) return false;
  const candidates = [routes.get(path.slice(0, -'.md'.length)), routes.get('/')];
  return candidates.some((route) => route && getMarkdownExportPath(route) === path);
}
