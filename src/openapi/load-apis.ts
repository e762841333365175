import { createApiSettings } from '../config/openapi';
import type { Settings } from '../config/settings';
import { createError, createWarning, normalizeProblems, type Problem } from '../support/problem';
import { safeDecodeUriComponent } from '../support/shared/url';
import type { SiteFiles } from '../support/site-files';
import { loadApi, type LoadedApis, type LoadedVersion } from './load-api';
import { discoverSpecs, listOverlayFiles } from './load/discover';
import type { ReadContext } from './load/documents';
import { resolveApiConfigs, type ApiConfig } from './model/api-config';
import { moveOperations, type CustomOperationPage } from './model/move-operations';
import type { Api } from './model/types';
import { createSettingLocator } from './read-api';
import { reportUnmatchedRules } from './transform/rule-matches';
import { findOperation } from './validate/find-operation';
import { resolveApiLink } from './views/api-index';

export type { LoadedApis, PrivateSource } from './load-api';

/** The operations whose pages a site has at paths of its own. */
export interface CustomOperationPages {
  /** Changes whenever the result of `resolve` may, for the same specs. */
  digest: string;
  /** By operation key. */
  resolve(apis: Api[]): Map<string, CustomOperationPage>;
}

export interface LoadContext extends ReadContext {
  settings: Settings;
  operationPages?: CustomOperationPages;
}

function findConflict(config: ApiConfig, earlier: ApiConfig[], context: ReadContext): Problem | undefined {
  const other = earlier.find(({ key, basePath }) => key === config.key || basePath === config.basePath);
  if (!other) return undefined;
  const setting = other.key === config.key ? 'id' : 'path';
  return createError(
    createSettingLocator(context)(config.settings.spec),
    `Two specs have the ${setting} "${setting === 'id' ? other.id : other.basePath}". Give each its own "${setting}" in the "openapi" setting.`,
  );
}

const REFERENCE_LINK = /^(api:|#(operation|tag|schema|\/components\/schemas|\/definitions)\/)/;

const findBrokenLinks = ({ apis: [api], links }: LoadedVersion, apis: Api[]): Problem[] =>
  links.flatMap(({ url, ...location }) => {
    if (!api || !REFERENCE_LINK.test(url) || resolveApiLink(api, url, apis)) return [];
    const name = /^(?:api:|.*operation\/)([^#]+)/.exec(url)?.[1];
    const found = name && findOperation([...new Set([api, ...apis])], safeDecodeUriComponent(name));
    const hint = found instanceof Error ? found.message : '';
    return [createWarning(location, `The link to "${url}" in this description is broken. ${hint}`.trim())];
  });

const resolveLinkTargets = ({ apis: [api], links }: LoadedVersion, apis: Api[]): LoadedApis['links'] =>
  links.map((link) => ({ ...link, target: api && resolveApiLink(api, link.url, apis) }));

/** The files in openapi/ that have no effect. `nonSpecFiles` are those at its top, if no setting lists the specs. */
function findUnusedFiles(files: SiteFiles, sources: Set<string>, nonSpecFiles: string[]): Problem[] {
  const isUnused = (file: string): boolean => !sources.has(files.absolute(file));
  const overlays = listOverlayFiles(files, isUnused);
  return [...new Set([...overlays, ...nonSpecFiles.filter(isUnused)])].map((file) =>
    createWarning(
      { file, line: 1 },
      overlays.includes(file)
        ? 'No spec lists this overlay, so it changes and hides nothing. Add it to "overlays" in the "openapi" setting, or remove it.'
        : 'This file is not a spec, and no spec refers to it. Add its "openapi" line, or remove it.',
    ),
  );
}

/** The model of each spec of a site. A spec that cannot be read is omitted, with an error. */
export async function loadApis(context: LoadContext): Promise<LoadedApis> {
  const { files, settings } = context;
  const { roots, nonSpecFiles } = settings.openapi
    ? { roots: [], nonSpecFiles: [] }
    : await discoverSpecs(context);
  const configs = resolveApiConfigs(settings.openapi ?? roots.map(createApiSettings), settings);
  const conflicts = configs.map((config, index) => findConflict(config, configs.slice(0, index), context));
  const configsById = Map.groupBy(
    configs.filter((_, index) => !conflicts[index]),
    ({ id }) => id,
  );
  const versionsByApi = await Promise.all([...configsById.values()].map((group) => loadApi(group, context)));
  const loadedVersions = versionsByApi.flat();
  const customPages =
    context.operationPages?.resolve(loadedVersions.flatMap((version) => version.apis)) ?? new Map();
  const versions = loadedVersions.map((version) => ({
    ...version,
    apis: moveOperations(version.apis, customPages),
  }));
  const apis = versions.flatMap((version) => version.apis);
  const sources = new Set(versions.flatMap((version) => version.sources));
  const unread = versions.flatMap((version) => version.unread);
  const problems = [
    ...conflicts.filter((problem) => problem !== undefined),
    ...versions.flatMap((version) => version.problems),
  ];
  // With a spec missing, these would be false alarms.
  if (unread.length === 0 && !conflicts.some(Boolean)) {
    problems.push(
      ...versionsByApi.flatMap((group) =>
        reportUnmatchedRules(group.flatMap(({ ruleMatches }) => ruleMatches)),
      ),
      ...versions.flatMap((version) => findBrokenLinks(version, apis)),
      ...findUnusedFiles(files, sources, nonSpecFiles),
    );
  }
  return {
    apis,
    problems: normalizeProblems(problems),
    sources: [...sources],
    privateSources: versions.flatMap((version) => version.privateSources),
    hiddenSpecs: versions.flatMap((version) => version.hiddenSpecs),
    unread,
    links: versions.flatMap((version) => resolveLinkTargets(version, apis)),
  };
}
