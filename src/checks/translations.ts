import { listSubdirectories } from '../content/locales';
import type { SiteContent } from '../content/model';
import { HIDDEN_NAME_PATTERN } from '../content/sources';
import { createWarning, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';

const I18N = 'content/i18n';
const SECTIONS = ['docs', 'blog', 'pages', 'api'];

/** Pages, and data where settings are kept. Any other file may be one that a page links to or imports. */
const isContent = (name: string): boolean => /\.mdx?$|^(blog\/)?[^/]+\.(ya?ml|json)$/i.test(name);

/** Why nothing reads `name` in the directory of a locale that is built. One reason covers a whole directory. */
function getUnreadReason(
  locale: string,
  name: string,
  { versions, settings }: SiteContent,
): string | undefined {
  if (!isContent(name) || /^text\.ya?ml$/.test(name)) return undefined;
  const part = /^(versions\/[^/]+|[^/]+)/.exec(name)?.[0] ?? name;
  const unread = `${I18N}/${locale}/${part} is not read`;
  const known = [
    ...new Set([
      ...SECTIONS,
      ...versions.map(({ directory }) => directory),
      ...settings.docs.areas.map(({ id }) => id),
    ]),
  ];
  if (locale === settings.i18n.defaultLocale && known.includes(part))
    return `${unread}, because "${locale}" is the default locale. Move its files to content/${part}, or change i18n.defaultLocale.`;
  if (known.includes(part)) return undefined;
  const allowedNames = [...(locale === settings.i18n.defaultLocale ? [] : known), 'text.yaml'];
  return `${unread}: this locale's directory can hold only ${allowedNames.join(', ')}.${formatSuggestion(part, allowedNames) || ' Move or remove it.'}`;
}

function getUnlistedReason(directory: string, { settings: { i18n } }: SiteContent): string | undefined {
  const listed = [...new Set([i18n.defaultLocale, ...(i18n.locales ?? [directory])])];
  if (listed.includes(directory)) return undefined;
  return `${I18N}/${directory} is not read, because i18n.locales has only ${listed.join(', ')}. Add "${directory}" to it, or rename the directory to _${directory} to set it aside.`;
}

/** Translations that no page comes from. Each directory is reported once, at its first file. */
export function checkTranslations(site: SiteContent): Problem[] {
  const firstFiles = new Map<string, string>();
  for (const directory of listSubdirectories(site.files, I18N)) {
    const root = `${I18N}/${directory}`;
    const unlisted = getUnlistedReason(directory, site);
    for (const file of site.files.list(root).filter((name) => !HIDDEN_NAME_PATTERN.test(name))) {
      const message = unlisted ?? getUnreadReason(directory, file.slice(root.length + 1), site);
      if (message && !firstFiles.has(message)) firstFiles.set(message, file);
    }
  }
  return [...firstFiles].map(([message, file]) => createWarning({ file, line: 1 }, message));
}
