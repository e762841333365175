import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { computeDigest } from '../../support/digest';
import { downloadSpec, TransientError, type Download, type DownloadOptions } from './download';
import { SpecError } from './limits';

type Copy = Download & { fetchedAt: string };

function readCopy(file: string): Copy | undefined {
  try {
    const copy = JSON.parse(readFileSync(file, 'utf8')) as Copy;
    return typeof copy.text === 'string' && URL.canParse(copy.url) ? copy : undefined;
  } catch {
    return undefined;
  }
}

function writeCopy(directory: string, file: string, fresh: Download): void {
  try {
    mkdirSync(directory, { recursive: true });
    const copy: Copy = { ...fresh, fetchedAt: new Date().toISOString() };
    writeFileSync(`${file}.${process.pid}`, JSON.stringify(copy), { mode: 0o600 });
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A read-only directory can still be checked.
  }
}

/**
 * Fetches `url` and keeps what `accept` parses as the last good copy. When the host is down, or responds with
 * something that `accept` rejects, that copy is used and `notice` says so.
 */
export async function fetchWithFallback<T>(
  url: URL,
  options: DownloadOptions & { cacheDirectory?: string },
  accept: (download: Download) => Promise<T>,
): Promise<{ result: T; notice?: string }> {
  const directory = options.cacheDirectory;
  const file = directory && join(directory, `${computeDigest(url.href)}.json`);
  const copy = file ? readCopy(file) : undefined;
  let fresh: Download | undefined;
  try {
    fresh = await downloadSpec(url, options, copy);
    const result = await accept(fresh);
    if (directory && file && fresh !== copy) writeCopy(directory, file, fresh);
    return { result };
  } catch (error) {
    if (!(error instanceof TransientError || (fresh && error instanceof SpecError))) throw error;
    if (copy) {
      const notice = `The spec could not be fetched, so the last good copy, of ${copy.fetchedAt}, is used. ${error.message}`;
      return { result: await accept(copy), notice };
    }
    if (fresh) throw error;
    throw new SpecError(
      `${error.message} There is no copy from an earlier build. Check the URL and the network.`,
    );
  }
}
