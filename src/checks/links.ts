import { isMarkdownFile, isMediaFile } from '../markdown/file-kinds';
import { listCandidateFiles, suggestFile } from '../markdown/resolve/files';
import type { UnresolvedLink, LinkTargets, MarkdownContext } from '../markdown/types';
import { createProblemsAtLevel, type Cause, type Problem } from '../support/problem';
import { formatSuggestion } from '../support/suggest';

/** The site as one page sees it. */
type PageContext = Pick<MarkdownContext, 'files' | 'settings'> & { targets: LinkTargets; roots: string[] };

const CHECKS = {
  anchor: 'brokenAnchors',
  url: 'brokenLinks',
  markdown: 'brokenMarkdownLinks',
  image: 'brokenImages',
  operation: 'brokenLinks',
  call: 'examples',
} as const;

function getAnchorMessage(id: string, page: string, anchors: string[]): string | undefined {
  if (id === 'top' || anchors.includes(id)) return undefined;
  const hashes = anchors.map((anchor) => `#${anchor}`);
  const hint = formatSuggestion(`#${id}`, hashes) || ' Link to one that exists, or give one this id.';
  return `There is no heading "#${id}" on ${page}.${hint}`;
}

function getMarkdownLinkMessage(
  name: string,
  from: string,
  { files, roots, settings, targets }: PageContext,
): string {
  if (listCandidateFiles(name, from, roots, settings.product).some((file) => files.has(file)))
    return `The link "${name}" names a file that is not a page, such as a draft or a partial. Link to a page.`;
  const isPage = (file: string): boolean => isMarkdownFile(file) && targets.pageOfFile(file) !== undefined;
  const hint = suggestFile(name, from, files, isPage) || ' Check its path from this file.';
  return `The link "${name}" names no Markdown file.${hint}`;
}

function getUrlMessage(
  path: string,
  absolute: string,
  from: string,
  { files, targets }: PageContext,
): string {
  const hint =
    (/\.[a-z]\w*$/i.test(path) && suggestFile(path, from, files, (file) => !isMarkdownFile(file))) ||
    formatSuggestion(absolute, targets.paths()) ||
    ' Fix it, or start it with pathname:// if something else serves it.';
  const where = path === absolute ? '' : ` leads to ${absolute}, which`;
  return `The link "${path}"${where} is not a page or a file of this site.${hint}`;
}

function getImageMessage(path: string, from: string, { files }: PageContext): string {
  if (!path) return 'This image has no URL. Give it one, or remove it.';
  const hint =
    suggestFile(path, from, files, isMediaFile) ||
    ' Put it beside the page, or in static/ for a path that starts with /.';
  return `The image "${path}" does not exist.${hint}`;
}

function getMessage(link: UnresolvedLink, view: PageContext): string | undefined {
  if ('reason' in link) return link.reason;
  if (link.kind === 'anchor') return getAnchorMessage(link.id, link.page, link.anchors);
  if (link.kind === 'url') return getUrlMessage(link.path, link.absolute, link.file, view);
  return (link.kind === 'image' ? getImageMessage : getMarkdownLinkMessage)(link.path, link.file, view);
}

/** Links to one missing page or heading have one cause. */
function getCause(link: UnresolvedLink): Cause | undefined {
  if (link.kind === 'url') return { key: link.absolute };
  if (link.kind === 'anchor' && link.page.startsWith('/')) return { key: `${link.page}#${link.id}` };
  return link.kind === 'call' ? link.cause : undefined;
}

/** Reports the links and images that rendering one page could not resolve. */
export const checkLinks = (links: UnresolvedLink[], view: PageContext): Problem[] =>
  links.flatMap((link) => {
    const message = getMessage(link, view);
    return message
      ? createProblemsAtLevel(view.settings.checks[CHECKS[link.kind]], link, message, getCause(link))
      : [];
  });
