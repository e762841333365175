import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { NewFiles } from '../../init/new-files';
import { importSite, type ImportedSite } from '../core/import-site';
import type { Importer, Options } from '../core/types';
import { convertApis } from './apis';
import { copyContent } from './copy-content';
import { convertMarkdown } from './markdown-plugins';
import { convertFooter, convertNavbar } from './menus';
import { addPluginRoutes } from './plugin-routes';
import { listRedirects } from './redirects';
import { convertSettings } from './settings';
import { addSidebars } from './sidebars';
import { readSourceSite } from './source-site';
import { convertTheme, listPlainStylesheets } from './theme';
import { convertTranslations } from './translations';
import type { SourceSite } from './types';
import { describeUnusedFile, getSettingFix, listUnusedConfig } from './unused';

async function convertSite(source: SourceSite, files: NewFiles): Promise<Options> {
  await addPluginRoutes(source);
  const apiSidebars = await addSidebars(source, files);
  const copier = copyContent(source, files, apiSidebars);
  const stylesheets = listPlainStylesheets(source).map(copier.copy);
  const markdown = convertMarkdown(source, files, copier);
  await copier.flush();
  convertTranslations(source, files);
  return {
    ...convertSettings(source),
    markdown,
    openapi: convertApis(source, files),
    theme: convertTheme(source, files, stylesheets),
    navbar: convertNavbar(source, apiSidebars),
    footer: convertFooter(source),
  };
}

const docusaurusImporter: Importer<SourceSite> = {
  name: 'Docusaurus',
  readSource: readSourceSite,
  convert: convertSite,
  listRedirects,
  listUnusedConfig,
  getSettingFix,
  describeUnusedFile,
};

/** `urls` is the source site's sitemap or build directory. By default it is `build/`, if that exists. */
export function importDocusaurus(
  sourceDirectory: string,
  targetDirectory: string,
  packageDirectory: string,
  urls?: string,
): Promise<ImportedSite> {
  const buildDirectory = join(sourceDirectory, 'build');
  urls ??= existsSync(join(buildDirectory, 'index.html')) ? buildDirectory : undefined;
  return importSite(docusaurusImporter, { sourceDirectory, targetDirectory, packageDirectory, urls });
}
