import { createError, type Location } from '../../support/problem';
import type { Import, Snippet } from '../intermediate-tree';
import { checkFileAccess } from '../resolve/file-access';
import type { RenderContext } from '../resolve/context';
import { resolveRequestFile, findImport, isLocalImport, formatMissingImport } from '../resolve/imports';
import { BASE_URL_HOOK, getBuiltInName, RUNTIME_COMPONENTS } from '../script/built-ins';

/** A request as a string literal that means the same from any directory. */
function toPathLiteral(request: string, at: Location, renderContext: RenderContext): string {
  const { files, problems } = renderContext;
  const source = resolveRequestFile(request, at.file, files);
  // `develop` goes on after an error, so webpack is given an empty module.
  if (source && !checkFileAccess(source, at, renderContext)) return '"data:text/javascript,"';
  const found = findImport(request, at.file, files);
  if (!found && isLocalImport(request))
    problems.push(createError(at, formatMissingImport(request, at.file, files)));
  const foreign = `Code in a page cannot use "${request}", which is a part of Docusaurus. Remove it, or import a component of your own.`;
  if (/^@(theme|docusaurus)(-original)?\//.test(request)) problems.push(createError(at, foreign));
  return JSON.stringify(found ? files.absolute(found).replaceAll('\\', '/') : request);
}

export const getSnippetSource = (
  { parts, line }: Snippet,
  file: string,
  renderContext: RenderContext,
): string =>
  parts
    .map((part) =>
      typeof part === 'string' ? part : toPathLiteral(part.request, { file, line }, renderContext),
    )
    .join('');

/** The statement for an import of anything but a partial. One that no code uses is checked, and omitted. */
export function createImportStatement(
  { request, line, local, imported }: Import,
  file: string,
  names: Set<string>,
  renderContext: RenderContext,
): string {
  const builtIn = getBuiltInName(request);
  const isUsed = !local || names.has(builtIn ?? local);
  if (!isUsed && !isLocalImport(request)) return '';
  if (builtIn && RUNTIME_COMPONENTS.includes(builtIn)) return '';
  // Links and images add the base URL themselves.
  if (request === BASE_URL_HOOK && local) return `export const ${local} = (url) => url`;
  const path = toPathLiteral(request, { file, line }, renderContext);
  if (!local) return `import ${path}`;
  // A CSS module that a Gatsby plugin compiles has a named export for each class, and no default one.
  const isNamespace = imported === '*' || (imported === 'default' && /\.module\.\w+$/.test(request));
  return isUsed ? `import ${isNamespace ? `* as ${local}` : `{ ${imported} as ${local} }`} from ${path}` : '';
}
