import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { SETTINGS_FILE } from '../../config/settings';
import { runInTempDirectory, type NewFiles } from '../../init/new-files';
import { toYamlWithSchema } from '../../init/project';
import { loadSite } from '../../site/load-site';
import type { Site } from '../../site/types';
import type { Problem } from '../../support/problem';
import type { ImportState, Options } from './types';

/** Loads the site in `directory`, omitting the problems that `npm install` will fix. */
export async function checkImportedSite(directory: string, { packages }: ImportState): Promise<Site> {
  const site = await loadSite(directory, { checkOnly: true });
  const isFixedByInstall = ({ message }: Problem): boolean =>
    /install/i.test(message) && packages.keys().some((name) => message.includes(name));
  return { ...site, problems: site.problems.filter((problem) => !isFixedByInstall(problem)) };
}

const countErrors = ({ problems }: Site): number =>
  problems.filter(({ severity }) => severity === 'error').length;

/**
 * Adds site.yaml and redirects.yaml to `files`, and returns the resulting site. Both depend on the site's pages, so
 * it is loaded from a temporary directory: a failure then leaves the target directory empty.
 */
export function dryRunImport(
  state: ImportState,
  files: NewFiles,
  settings: Options,
  createRedirects: (site: Site) => Promise<Record<string, string>>,
): Promise<Site> {
  const strictSettings = toYamlWithSchema('site', settings);
  files.set(SETTINGS_FILE, strictSettings);
  return runInTempDirectory(files, async (directory) => {
    const writeAndCheck = (name: string, text: string): Promise<Site> => {
      files.set(name, text);
      writeFileSync(join(directory, name), text);
      return checkImportedSite(directory, state);
    };
    let site = await checkImportedSite(directory, state);
    const redirects = await createRedirects(site);
    if (Object.keys(redirects).length > 0)
      site = await writeAndCheck('content/redirects.yaml', stringify(redirects));
    if (countErrors(site) === 0) return site;

    // Links to content that was not imported would fail the first build, so they are downgraded to warnings.
    const checks = { ...settings.checks, brokenLinks: 'warn' };
    const lenientSite = await writeAndCheck(SETTINGS_FILE, toYamlWithSchema('site', { ...settings, checks }));
    if (countErrors(lenientSite) === countErrors(site)) files.set(SETTINGS_FILE, strictSettings);
    else
      state.notes.push(
        'Failing on broken links. Fix the links that "refbook check" lists, then set checks.brokenLinks to error.',
      );
    return site;
  });
}
