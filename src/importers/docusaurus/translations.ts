import { join } from 'node:path';
import { stringify } from 'yaml';
import type { NewFiles } from '../../init/new-files';
import type { Options } from '../core/types';
import { listTranslatedLocales } from './directory-moves';
import { readJson } from './source-site';
import type { SourceSite } from './types';

/** In Docusaurus, the translation id of a label is one of these prefixes and the label. */
const LABEL =
  /^(?:item\.label|link\.title|link\.item\.label|sidebar\.[^.]+\.(?:category|link|doc))\.(?!.*\.link\.generated-index\.)(.+)/;

/** Refbook's text key for each of Docusaurus's translation ids. */
const INTERFACE: Record<string, string> = {
  'theme.docs.paginator.next': 'Next',
  'theme.docs.paginator.previous': 'Previous',
  'theme.common.editThisPage': 'Edit this page',
  'theme.common.skipToMainContent': 'Skip to main content',
  'theme.TOCCollapsible.toggleButtonLabel': 'On this page',
  'theme.NotFound.title': 'Page Not Found',
  'theme.CodeBlock.copy': 'Copy',
  'theme.CodeBlock.copied': 'Copied',
  'theme.SearchBar.label': 'Search',
  'theme.ErrorPageContent.title': 'This page crashed.',
  'theme.ErrorPageContent.tryAgain': 'Try again',
  'theme.navbar.mobileLanguageDropdown.label': 'Languages',
  'theme.navbar.mobileVersionsDropdown.label': 'Versions',
  'theme.navbar.mobileSidebarSecondaryMenu.backButtonLabel': '← Back to main menu',
  'theme.blog.archive.title': 'Archive',
  'theme.blog.post.readMore': 'Read more',
  'theme.tags.tagsPageTitle': 'Tags',
};

/** Writes each locale's text.yaml, which is keyed by the source text. */
export function convertTranslations(site: SourceSite, files: NewFiles): void {
  const { navbar, footer } = site.config.themeConfig ?? {};
  const docsFiles = [...site.versions.map((name) => `version-${name}`), 'current'];
  const sources: [file: string, wording: Options][] = [
    ['code.json', INTERFACE],
    ['docusaurus-plugin-content-blog/options.json', { title: site.blog?.options.blogTitle ?? 'Blog' }],
    ...docsFiles.map((name): [string, Options] => [`docusaurus-plugin-content-docs/${name}.json`, {}]),
    ...site.otherDocs.map(({ options, version }): [string, Options] => [
      `docusaurus-plugin-content-docs-${options.id}/${version ? `version-${version}` : 'current'}.json`,
      {},
    ]),
    ['docusaurus-theme-classic/footer.json', { copyright: footer?.copyright }],
    ['docusaurus-theme-classic/navbar.json', { title: navbar?.title }],
  ];

  for (const { name, directory } of listTranslatedLocales(site)) {
    const text = new Map<string, string>();
    for (const [file, textKeys] of sources) {
      for (const [id, { message }] of Object.entries<Options>(
        readJson(join(site.root, directory, file), site) ?? {},
      )) {
        const original: string | undefined = textKeys[id] ?? LABEL.exec(id)?.[1];
        if (original && message && message !== original) text.set(original, String(message));
      }
    }
    if (text.size) files.set(`content/i18n/${name}/text.yaml`, stringify(text));
  }
}
