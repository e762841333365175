import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isInside, resolveRealPath } from '../../init/file-system';
import type { NewFiles } from '../../init/new-files';
import { writeProject, type ProjectResult } from '../../init/project';
import type { Site } from '../../site/types';
import { InputError } from '../../support/problem';
import { checkImportedSite, dryRunImport } from './dry-run';
import { findLostUrls, readOldUrls } from './old-urls';
import { resolveRedirects } from './redirects';
import { formatReport, formatSettingNote, listUnusedFileNotes, REPORT_FILE } from './report';
import { removeInvalidSettings } from './settings';
import type { Importer, ImportSource } from './types';

export interface ImportOptions {
  sourceDirectory: string;
  targetDirectory: string;
  /** The copy of Refbook that the new site depends on. */
  packageDirectory: string;
  /** The source site's sitemap or build directory. Each of its URLs that the new site lacks is reported. */
  urls?: string;
}

export interface ImportedSite extends ProjectResult {
  site: Site;
  /** What was not imported. */
  notes: string[];
}

function validateDirectories(toolName: string, { sourceDirectory, targetDirectory }: ImportOptions): void {
  if (isInside(resolveRealPath(sourceDirectory), resolveRealPath(targetDirectory))) {
    throw new InputError(
      `${targetDirectory} is inside the ${toolName} site, which is never modified. Choose a directory outside ${sourceDirectory}.`,
    );
  }
  if (existsSync(join(targetDirectory, 'content'))) {
    throw new InputError(
      `${targetDirectory} already contains a site, and nothing is overwritten. Choose a new directory.`,
    );
  }
}

/** Converts a site with `importer`, writes the new site with a report, and checks it. */
export async function importSite<Source extends ImportSource>(
  importer: Importer<Source>,
  options: ImportOptions,
): Promise<ImportedSite> {
  const { sourceDirectory, targetDirectory, packageDirectory, urls } = options;
  validateDirectories(importer.name, options);
  const source = await importer.readSource({
    root: sourceDirectory,
    notes: [],
    usedFiles: new Set(),
    packages: new Map(),
    removedPages: [],
  });
  const oldUrls = urls === undefined ? [] : readOldUrls(urls, source.baseUrl);

  const files: NewFiles = new Map();
  const { settings, removedKeys } = removeInvalidSettings(await importer.convert(source, files));
  source.notes.push(...removedKeys.map((key) => formatSettingNote(key, importer.getSettingFix?.(key))));
  for (const file of files.values()) if (typeof file !== 'string') source.usedFiles.add(file.copyOf);
  const dryRunSite = await dryRunImport(source, files, settings, async (site) =>
    resolveRedirects(await importer.listRedirects(source, site), source, site),
  );

  const notes = [
    ...new Set([
      ...source.notes,
      ...importer.listUnusedConfig(source),
      ...listUnusedFileNotes(source, (name) => importer.describeUnusedFile?.(name)),
      ...findLostUrls(oldUrls, dryRunSite).map(
        (path) => `The URL ${path}. Write a page there, or add a redirect.`,
      ),
    ]),
  ];
  if (notes.length > 0) files.set(REPORT_FILE, formatReport(importer.name, notes));
  const project = writeProject(targetDirectory, files, packageDirectory, Object.fromEntries(source.packages));
  return { ...project, site: await checkImportedSite(targetDirectory, source), notes };
}
