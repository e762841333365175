// The cost of locales and versions that share nearly all of their content.
import fs from 'node:fs';
import path from 'node:path';
import YAML from 'yaml';
import { readText, writeFiles } from '../files.mts';
import { measureCommands } from '../processes.mts';
import type { Sample } from '../results.mts';
import type { Job } from '../types.mts';
import { createColdSite } from './build.mts';

type SiteEdit = (settings: { i18n?: object; docs?: object; openapi?: object }, directory: string) => void;

const LOCALES = 'en ar de es fr it ja ko nl pl pt tr zh'.split(' ');

/** The seconds that `command` takes on a cold copy of the site, after `editSite`. */
async function timeCommand(job: Job, command: string, editSite: SiteEdit): Promise<number> {
  const copy = await createColdSite(job, '-sharing');
  const settings = YAML.parse(readText(copy.directory, 'content/site.yaml'));
  editSite(settings, copy.directory);
  writeFiles(copy.directory, { 'content/site.yaml': YAML.stringify(settings) });
  return (await measureCommands([job.tool.createCommand(command)], copy)).seconds;
}

/** `check` with three frozen versions of the guides: in one locale, and in 13 of which 12 are untranslated. */
export async function measureLocales(job: Job): Promise<Sample> {
  const timeCheck = (localeCount: number) =>
    timeCommand(job, 'check', (settings, directory) => {
      settings.i18n = { locales: LOCALES.slice(0, localeCount) };
      settings.docs = { ...settings.docs, lastVersion: 'current' };
      for (const name of ['1.0', '2.0', '3.0'])
        fs.cpSync(path.join(directory, 'content/docs'), path.join(directory, 'content/versions', name), {
          recursive: true,
        });
    });
  return { single: await timeCheck(1), multiple: await timeCheck(LOCALES.length) };
}

/** A cold build with one version of the spec, and with five. */
export async function measureVersions(job: Job): Promise<Sample> {
  const timeBuild = (versionCount: number) =>
    timeCommand(job, 'build', (settings) => {
      const versions = Array.from({ length: versionCount }, (_, index) => ({
        name: `${versionCount - index}.0`,
        spec: 'openapi/api.yaml',
      }));
      settings.openapi = { id: 'api', versions };
    });
  return { single: await timeBuild(1), multiple: await timeBuild(5) };
}
