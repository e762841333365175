import { posix } from 'node:path';
import { findUserGatsbyFiles, isCheckout, SHADOW_DIRECTORY } from '../config/gatsby-files';
import type { SiteContent } from '../content/model';
import { resolveRequestFile } from '../markdown/resolve/imports';
import { createError, type Location, type Problem } from '../support/problem';
import { describeSecretFile, isSecretFile } from '../support/secret-files';
import { listFilesRecursively, type SiteFiles } from '../support/site-files';
import { getLineNumber } from '../support/text';

const SCRIPT = /\.([cm]?[jt]sx?|mdx?)$/;
const STYLESHEET = /\.(css|s[ac]ss)$/;

/** The request of `import`, `export … from`, `require()`, `import()` and `new URL()`. */
const SCRIPT_REQUEST = /\b(?:from\s*|import\s*\(?\s*|(?:require|URL)\s*\(\s*)["'`]([^"'`\n]+)["'`]/g;
const STYLESHEET_REQUEST = /(?:url\(\s*["']?|@(?:import|use|forward)\s+["'])([^"')\n]+)/g;
const COMMENT = /^\s*\/\/.*|^\s*\/\*[^]*?\*\//gm;

/** The files of the site that `code`, the content of `file`, makes the bundler read. */
function listImports(file: string, code: string, files: SiteFiles): { file: string; line: number }[] {
  const isStylesheet = STYLESHEET.test(file);
  const text = code.replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ' '));
  return [...text.matchAll(isStylesheet ? STYLESHEET_REQUEST : SCRIPT_REQUEST)].flatMap(
    ({ 1: request = '', index }) => {
      // In a stylesheet, a bare name is relative and an absolute path is a URL.
      const path = isStylesheet ? `./${request.replace(/#.*/, '')}` : request;
      const imported = resolveRequestFile(path, file, files);
      return imported && files.has(imported) ? { file: imported, line: getLineNumber(text, index) } : [];
    },
  );
}

/** The site's files that go into the browser's bundles without being imported. */
function listEntryFiles({ files, extensions, slotsFile }: SiteContent): string[] {
  const browserFiles = [...findUserGatsbyFiles(files)].flatMap(([name, file]) =>
    name === 'gatsby-config' || name === 'gatsby-node' ? [] : file,
  );
  const shadows = isCheckout(files) ? [] : listFilesRecursively(files.absolute(SHADOW_DIRECTORY));
  return [
    ...[extensions.componentsFile, slotsFile].filter((file) => file !== undefined),
    ...browserFiles,
    ...shadows.map(([name]) => posix.join(SHADOW_DIRECTORY, name)),
    ...files.list('src/pages'),
  ].filter((file) => SCRIPT.test(file) && !/\.(test|spec)\.\w+$/.test(file));
}

/** Secret files and raw specs that the site's components and stylesheets import, directly or through other files. */
export function checkBundledFiles(content: SiteContent): Problem[] {
  const { files, routes, settings, findRawSpec, locateSetting } = content;
  const problems: Problem[] = [];
  // A set is iterated in insertion order, additions included.
  const importers = new Set(listEntryFiles(content));

  function addImport(file: string, at: Location): void {
    const message = isSecretFile(files, file)
      ? `${describeSecretFile(file)} Remove this use of it.`
      : findRawSpec(file);
    if (message) problems.push(createError(at, message));
    else if (SCRIPT.test(file) || STYLESHEET.test(file)) importers.add(file);
  }

  for (const file of importers) {
    if (isSecretFile(files, file))
      problems.push(createError({ file, line: 1 }, `${describeSecretFile(file)} Remove the key from it.`));
  }
  const { customCss } = settings.theme;
  if (customCss && files.has(customCss))
    addImport(posix.normalize(customCss), locateSetting(['theme', 'customCss']));
  // A page's own imports were checked when it was rendered.
  for (const { page } of routes.values()) {
    for (const { file } of page?.body.module ? listImports(page.file, page.body.module, files) : []) {
      if (SCRIPT.test(file) || STYLESHEET.test(file)) importers.add(file);
    }
  }
  for (const importer of importers) {
    for (const { file, line } of listImports(importer, files.text(importer), files)) {
      if (!file.includes('node_modules/')) addImport(file, { file: importer, line });
    }
  }
  return problems;
}
