import type { ReferencePage, Section } from '../reference/types';
import type { Prose } from './api-prose';
import { createMarkdownPage } from './markdown-page';
import { PAGE_KINDS } from './page-kinds';
import type { Locale, Route, Sidebar } from './types';

export const createApiSidebar = ({ key, sidebarName, menu, version }: Section, locale: Locale): Sidebar => ({
  key: `sidebar:${locale.name}:api:${key}`,
  name: version?.standing ? `${sidebarName}-${version.name}` : sidebarName,
  locale: locale.name,
  items: menu,
});

function getProseFields(
  { key, kind, path, title }: ReferencePage,
  prose: Prose,
  locale: string,
): Partial<Route> {
  const { source, isRepeat } = prose;
  const placement = { key: `prose:${locale}:${key}`, path, title, locale, isDirectoryPage: kind === 'spec' };
  const { description } = source.frontMatter;
  return {
    page: createMarkdownPage(source, placement),
    isRepeat,
    hasMarkdownExport: true,
    ...(description && { description }),
  };
}

export function createApiRoute(page: ReferencePage, section: Section, locale: Locale): Route {
  const { kind, key, identity, file, line, path, defaultPath, title, summary } = page;
  return {
    file,
    line,
    path,
    defaultPath,
    title,
    identity,
    description: summary,
    source: key,
    ...PAGE_KINDS[kind],
    ...(page.operation?.isUnlisted && { unlisted: true }),
    locale: locale.name,
    section: section.key,
    apiVersion: section.version && { ...section.version, api: section.id },
    sidebar: createApiSidebar(section, locale).key,
  };
}

export const createApiRoutes = (section: Section, locale: Locale, prose: Map<string, Prose>): Route[] =>
  section.pages.map((page) => {
    const pageProse = prose.get(page.key);
    return {
      ...createApiRoute(page, section, locale),
      ...(pageProse && getProseFields(page, pageProse, locale.name)),
    };
  });
