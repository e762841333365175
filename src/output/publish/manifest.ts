import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { computeDigest } from '../../support/digest';
import { isFile } from '../../support/site-files';

/** Lists the files that a build wrote. It is served with them, so it has the digest of each path and reveals none. */
export const MANIFEST_PATH = '/_refbook/published';

/** Release 1.0.0 listed the paths themselves. */
const PLAIN_MANIFEST_PATH = '/.refbook-files';

/** The digests of paths. */
export type Manifest = Set<string>;

export const createManifest = (paths: string[]): Manifest => new Set(paths.map(computeDigest));

const readLines = (file: string): string[] | undefined =>
  isFile(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : undefined;

/** The manifest in `directory`, or `undefined` if it has none. */
export function readManifest(directory: string): Manifest | undefined {
  const digests = readLines(join(directory, MANIFEST_PATH));
  const paths = readLines(join(directory, PLAIN_MANIFEST_PATH));
  if (!digests && !paths) return undefined;
  return new Set(digests).union(createManifest(paths ? [PLAIN_MANIFEST_PATH, ...paths] : []));
}

/** Replaces the manifest in `directory` atomically. */
export function writeManifest(directory: string, manifest: Manifest): void {
  const file = join(directory, MANIFEST_PATH);
  const temporaryFile = `${file}.part`;
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(temporaryFile, [...manifest].sort().join('\n'));
    renameSync(temporaryFile, file);
  } finally {
    rmSync(temporaryFile, { force: true });
  }
}

/** Files that only a build writes: the reserved paths, and bundles with a content hash. */
const BUILD_OUTPUT =
  /^\/(_refbook|_gatsby|~partytown|page-data)\/|^\/(chunk-map|webpack\.stats)\.json$|^\/[^/]+[-.][\da-f]{20}\.(js|css)(\.map|\.LICENSE\.txt)?$/;
const PAGE_DATA = /^\/page-data(\/.+)\/page-data\.json$/;

export const containsBuild = (directory: string): boolean =>
  ['_refbook', 'page-data'].some((name) => existsSync(join(directory, name)));

/** Reconstructs what it can of a lost manifest from `paths`: a page's data identifies its HTML and its Markdown export. */
export const inferManifest = (paths: string[]): Manifest =>
  createManifest(
    paths.flatMap((path) => {
      const page = PAGE_DATA.exec(path)?.[1];
      if (page) return [path, `${page}/index.html`, `${page}.html`, `${page}.md`];
      return BUILD_OUTPUT.test(path) ? [path] : [];
    }),
  );
