import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import compression from 'compression';
import { lookup } from 'mrmime';
import send from 'send';
import { isFile } from '../../support/site-files';
import { IMMUTABLE_CACHE_CONTROL } from './rules';

const TEXT = /^text\/|json|javascript|xml|yaml/;

/** A range refers to the uncompressed file, so a partial response is never compressed. */
const compress = compression({
  threshold: 0,
  filter: (_request, response) =>
    response.statusCode !== 206 && TEXT.test(`${response.getHeader('Content-Type')}`),
}) as (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/**
 * Serves `root` on loopback as a plain static host would: files, directories' index.html, and each locale's
 * 404.html.
 */
export async function serveDirectory(
  root: string,
  { port, baseUrl = '/' }: { port: number; baseUrl?: string },
): Promise<{ url: string; close(): Promise<void> }> {
  const server = createServer((request, response) => {
    if (request.url === '/' && baseUrl !== '/')
      return response.writeHead(302, { Location: encodeURI(baseUrl) }).end();
    const path = unescape(request.url?.replace(/[?#].*/, '') ?? '');
    const isInSite = `${path}/`.startsWith(baseUrl) && !path.split(/[\\/]/).includes('..');
    const name = path.slice(baseUrl.length).replace(/\/$/, '');
    const found = isInSite && [name, `${name}/index.html`].find((candidate) => isFile(join(root, candidate)));
    const notFoundFile = `${name.split('/')[0]}/404.html`;
    const file = found || (isInSite && name && isFile(join(root, notFoundFile)) ? notFoundFile : '404.html');
    const type = lookup(file) ?? 'application/octet-stream';
    response.statusCode = found ? 200 : 404;
    response.setHeader('Content-Type', TEXT.test(type) ? `${type}; charset=utf-8` : type);
    response.setHeader(
      'Cache-Control',
      /(^|[-./])[0-9a-f]{16,}[./]/.test(file) ? IMMUTABLE_CACHE_CONTROL : 'no-cache',
    );
    // Only gzip, as every host supports it and the page budgets are stated in it.
    request.headers['accept-encoding'] = /\bgzip\b/.exec(`${request.headers['accept-encoding']}`)?.[0];
    const options = { root, dotfiles: 'allow', acceptRanges: Boolean(found) } as const;
    compress(request, response, () => send(request, encodeURI(file), options).pipe(response));
  });
  await new Promise<void>((resolve, reject) =>
    server.once('error', reject).listen(port, '127.0.0.1', resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${baseUrl}`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
