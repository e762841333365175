import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

let bundleFiles: string[] = [];

/** The URL paths of this build's scripts, styles and assets. Their names hold a digest, so older ones would accumulate. */
export const listBundleFiles = (): string[] => bundleFiles;

export function setBundleFiles(paths: string[]): void {
  bundleFiles = paths;
}

const BUNDLE = /[-.][0-9a-f]{20}\.(js|css)(\.map|\.LICENSE\.txt)?$/;

/** A build that failed, or whose list is lost, has left scripts that no list names, and a script may hold a page. */
export function removeOlderBundles(outputDirectory: string, kept: { has(path: string): boolean }): void {
  for (const name of readdirSync(outputDirectory))
    if (BUNDLE.test(name) && !bundleFiles.includes(`/${name}`) && !kept.has(`/${name}`))
      rmSync(join(outputDirectory, name));
}
