import { join } from 'node:path';
import { createRawSpecFinder } from '../checks/raw-specs';
import { loadSettings, type LoadedSettings } from '../config/load-settings';
import { readOperationPaths } from '../content/docs/operation-paths';
import { readLocales } from '../content/locales';
import type { SiteContent } from '../content/model';
import { readRedirects } from '../content/redirects';
import type { ContentContext } from '../content/sources';
import { readVersions } from '../content/versions';
import { loadApis, type LoadedApis } from '../openapi/load-apis';
import { createReference } from '../reference';
import { NO_CACHE, type Cache } from '../support/cache';
import type { Problem } from '../support/problem';
import { createDiskFiles, type SiteFiles } from '../support/site-files';
import { readSlotsFile } from './component-files';
import { readExtensions } from './markdown-extensions';
import { planPages } from './plan-pages';
import { WORK_DIRECTORY } from './work-directory';

export interface LoadOptions {
  files?: SiteFiles;
  cache?: Cache;
  checkOnly?: boolean;
  /** For a caller that needs only problems: a page that locales or API versions share keeps its first one's links. */
  skipsRepeats?: boolean;
  drafts?: boolean;
  /** Reads the specs. `develop` passes one that keeps its last result while no spec changes. */
  readApis?: typeof loadApis;
}

interface PlannedSite {
  /** Its pages are parsed but not rendered, so each `body` is empty. */
  content: SiteContent;
  loadedSettings: LoadedSettings;
  specs: LoadedApis;
  problems: Problem[];
}

/** The first stage of loading a site: its settings, its specs, and each page parsed and given its path. */
export async function planSite(root: string, options: LoadOptions): Promise<PlannedSite> {
  const {
    files = createDiskFiles(root),
    cache = NO_CACHE,
    checkOnly = false,
    drafts = false,
    readApis = loadApis,
  } = options;
  const loadedSettings = loadSettings(files);
  const problems: Problem[] = [...loadedSettings.problems];
  const report = (...reported: Problem[]): void => void problems.push(...reported);
  const scanContext = { files, settings: loadedSettings.settings, drafts, report };
  const versions = readVersions(scanContext, loadedSettings);
  const specs = await readApis({
    files,
    settings: loadedSettings.settings,
    cache,
    cacheDirectory: join(root, WORK_DIRECTORY, 'specs'),
    operationPages: readOperationPaths(versions, scanContext),
  });
  const { title, product } = loadedSettings.settings;
  const settings = {
    ...loadedSettings.settings,
    title: title ?? product?.name ?? specs.apis[0]?.title ?? 'Documentation',
  };
  const findRawSpec = createRawSpecFinder(files, specs);
  report(...specs.problems);
  const baseContext: ContentContext = {
    files,
    settings,
    cache,
    checkOnly,
    drafts,
    findRawSpec,
    loadedFiles: new Map(),
    report,
  };
  const extensions = await readExtensions(baseContext, loadedSettings);
  const context = { ...baseContext, extensions };
  const locales = readLocales(context);
  const reference = createReference(specs.apis, locales, settings.docs.versions);
  const plan = await planPages({ locales, versions, reference, unreadApis: specs.unread }, context);
  const content: SiteContent = {
    ...plan,
    files,
    cache,
    settings,
    extensions,
    findRawSpec,
    locales,
    versions,
    reference,
    locateSetting: (path) => ({ file: loadedSettings.file, line: loadedSettings.getLine(path) }),
    unreadApis: specs.unread,
    hiddenSpecs: specs.hiddenSpecs,
    ...readRedirects(plan.routes, locales, context),
    slotsFile: (await readSlotsFile(context))?.file,
  };
  return { content, loadedSettings, specs, problems };
}
