import { posix } from 'node:path';
import { expandProduct } from '../../config/product';
import type { Location } from '../../support/problem';
import { decodeUrl, isExternalUrl, splitUrl } from '../../support/shared/url';
import { isMarkdownFile } from '../file-kinds';
import { findAsset, publishAsset } from './assets';
import type { RenderContext } from './context';
import { listCandidateFiles } from './files';

/** The props of a link. `file` is set where the browser must load it, since it is not a page. */
type Destination = { href: string; file?: true };

/** Markdown percent-encodes the braces of `{product}`. */
const expandUrl = (url: string, { settings: { product } }: RenderContext): string =>
  product ? expandProduct(url.replace(/%7B(product(?:\.name|\.slug)?)%7D/gi, '{$1}'), product) : url;

function recordAnchor(
  url: string,
  page: string,
  anchors: string[],
  at: Location,
  { unresolvedLinks }: RenderContext,
): void {
  const id = decodeUrl(/#(.*?)(:~:|$)/.exec(url)?.[1] ?? '');
  if (id) unresolvedLinks.push({ ...at, kind: 'anchor', id, page, anchors });
}

function toPage(
  path: string,
  url: string,
  at: Location,
  renderContext: RenderContext,
): Destination | undefined {
  const page = renderContext.targets.page(path);
  if (!page) return undefined;
  const { suffix } = splitUrl(url);
  if (page.anchors) recordAnchor(url, page.path, page.anchors, at, renderContext);
  // A redirect may end at a hash of its own.
  return { href: suffix ? page.path.replace(/[?#].*/, '') + suffix : page.path };
}

function toOperation(url: string, at: Location, renderContext: RenderContext): Destination {
  const { targets, unresolvedLinks, operations } = renderContext;
  const [reference = '', hash] = url.slice('api:'.length).split('#');
  const found = targets.operation(decodeUrl(reference));
  if (!found || found instanceof Error) {
    const reason = found?.message ?? `The link "${url}" names no operation of the API.`;
    unresolvedLinks.push({ ...at, kind: 'operation', reason });
    return { href: '#' };
  }
  operations.add(found.key);
  const anchors = hash && targets.page(found.path)?.anchors;
  if (anchors) recordAnchor(url, found.path, anchors, at, renderContext);
  return { href: found.path + (hash ? `#${hash}` : '') };
}

/** Where a link leads. */
export function resolveLink(rawUrl: string, at: Location, renderContext: RenderContext): Destination {
  const { targets, files, location, settings, unresolvedLinks } = renderContext;
  const url = expandUrl(rawUrl.trim(), renderContext);
  if (url.startsWith('pathname://')) return { href: url.slice('pathname://'.length), file: true };
  if (url.startsWith('api:')) return toOperation(url, at, renderContext);
  if (isExternalUrl(url)) return { href: url };
  const { path, suffix } = splitUrl(url);
  if (!path) {
    recordAnchor(url, 'this page', renderContext.anchors, at, renderContext);
    return { href: url.startsWith('?') ? location.path + url : url };
  }
  // Files are looked up as written, since a file's own name may hold `{product}`.
  const name = splitUrl(rawUrl.trim()).path;
  const base = path.startsWith('/')
    ? '/'
    : location.isDirectoryPage
      ? location.path
      : posix.dirname(location.path);
  const absolute = posix.join(base, path);
  const isMarkdown = isMarkdownFile(path);
  for (const file of isMarkdown ? listCandidateFiles(name, at.file, location.roots, settings.product) : []) {
    const found = targets.pageOfFile(file);
    if (found !== undefined) return toPage(found, url, at, renderContext) ?? { href: found + suffix };
  }
  const page = toPage(absolute, url, at, renderContext);
  if (page) return page;
  const asset = isMarkdown ? undefined : findAsset(name, at.file, renderContext);
  if (asset) return { href: (publishAsset(asset, at, renderContext) ?? '#') + suffix, file: true };
  const isStatic = ['', 'index.html'].some((index) => files.has(posix.join('static', absolute, index)));
  if (isStatic || targets.isGenerated(absolute)) return { href: absolute + suffix, file: true };
  if (settings.baseUrl !== '/' && url.startsWith(settings.baseUrl))
    return resolveLink(url.slice(settings.baseUrl.length - 1), at, renderContext);
  unresolvedLinks.push(
    isMarkdown ? { ...at, kind: 'markdown', path: name } : { ...at, kind: 'url', path, absolute },
  );
  return { href: absolute + suffix, file: true };
}

/** The URL of an image, and its file if the site has it. */
export function resolveImage(
  rawUrl: string,
  at: Location,
  renderContext: RenderContext,
): { src: string; file?: string } {
  const url = expandUrl(rawUrl.trim(), renderContext);
  if (url.startsWith('pathname://')) return { src: url.slice('pathname://'.length) };
  if (isExternalUrl(url)) return { src: url };
  const { path, suffix } = splitUrl(rawUrl.trim());
  const { baseUrl } = renderContext.settings;
  const withoutBase = path.startsWith(baseUrl) ? path.slice(baseUrl.length - 1) : path;
  const file = findAsset(path, at.file, renderContext) ?? findAsset(withoutBase, at.file, renderContext);
  const published = file && publishAsset(file, at, renderContext);
  if (published) return { src: published + suffix, file };
  if (!file) renderContext.unresolvedLinks.push({ ...at, kind: 'image', path });
  return { src: url };
}
