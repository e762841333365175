import type { ServerResponse } from 'node:http';
import { lookup } from 'mrmime';
import { toPagePath } from '../../content/paths';
import { createOutputResolver } from '../../output/on-demand';
import { readOutputBytes } from '../../output/write-files';
import type { Site } from '../../site/types';
import { memoizeWeak } from '../../support/memoize';
import { splitUrl } from '../../support/shared/url';

const getOutputResolver = memoizeWeak(createOutputResolver);

/** The extension of `path` selects the media type. */
export function sendFile(
  response: ServerResponse,
  path: string,
  body: string | Uint8Array,
  status = 200,
): void {
  const type = lookup(path) ?? (/\.[^/]+$/.test(path) ? 'application/octet-stream' : 'text/plain');
  const charset = /^text\/|json|xml/.test(type) ? '; charset=utf-8' : '';
  const headers = { 'Content-Length': Buffer.byteLength(body), 'Cache-Control': 'no-cache' };
  response.writeHead(status, { 'Content-Type': type + charset, ...headers }).end(body);
}

/** Serves a redirect, or a file that a build would write, which is generated now. Returns whether `url` is either. */
export async function serveSiteFile(site: Site, url: string, response: ServerResponse): Promise<boolean> {
  const { path, suffix } = splitUrl(url);
  const redirect = site.redirects.find(({ from }) => from === toPagePath(path));
  if (redirect) {
    const target = redirect.to + (/[?#]/.test(redirect.to) ? '' : suffix);
    response.writeHead(302, { Location: target.replace(/[^!-~]+/g, encodeURI) }).end();
    return true;
  }
  const isPage = path.startsWith('/page-data/') || site.routes.has(path);
  const file = isPage ? undefined : await getOutputResolver(site)(path);
  if (file) sendFile(response, path, await readOutputBytes(file));
  return file !== undefined;
}

/** Starts an event stream, and returns the function that sends one event. */
export function openEventStream(response: ServerResponse): (event: object) => void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-cache, no-transform' });
  return (event) => void response.write(`data: ${JSON.stringify(event)}\n\n`);
}
