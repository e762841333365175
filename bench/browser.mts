import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import memoize from 'lodash/memoize.js';
import { lookup } from 'mrmime';
import { chromium, type Browser, type Page } from 'playwright-core';
import { findChromium } from '../scripts/chromium.js';
import { MeasurementError } from './processes.mts';
import type { Job } from './types.mts';

const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost';

export const WIDE_VIEWPORT = { width: 1440, height: 900 };
export const PAGE_NAMES = ['home', 'guide', 'api'] as const;

export type PageName = (typeof PAGE_NAMES)[number];

export interface StaticServer {
  url: string;
  /** Each response so far, with the transfer size of its body. */
  responses: { file: string; bytes: number }[];
  close(): void;
}

export interface BrowserSession {
  browser: Browser;
  server: StaticServer;
  urls: Record<PageName, string>;
}

/**
 * The server for every tool: gzip, and a long cache lifetime for scripts, styles and images. `refbook serve`
 * recognizes only Refbook's file names as immutable, which would make the peers revalidate theirs on each page.
 */
async function startServer(directory: string): Promise<StaticServer> {
  const readGzipped = memoize((file: string) => gzipSync(fs.readFileSync(file)));
  const responses: StaticServer['responses'] = [];
  const server = http.createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const requestedPath = path.join(directory, decodeURIComponent(pathname));
    const file = [requestedPath, path.join(requestedPath, 'index.html')].find(
      (name) => fs.existsSync(name) && fs.statSync(name).isFile(),
    );
    if (!file) return response.writeHead(404).end();
    const isMutable = /\.(html|json|txt)$/.test(file);
    const isFresh = request.headers['if-none-match'] === '"built"';
    response.writeHead(isFresh ? 304 : 200, {
      'Content-Type': `${lookup(file) ?? 'application/octet-stream'}; charset=utf-8`,
      'Content-Encoding': 'gzip',
      'Cache-Control': isMutable ? 'no-cache' : 'max-age=31536000',
      ETag: '"built"',
    });
    const body = isFresh || request.method === 'HEAD' ? Buffer.alloc(0) : readGzipped(file);
    responses.push({ file, bytes: body.length });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    responses,
    close: () => server.close().closeAllConnections(),
  };
}

export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: [LOOPBACK_ONLY, ...args] });
}

/** The URLs of the measured pages of the job's site, when `origin` serves it. */
export function getPageUrls({ tool, example }: Job, origin: string): Record<PageName, string> {
  return {
    home: `${origin}/`,
    guide: origin + encodeURI(tool.getDocPath(example.guide)),
    api: origin + tool.getOperationPath(example.operation),
  };
}

/** Calls `measure` with a browser and a server for the job's last build. */
export async function withBuiltSite<Result>(
  job: Job,
  measure: (session: BrowserSession) => Promise<Result>,
  browserArgs?: string[],
): Promise<Result> {
  const outputDirectory = path.join(job.directory, job.tool.outputDirectory);
  if (!fs.existsSync(path.join(outputDirectory, 'index.html'))) throw new MeasurementError('not built');
  await using browser = await launchBrowser(browserArgs);
  const server = await startServer(outputDirectory);
  try {
    return await measure({ browser, server, urls: getPageUrls(job, server.url) });
  } finally {
    server.close();
  }
}

/** Opens `url` with an empty browser cache. `prepare` runs before the first request. */
export async function openPage(
  browser: Browser,
  url: string,
  prepare?: (page: Page) => Promise<unknown>,
): Promise<Page> {
  const context = await browser.newContext({ viewport: WIDE_VIEWPORT });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  await prepare?.(page);
  const response = await page.goto(url, { waitUntil: 'networkidle' });
  if (!response?.ok())
    throw new MeasurementError(`status ${response?.status()} for ${new URL(url).pathname}`);
  return page;
}
