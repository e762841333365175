import { describeRequestFailure, sendRequest } from '../http/client';
import { getHeader } from '../http/headers';
import { createOutputResolver } from '../output/on-demand';
import { readOutputBytes } from '../output/write-files';
import type { Site } from '../site/types';
import { InputError } from '../support/problem';

/** A site's published files. The MCP server reads nothing else, so it cannot expose unpublished content. */
export interface PublishedSite {
  /** The URL prefix of every page path, with no trailing slash. */
  base: string;
  /** Returns the text of the file at a site path, or `undefined` if it does not exist. */
  read(path: string): Promise<string | undefined>;
}

const TIMEOUT_MS = 30_000;
const MAX_BYTES = 100 * 2 ** 20;
const MAX_REDIRECTS = 10;

/** Generates the files that a build would write, on demand. */
export function openLocalSite(site: Site): PublishedSite {
  const findOutput = createOutputResolver(site);
  const { url = '', baseUrl } = site.settings;
  return {
    base: url + baseUrl.slice(0, -1),
    async read(path) {
      const file = await findOutput(path);
      return file && String(await readOutputBytes(file));
    },
  };
}

/** Follows redirects, and returns `undefined` for a 404. Any other failure is an `InputError`. */
async function downloadText(url: string): Promise<string | undefined> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const createReadError = (reason: string): InputError => new InputError(`${url} cannot be read. ${reason}`);
  let currentUrl = url;
  for (let redirectCount = 0; redirectCount <= MAX_REDIRECTS; redirectCount++) {
    const { status, headers, body } = await sendRequest(
      { method: 'GET', url: currentUrl, headers: [['User-Agent', 'refbook']] },
      { signal, maxBytes: MAX_BYTES, decompress: true },
    ).catch((error: unknown) => {
      throw createReadError(
        signal.aborted ? `It timed out after ${TIMEOUT_MS / 1000} seconds.` : describeRequestFailure(error),
      );
    });
    if (status === 404) return undefined;
    if (status >= 200 && status < 300) return new TextDecoder().decode(body);
    const location = status < 400 ? getHeader(headers, 'Location') : undefined;
    const redirectUrl = location && URL.parse(location, currentUrl);
    if (!redirectUrl) throw createReadError(`The server returned status ${status}.`);
    currentUrl = redirectUrl.href;
  }
  throw createReadError(`It has more than ${MAX_REDIRECTS} redirects.`);
}

export function openRemoteSite({ origin, pathname }: URL): PublishedSite {
  const base = origin + pathname.replace(/\/+$/, '');
  return {
    base,
    read: (path) =>
      downloadText([base, ...path.split('/').filter(Boolean).map(encodeURIComponent)].join('/')),
  };
}
