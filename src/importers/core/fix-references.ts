import { isBuiltin } from 'node:module';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { toRelativeName } from '../../init/file-system';
import { isExternalUrl } from '../../support/shared/url';
import { isFile } from '../../support/site-files';
import {
  createUnsupportedImportFinder,
  findModule,
  MARKDOWN_FILE,
  resolveRequest,
  splitLoaders,
  toRelativeSpecifier,
} from './modules';
import { addDependency, canInstall } from './packages';
import type { Reference, Replacement } from './script-imports';
import type { ImportSource } from './types';

/** Refbook's alias for the site's directory. */
const SITE_ALIAS = '@site/';

/** Replaces a component that cannot run in the new site, so that its children are still rendered. */
const PLACEHOLDER_MODULE = `// Pages use this in place of each component that could not be imported. It renders its children.
// Called as a hook, it returns an empty object.
const Placeholder = (props) => (props ? (props.children ?? null) : {});

export default new Proxy(Placeholder, {
  get: (target, key) => (/^[A-Z]/.test(String(key)) && key !== 'PropTypes' ? target : target[key]),
});
`;

/** How the source tool resolves references. Each `path` is absolute, in the source site. */
export interface ReferenceRules {
  /** The prefix of a specifier that starts at the source site's root, such as `@site/` or `/`. */
  rootAlias: string;
  /** Returns the file's name in the new site. */
  getTargetName(path: string): string;
  /** Matches the specifiers that a page may keep, because Refbook resolves them to its own components. */
  builtInImports?: RegExp;
  /** The code of each module that replaces one of the tool's, by specifier. */
  replacementModules?: Map<string, string>;
  /** Returns the code of a module that wraps the asset at `specifier`, where the tool imports it as more than a URL. */
  wrapAsset?(specifier: string): string | undefined;
  /** Returns the URL of a page that the tool generated, and that is therefore not copied. */
  getGeneratedPageUrl?(path: string): string | undefined;
}

interface FileWriter {
  /** Queues the file at `path`, and returns its name in the new site. */
  copy(path: string): string;
  /** Adds a generated module, and returns its specifier. */
  addModule(name: string, code: string): string;
}

/** Each `fix` method converts a reference in the source file `from` to one that is valid in the new site. */
interface ReferenceFixer {
  fixModuleImport(specifier: string, from: string): string;
  fixPageImport(reference: Reference, from: string): Replacement;
  fixLink(url: string, from: string): string;
  findUnsupportedImport(path: string): string | undefined;
}

export function createReferenceFixer(
  source: ImportSource,
  rules: ReferenceRules,
  { copy, addModule }: FileWriter,
): ReferenceFixer {
  const { root, notes } = source;
  const { rootAlias, replacementModules } = rules;
  const resolvePath = (request: string, from: string): string | undefined =>
    resolveRequest(request, from, root, rootAlias);

  const findUnsupported = createUnsupportedImportFinder(resolvePath, ({ specifier, imported = [] }) => {
    const code = replacementModules?.get(specifier);
    if (!code) return canInstall(source, specifier) || isBuiltin(specifier);
    return imported.every((name) => new RegExp(`export .*\\b${name}\\b`).test(code));
  });

  /** Copies `target` and returns its new specifier, which is `request` if that is still valid. */
  function copyTarget(request: string, target: string, from: string): string {
    const name = copy(target);
    if (request.startsWith(rootAlias))
      return SITE_ALIAS + (name === toRelativeName(root, target) ? request.slice(rootAlias.length) : name);
    const relative = toRelativeSpecifier(rules.getTargetName(from), name);
    return posix.normalize(relative) === toRelativeName(dirname(from), target) ? request : relative;
  }

  function fixModuleImport(specifier: string, from: string): string {
    const { loaders, request } = splitLoaders(specifier);
    const replacement = replacementModules?.get(request);
    if (replacement) return addModule(basename(request), replacement);
    const path = resolvePath(request, from);
    const target = path && findModule(path);
    if (!path) addDependency(source, request);
    if (!target) return specifier;

    const name = copy(target);
    const wrapper = !loaders && rules.wrapAsset?.(SITE_ALIAS + name);
    if (!wrapper) return loaders + copyTarget(request, target, from);
    const extension = posix.extname(name);
    return addModule(`${extension.slice(1)}/${name.slice(0, -extension.length)}`, wrapper);
  }

  function fixPageImport(reference: Reference, from: string): Replacement {
    const { specifier, locals } = reference;
    if (rules.builtInImports?.test(specifier) && MARKDOWN_FILE.test(from)) return specifier;
    const fixedSpecifier = fixModuleImport(specifier, from);
    const unsupportedImport = findUnsupported(reference, from);
    if (unsupportedImport === undefined) return fixedSpecifier;

    const reason = unsupportedImport === specifier ? '' : `, which needs ${unsupportedImport}`;
    notes.push(
      `The import of ${specifier}${reason}. Pages import Placeholder.jsx instead: replace that, and restore the import.`,
    );
    const placeholder = addModule('Placeholder', PLACEHOLDER_MODULE);
    if (!locals?.length) return placeholder;
    return { statements: locals.map((name) => `import ${name} from '${placeholder}';`).join('\n') };
  }

  function fixLink(url: string, from: string): string {
    const [, encodedPath = '', suffix = ''] = /^([^?#]*)(.*)$/s.exec(url) ?? [];
    const request = unescape(encodedPath);
    const isPage = MARKDOWN_FILE.test(request);
    if (!request || isExternalUrl(request) || (request.startsWith('/') && !isPage)) return url;

    const directPath = request.startsWith('/')
      ? undefined
      : (resolvePath(request, from) ?? resolve(dirname(from), request));
    // A link to a Markdown file may also start at the site's root.
    const rootPath = isPage && !request.startsWith('.') ? join(root, request) : undefined;
    const candidates = [directPath, rootPath].filter((path) => path !== undefined);
    const generatedUrl = candidates.map((path) => rules.getGeneratedPageUrl?.(path)).find(Boolean);
    if (generatedUrl) return encodeURI(generatedUrl) + suffix;

    const target = candidates.find(
      (path) => isFile(path) && (!isPage || rules.getTargetName(path).startsWith('content/')),
    );
    if (!target) return url;
    const fixedPath =
      target === directPath && !request.startsWith(rootAlias)
        ? copyTarget(request, target, from)
        : toRelativeSpecifier(rules.getTargetName(from), copy(target));
    return fixedPath === request ? url : encodeURI(fixedPath) + suffix;
  }

  return {
    fixModuleImport,
    fixPageImport,
    fixLink,
    findUnsupportedImport: (path) => findUnsupported({ specifier: `./${basename(path)}` }, path),
  };
}
