import { dirname, resolve } from 'node:path';
import { readText, toRelativeName } from '../../init/file-system';
import type { NewFiles } from '../../init/new-files';
import { isFile } from '../../support/site-files';
import { createReferenceFixer, type ReferenceRules } from './fix-references';
import { MARKDOWN_FILE, SCRIPT_FILE } from './modules';
import { mapCssLinks, mapPage } from './page-references';
import { mapImports } from './script-imports';
import type { ImportSource } from './types';

const COMPONENTS_FILE = /^content\/components\.\w+$/;
const PACKAGE_CSS_IMPORT = /@import\s+(?:url\()?['"]?(?![./]|https?:|url\()([~@\w][^'")\s;]*)[^;]*;/g;

/** What differs between tools when files are copied. Each `path` is absolute, in the source site. */
export interface CopyRules extends ReferenceRules {
  /** The directory of the new site that receives generated modules. */
  modulesDirectory: string;
  /** Converts a page's syntax, before its references are fixed. */
  transformPage?(text: string, path: string): string | Promise<string>;
  /** Converts an ESM block, tag or expression of a page, before its imports are fixed. */
  transformPageScript?(code: string): string;
}

export interface Copier {
  /** Queues the file at `path`, and returns its name in the new site. */
  copy(path: string): string;
  /** Returns the first import, at any depth, that prevents the script at `path` from running in the new site. */
  findUnsupportedImport(path: string): string | undefined;
  /** Adds the queued files, and every file that they refer to, with their references fixed. */
  flush(): Promise<void>;
}

export function createCopier(source: ImportSource, files: NewFiles, rules: CopyRules): Copier {
  const queue = new Set<string>();

  function copy(path: string): string {
    queue.add(path);
    return rules.getTargetName(path);
  }

  function addModule(name: string, code: string): string {
    const fileName = `${rules.modulesDirectory}/${name}.jsx`;
    files.set(fileName, code);
    return `@site/${fileName}`;
  }

  const fixer = createReferenceFixer(source, rules, { copy, addModule });

  const convertPageScript = (code: string, path: string): string =>
    mapImports(rules.transformPageScript?.(code) ?? code, (reference) =>
      fixer.fixPageImport(reference, path),
    );

  const convertPage = async (text: string, path: string): Promise<string> =>
    mapPage((await rules.transformPage?.(text, path)) ?? text, {
      rewriteScript: (code) => convertPageScript(code, path),
      rewriteUrl: (url) => fixer.fixLink(url, path),
    });

  const convertScript = (code: string, path: string): string =>
    mapImports(code, ({ specifier }) => fixer.fixModuleImport(specifier, path));

  const convertStylesheet = (css: string, path: string): string =>
    mapCssLinks(css, (url) => fixer.fixLink(url, path)).replace(PACKAGE_CSS_IMPORT, (rule, name: string) => {
      if (isFile(resolve(dirname(path), name))) return rule;
      source.notes.push(
        `The stylesheet ${name}. Install its package, and restore the @import in ${toRelativeName(source.root, path)}.`,
      );
      return `/* ${rule} */`;
    });

  const converters = [
    { pattern: MARKDOWN_FILE, convert: convertPage },
    { pattern: COMPONENTS_FILE, convert: convertPageScript },
    { pattern: SCRIPT_FILE, convert: convertScript },
    { pattern: /\.css$/, convert: convertStylesheet },
  ];

  /** Returns the converted text, or `undefined` if the file can be copied byte for byte. */
  async function convertFile(path: string, name: string): Promise<string | undefined> {
    const converter = converters.find(({ pattern }) => pattern.test(name));
    if (!converter || name.startsWith('static/')) return undefined;
    const text = readText(path);
    const converted = text && (await converter.convert(text, path));
    return converted === text ? undefined : converted;
  }

  async function flush(): Promise<void> {
    // Converting a file may queue others, and a Set's iterator visits those too.
    for (const path of queue) {
      const name = rules.getTargetName(path);
      files.set(name, (await convertFile(path, name)) ?? { copyOf: path });
      source.usedFiles.add(path);
    }
  }

  return { copy, findUnsupportedImport: fixer.findUnsupportedImport, flush };
}
