import { findYamlFile } from '../../config/load-settings';
import { isMarkdownFile } from '../../markdown/file-kinds';
import { type Problem, createWarning } from '../../support/problem';
import { isExternalUrl } from '../../support/shared/url';
import { listSubdirectories } from '../locales';
import type { SiteContent } from '../model';
import { rewriteReferences } from './references';
import { toAbsoluteUrl, type Origin, relocateFile } from './relocate';

export interface DirectoryCopy {
  /** The new directory, from the site's. */
  directory: string;
  /** By name in that directory: new content, or the file to copy. */
  files: Map<string, { content: string } | { copyOf: string }>;
}

const CODE = /\.([cm]?[jt]sx?|css)$/i;

/** The directories of a new version. Its own comes last, because that is the one that makes the version exist. */
export function planVersion(
  site: SiteContent,
  version: string,
): { copies: DirectoryCopy[]; problems: Problem[] } {
  const {
    files,
    settings: { docs: docsSettings },
  } = site;
  const problems: Problem[] = [];
  const docs = new Map(site.docs.toReversed().map((doc) => [doc.file, doc]));
  const currentWillMove =
    site.versions.length === 1 &&
    docsSettings.lastVersion !== 'current' &&
    !docsSettings.versions.some(({ path }) => path);

  function relocateReferences(file: string, origin: Origin, text: string): string {
    const doc = docs.get(file);
    return rewriteReferences(text, isMarkdownFile(file), (reference) => {
      if (isExternalUrl(reference.url) || reference.url.startsWith('/')) return undefined;
      const moved = relocateFile(reference, origin, site);
      if (moved !== undefined || !doc) return moved;
      const anchored = toAbsoluteUrl(reference, doc, site);
      if (anchored && currentWillMove) {
        const message = `This page is now served one level deeper, so ${reference.url} no longer leads to its page. Write ${anchored}.`;
        problems.push(createWarning({ file, line: reference.line }, message));
      }
      return anchored;
    });
  }

  function planCopy(parent: string): DirectoryCopy {
    const root = `${parent}/docs`;
    const copy: DirectoryCopy = { directory: `${parent}/versions/${version}`, files: new Map() };
    for (const file of files.list(root)) {
      const name = file.slice(root.length + 1);
      const text = isMarkdownFile(file) || CODE.test(file) ? files.text(file) : '';
      const content = text && relocateReferences(file, { name, roots: [root, 'content/docs'] }, text);
      copy.files.set(name, content === text ? { copyOf: files.absolute(file) } : { content });
    }
    return copy;
  }

  const mainCopy = planCopy('content');
  const sidebars = findYamlFile(files, 'content/sidebars.yaml');
  if (sidebars) mainCopy.files.set('_sidebars.yaml', { copyOf: files.absolute(sidebars) });
  const translations = listSubdirectories(files, 'content/i18n').map((locale) =>
    planCopy(`content/i18n/${locale}`),
  );
  return { copies: [...translations.filter((copy) => copy.files.size > 0), mainCopy], problems };
}
