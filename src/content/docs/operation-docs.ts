// A doc with `openapi` in its front matter is the page of that operation.
import { createError, createWarning } from '../../support/problem';
import { createApiRoute } from '../api-routes';
import type { Doc, Route } from '../types';
import { findOperationPage } from './find-operation-page';
import { getDocsSet, type DocsScope } from './scope';

/** `doc` with its operation, if it names one. Undefined if the spec hides that operation, so the doc is hidden too. */
export function bindOperation(doc: Doc, { reference, hasUnreadApi, report }: DocsScope): Doc | undefined {
  const name = doc.original ? doc.original.openapi : doc.frontMatter.openapi;
  if (name === undefined) return doc;
  const operation = findOperationPage(reference, name);
  const at = { file: doc.file, line: doc.getLine('openapi') };
  if (operation === 'excluded') {
    const message = `This page is not published, because the reference excludes its operation "${name}". Publish the operation, or set "draft: true".`;
    report(createWarning(at, message));
    return undefined;
  }
  if (operation instanceof Error) {
    if (!hasUnreadApi) report(createError(at, operation.message));
    return doc;
  }
  const { page } = operation;
  return {
    ...doc,
    operation,
    title: doc.frontMatter.title || doc.parsed.title || page.title,
    description: doc.frontMatter.description ?? page.summary ?? doc.description,
    unlisted: doc.unlisted || Boolean(page.operation?.isUnlisted),
    release: undefined,
  };
}

/** `docRoute` as the page of its doc's operation, with the doc's text as prose. */
export function toOperationRoute(docRoute: Route, doc: Doc, scope: DocsScope): Route {
  if (!doc.operation) return docRoute;
  const { section, page } = doc.operation;
  const apiRoute = createApiRoute(page, section, scope.locale);
  const { file, line, path, title, description, identity, unlisted, sidebar } = docRoute;
  // Other docs versions can have a page for the same operation. Only one is at the operation's own path.
  const isPrimary = path === page.path;
  return {
    ...apiRoute,
    ...getDocsSet(scope),
    file,
    line,
    path,
    title,
    description,
    identity,
    unlisted,
    docKey: doc.key,
    listsItself: isPrimary,
    defaultPath: isPrimary ? apiRoute.defaultPath : undefined,
    sidebar: doc.frontMatter.displayed_sidebar === null ? undefined : (sidebar ?? apiRoute.sidebar),
    page: { ...doc, key: `prose:${doc.key}` },
  };
}
