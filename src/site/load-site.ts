import uniqBy from 'lodash/uniqBy';
import { checkApiSettings } from '../checks/api-settings';
import { checkAreas } from '../checks/areas';
import { checkBundledFiles } from '../checks/bundled-files';
import { checkCodeSamples } from '../checks/code-samples';
import { checkDescriptionLinks } from '../checks/description-links';
import { checkExcludedNames } from '../checks/excluded-names';
import { checkStaticFiles } from '../checks/static-files';
import { checkTranslations } from '../checks/translations';
import { checkUnusedFiles } from '../checks/unused-files';
import type { SiteContent } from '../content/model';
import type { LoadedApis } from '../openapi/load-apis';
import { checkSymbolicLinks } from '../support/external-files';
import { formatProblem, normalizeProblems, type Problem } from '../support/problem';
import { markUntranslatedLabels } from './fallback-language';
import { addLastPasses } from './last-passes';
import { createLayout } from './layout';
import { createLayoutDataGetter } from './layout-data';
import { createLinkTargets } from './link-targets';
import { planSite, type LoadOptions } from './plan-site';
import { addReleaseChanges } from './release-changes';
import { renderPages } from './render-pages';
import { dedupeLocaleProblems } from './shared-pages';
import { resolveSidebarLinks } from './sidebar-links';
import type { Site } from './types';
import { isGenerated, REPLACEABLE_FILES } from './urls';

function listIncludedPaths({ routes, files }: SiteContent): string[] {
  const expandedFiles = [...routes.values()].flatMap(({ page }) => page?.parsed.expandedFiles ?? []);
  return [...new Set(expandedFiles.flatMap(({ includes }) => includes))].map(files.absolute);
}

/** The checks that need the whole site. `pageProblems` are those already found, whose lines need no second one. */
async function checkSite(
  content: SiteContent,
  specs: LoadedApis,
  pageProblems: Problem[],
): Promise<Problem[]> {
  const { files, settings } = content;
  const targets = createLinkTargets(content)({ locale: settings.i18n.defaultLocale, path: '/' });
  const areaIds = settings.docs.areas.map(({ id }) => id);
  return [
    ...checkSymbolicLinks(files, settings.checks.outsideFiles),
    ...checkStaticFiles(content, (path) => isGenerated(path, content, REPLACEABLE_FILES)),
    ...checkBundledFiles(content),
    ...checkTranslations(content),
    ...checkAreas(content),
    ...checkApiSettings(content),
    ...checkExcludedNames(content, pageProblems),
    ...(await checkDescriptionLinks(specs.links, targets, content)),
    ...(await checkCodeSamples(content)),
    ...checkUnusedFiles(files, areaIds),
  ];
}

/**
 * Loads a site's directory. Each stage takes the content of the one before, and returns new content and its own
 * problems. None stops at a problem, so one run finds them all.
 */
export async function loadSite(root: string, options: LoadOptions = {}): Promise<Site> {
  const { loadedSettings, specs, ...planned } = await planSite(root, options);
  const linked = resolveSidebarLinks(planned.content);
  const rendered = await renderPages(addReleaseChanges(linked.content), options);
  const verified = addLastPasses(rendered.content);
  const content = markUntranslatedLabels(verified.content);
  const layout = createLayout(content);
  const layoutData = createLayoutDataGetter(content, layout.getLayoutConfig, options);

  const pageProblems = [planned, linked, rendered, verified].flatMap((stage) => stage.problems);
  const allProblems = [
    ...pageProblems,
    ...(await checkSite(content, specs, pageProblems)),
    ...layout.problems,
    ...layoutData.problems,
  ];
  // The errors of an unreadable spec come first, since they may cause the others.
  const rootCauses = specs.unread.length > 0 ? specs.problems : [];
  const problems = [...rootCauses, ...normalizeProblems(dedupeLocaleProblems(allProblems, content.locales))];
  return {
    ...content,
    additions: layout.additions,
    getLayoutData: layoutData.getLayoutData,
    sources: [...specs.sources, ...content.extensions.sources, ...listIncludedPaths(content)],
    // With unreadable settings the defaults were used, so any other problem may not apply to the real site.
    problems: loadedSettings.isUnread ? loadedSettings.problems : uniqBy(problems, formatProblem),
  };
}
