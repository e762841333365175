import type { Route } from '../../content/types';
import { escapeMarkdown } from '../../markdown/escape';
import { GENERATED_FILES, LLMS_FULL, LLMS_INDEX } from '../../site/urls';
import type { Site } from '../../site/types';
import { getMarkdownExportPath } from '../../site/urls/markdown-path';
import { toPublicUrl } from '../../site/urls/public-url';
import type { OutputSource } from '../types';
import { formatApiTitle, type Section, listSections } from './sections';
import { createMarkdownExports } from './markdown-exports';

function formatHeading({ settings }: Site): string {
  const summary = settings.tagline ? `\n> ${escapeMarkdown(settings.tagline)}\n` : '';
  return `# ${escapeMarkdown(settings.title ?? 'Documentation')}\n${summary}`;
}

/** The format is that of llmstxt.org: a title, a summary, and lists of links, of which "Optional" can be skipped. */
function formatIndex(site: Site, sections: Section[]): string {
  const formatLink = (title: string, path: string, note?: string): string => {
    const url = toPublicUrl(site.settings, path).replaceAll('(', '%28').replaceAll(')', '%29');
    return `- [${escapeMarkdown(title)}](${url})${note ? `: ${escapeMarkdown(note)}` : ''}\n`;
  };
  const getNote = ({ source, description }: Route): string | undefined => {
    const { operation } = site.reference.page(source) ?? {};
    return operation ? `${operation.method} ${operation.path}` : description;
  };
  const lists = sections.map(({ title, routes }) => {
    const links = routes.map((route) =>
      formatLink(route.title, getMarkdownExportPath(route) ?? route.path, getNote(route)),
    );
    return `## ${escapeMarkdown(title)}\n\n${links.join('')}`;
  });
  const optional = [
    formatLink(
      `Everything above in one file${sections.some(({ isSecondary }) => isSecondary) ? ', with one version of each API' : ''}`,
      LLMS_FULL,
    ),
    ...site.reference.allSections.map((api) =>
      formatLink(`${formatApiTitle(api)} specification`, api.downloadPath),
    ),
    ...(site.blogs[0]?.recent ?? []).flatMap(({ links }) =>
      links.map(({ label, path = '' }) => formatLink(label, path)),
    ),
  ];
  return [formatHeading(site), ...lists, `## Optional\n\n${optional.join('')}`].join('\n');
}

function formatFullText(site: Site, sections: Section[], markdownExports: Map<string, string>): string {
  const pages = sections
    .flatMap(({ routes, isSecondary }) => (isSecondary ? [] : routes))
    .map(
      (route) =>
        `Source: ${toPublicUrl(site.settings, route.path)}\n\n${markdownExports.get(getMarkdownExportPath(route) ?? '')}`,
    );
  return [formatHeading(site), ...pages].map((page) => `${page.trimEnd()}\n`).join('\n---\n\n');
}

/** The site as plain text, for tools and assistants. */
export const assistantsOutput: OutputSource = {
  serves: GENERATED_FILES.assistants,
  async files(site) {
    const markdownExports = await createMarkdownExports(site);
    const sections = listSections(site);
    return [
      { path: LLMS_INDEX, content: formatIndex(site, sections) },
      { path: LLMS_FULL, content: formatFullText(site, sections, markdownExports) },
      ...[...markdownExports].map(([path, content]) => ({ path, content })),
    ];
  },
};
