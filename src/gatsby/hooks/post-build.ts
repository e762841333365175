import { join } from 'node:path';
import type { BuildArgs } from 'gatsby';
import { isNotFound } from '../../content/page-kinds';
import { listHostWarnings } from '../../output/hosting/limits';
import { collectOutputFiles } from '../../output/sources';
import { listEntries, linkFile, removeStaleFiles, writeOutput } from '../../output/write-files';
import { markBuildFinished } from '../workspace/build-marker';
import { listBundleFiles, removeOlderBundles } from '../workspace/bundle-files';
import { getSiteRoot, type ThemeOptions } from '../workspace/environment';
import { getSession } from '../session';

const WRITE_CONCURRENCY = 4;

/** Computes the files ahead of `writeSiteFiles`, which reports a failure. */
export function precomputeSiteFiles(options: ThemeOptions): void {
  getSession(getSiteRoot(options))
    .settled()
    .then(collectOutputFiles)
    .catch(() => undefined);
}

/** Writes all that is not a Gatsby page, and removes what only an earlier build needed. */
export async function writeSiteFiles({ reporter }: BuildArgs, options: ThemeOptions): Promise<void> {
  const site = await getSession(getSiteRoot(options)).settled();
  const project = process.cwd();
  const outputDirectory = join(project, 'public');
  const pages = [...site.routes.values()]
    .filter((route) => !isNotFound(route))
    .map(({ path }) => path.replace(/^\/$/, ''));
  const pageFiles = new Set([
    ...pages.flatMap((path) => [`${path}/index.html`, `${path}.html`]),
    ...[...site.routes.values()].filter(isNotFound).map(({ path }) => path),
  ]);
  const outputs = await collectOutputFiles(site);
  removeStaleFiles(
    outputDirectory,
    join(project, '.refbook', 'written'),
    new Set([...outputs.keys(), ...pageFiles, ...listBundleFiles()]),
  );
  removeOlderBundles(outputDirectory, outputs);

  const pendingFiles = outputs.values();
  const writeAll = async (): Promise<void> => {
    for (const file of pendingFiles) await writeOutput(outputDirectory, file);
  };
  await Promise.all(Array.from({ length: WRITE_CONCURRENCY }, writeAll));
  // `/a.html` is the page itself and not a redirect, because some hosts serve that file for `/a`.
  for (const path of pages) {
    if (path && !outputs.has(`${path}.html`) && !path.endsWith('/index'))
      linkFile(join(outputDirectory, path, 'index.html'), join(outputDirectory, `${path}.html`));
  }
  const outputFiles = listEntries(outputDirectory).filter(([, entry]) => entry.isFile());
  for (const warning of listHostWarnings(site, outputFiles.length)) reporter.warn(warning);
  markBuildFinished(project);
}
