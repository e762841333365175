import { listSteps } from '../checks/examples/steps';
import { normalizeLanguageName } from '../http/codegen/language-names';
import { findFrontMatter } from '../markdown/front-matter-block';
import { parsePage } from '../markdown/parse';
import type { Site } from '../site/types';
import { createError, InputError, type Problem } from '../support/problem';
import { listPrograms } from './programs/blocks';
import type { Guide } from './run-guide';
import type { RunOptions } from './types';

const TITLES = { setup: 'Set-up', cleanup: 'Clean-up' };

/** Each file once, though several locales show it. A frozen version documents an earlier API, so it runs only by name. */
export function listGuides(site: Site, { only, commands }: RunOptions): Guide[] {
  const guides = new Map<string, Guide>();
  for (const route of site.routes.values()) {
    const { page, version = 'current' } = route;
    if (!page?.frontMatter.verify || guides.has(page.file)) continue;
    if (only ? !only.includes(page.file) : version !== 'current') continue;
    const { file, path, title } = page;
    guides.set(file, {
      file,
      path,
      title,
      steps: listSteps(page.parsed.codeBlocks),
      programs: listPrograms(page.parsed.codeBlocks, commands),
      apis: site.reference.in(route).models,
    });
  }
  const unknown = only?.find((file) => !guides.has(file));
  if (unknown)
    throw new InputError(
      `${unknown} is not a guide with "verify: true". Give its path from the site's directory.`,
    );
  if (guides.size === 0)
    throw new InputError('No guide is marked. Add "verify: true" to the front matter of one.');
  return [...guides.values()];
}

/** A misspelled language would otherwise pass with nothing run. With `--guide`, the other guides may have it. */
export function assertLanguagesAreUsed(guides: Guide[], { commands = new Map(), only }: RunOptions): void {
  const used = new Set(
    guides.flatMap(({ programs }) => programs.map(({ language }) => normalizeLanguageName(language))),
  );
  const [unused] = new Set(commands.keys()).difference(used);
  if (unused && !only)
    throw new InputError(
      `--run names ${unused}, but no guide with "verify: true" has a block of that language. Check its spelling.`,
    );
}

/** The steps of the file that the setting `verify.setup` or `verify.cleanup` names. They are checked against `apis`. */
export async function loadSiteSteps(
  site: Site,
  role: 'setup' | 'cleanup',
  apis: Guide['apis'],
  { commands }: RunOptions,
): Promise<{ guide?: Guide; problems: Problem[] }> {
  const file = site.settings.verify[role];
  if (file === undefined) return { problems: [] };
  if (!site.files.has(file)) {
    const message = `verify.${role} is "${file}", which does not exist. Give the path of a Markdown file from the site's directory.`;
    return { problems: [createError(site.locateSetting(['verify', role]), message)] };
  }
  const { body } = findFrontMatter(site.files.text(file));
  const { codeBlocks, problems } = await parsePage(file, body, { ...site, checkOnly: true });
  return {
    guide: {
      file,
      path: '',
      title: TITLES[role],
      role,
      apis,
      steps: listSteps(codeBlocks),
      programs: listPrograms(codeBlocks, commands),
    },
    problems,
  };
}
