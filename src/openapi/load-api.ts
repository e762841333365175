import { computeDigest } from '../support/digest';
import { createError, createWarning, type Problem } from '../support/problem';
import { compareVersions } from '../support/version-order';
import { checkPublishedText } from './check-published-text';
import type { ReadContext } from './load/documents';
import { limitRepeatedWarnings } from './load/limit-warnings';
import { SpecError } from './load/limits';
import type { DescriptionLink } from './load/description-links';
import type { ApiConfig } from './model/api-config';
import { buildApi } from './model/build-api';
import { findUnknownLanguages } from './model/code-samples';
import { buildTranslatedApi } from './model/translated-api';
import type { Api } from './model/types';
import { createSettingLocator, readVersion, type SpecInput, type VersionInput } from './read-api';
import { transformSpec, type TransformedSpec } from './transform';
import { listMatchedRuleKeys, type RuleMatch } from './transform/rule-matches';
import { translateSpec } from './transform/translate';
import type { DecidedSpec } from './transform/visibility/decide';
import { findMissedParts, inheritDecisions, type SpecHistory } from './transform/visibility/inherit';
import type { ComponentId } from './transform/visibility/orphans';

/** A source file of an API version that lost parts. Publishing the file would publish them. */
export interface PrivateSource {
  /** Absolute. */
  path: string;
  /** The transformed spec. Unset if the whole spec is internal. */
  downloadPath?: string;
}

export interface LoadedApis {
  apis: Api[];
  problems: Problem[];
  /** Absolute paths of the files that the result depends on. */
  sources: string[];
  privateSources: PrivateSource[];
  /** The files of the specs that a flag at their root hides. */
  hiddenSpecs: string[];
  /** The paths of the APIs whose specs could not be read whole. */
  unread: string[];
  links: DescriptionLink[];
}

export const NO_APIS: LoadedApis = {
  apis: [],
  problems: [],
  sources: [],
  privateSources: [],
  hiddenSpecs: [],
  unread: [],
  links: [],
};

/** One version of one API. `apis` has its model, and then those of its translations. */
export interface LoadedVersion extends LoadedApis {
  ruleMatches: RuleMatch[];
  /** It holds the whole of every source file, so `loadApis` does not return it. */
  spec?: TransformedSpec;
}

type PublicInput = SpecInput & { spec: DecidedSpec };

const isPublic = <Input extends SpecInput>(input: Input): input is Input & PublicInput =>
  input.spec?.isInternal === false;

const hasLostParts = ({ spec }: SpecInput): boolean =>
  spec !== undefined && (spec.hasDecisions || spec.isInternal || spec.previousDocuments.length > 0);

/** Versions are sorted by their standing, and then by name if both names are numbers. */
function compareNewestFirst({ config: a }: VersionInput, { config: b }: VersionInput): number {
  const getRank = ({ apiVersion }: ApiConfig): number =>
    ['newer', undefined, 'older'].indexOf(apiVersion?.standing);
  const getNumber = ({ apiVersion }: ApiConfig): string | undefined =>
    /^v?(\d.*)/i.exec(apiVersion?.name ?? '')?.[1];
  const numberA = getNumber(a);
  const numberB = getNumber(b);
  return getRank(a) - getRank(b) || (numberA && numberB ? compareVersions(numberB, numberA) : 0);
}

/** Gives each version and release the decisions of the others. `versions` has the newest first. */
function shareDecisions(versions: VersionInput[]): { versions: VersionInput[]; problems: Problem[] } {
  const publicVersions = versions.filter(({ original }) => isPublic(original));
  const defaultIndex = publicVersions.findIndex(({ config }) => !config.apiVersion?.standing);
  const originals = publicVersions.map(({ original }) => original).filter(isPublic);
  const releases = publicVersions[defaultIndex]?.releases.filter(isPublic) ?? [];
  const history: SpecHistory = {
    versions: originals.map(({ spec }) => spec),
    releases: releases.map(({ spec }) => spec),
    defaultIndex,
  };
  const inherited = inheritDecisions(history);
  const specs = new Map<SpecInput, DecidedSpec | undefined>([
    ...originals.map((input, index) => [input, inherited.versions[index]] as const),
    ...releases.map((input, index) => [input, inherited.releases[index]] as const),
  ]);
  const update = <Input extends SpecInput>(input: Input): Input => ({
    ...input,
    spec: specs.get(input) ?? input.spec,
  });
  return {
    versions: versions.map((version) => ({
      ...version,
      original: update(version.original),
      releases: version.releases.map(update),
    })),
    problems: findMissedParts(
      history,
      listMatchedRuleKeys(originals.flatMap(({ ruleMatches }) => ruleMatches)),
    ),
  };
}

type Models = Pick<LoadedVersion, 'apis' | 'problems' | 'spec'>;

async function buildModels(
  { config, original, translations, releases }: VersionInput,
  knownOrphans: Set<ComponentId>,
  context: ReadContext,
): Promise<Models> {
  const problems: Problem[] = [];
  async function tryTransform(spec: DecidedSpec): Promise<TransformedSpec | undefined> {
    try {
      return await transformSpec(spec, config, knownOrphans);
    } catch (error) {
      if (!(error instanceof SpecError)) throw error;
      problems.push(
        createError({ file: spec.file, line: error.line }, `The spec cannot be read. ${error.message}`),
      );
      return undefined;
    }
  }
  const spec = isPublic(original) ? await tryTransform(original.spec) : undefined;
  if (!spec || !original.spec) return { apis: [], problems };
  const { api, problems: modelProblems } = buildApi(spec, config);
  problems.push(...spec.problems, ...modelProblems);
  for (const { name, message } of findUnknownLanguages(api))
    problems.push(createWarning(createSettingLocator(context)(name), message));
  // A command that reads one spec publishes nothing.
  if (!context.isStandalone) problems.push(...checkPublishedText(api, spec));

  for (const release of releases.filter(isPublic)) {
    const releaseSpec = await tryTransform(release.spec);
    if (releaseSpec) api.releases[release.name] = buildApi(releaseSpec, config).api;
  }
  const releaseDigests = Object.entries(api.releases).map(([name, { digest }]) => [name, digest]);
  api.digest = computeDigest([api.digest, releaseDigests, [...spec.orphans]]);

  const apis = [api];
  for (const { spec: translation, locale } of translations.filter(isPublic)) {
    const translated = translateSpec(original.spec, translation);
    const translatedSpec = await tryTransform(translated.spec);
    problems.push(...translated.problems);
    if (!translatedSpec) continue;
    const { operationNames } = translated;
    const translatedApi = buildTranslatedApi(api, translatedSpec, config, { locale, operationNames });
    apis.push(translatedApi);
    problems.push(...checkPublishedText(translatedApi, translatedSpec, translation));
  }
  return { apis, problems, spec };
}

function listPrivateSources(inputs: SpecInput[], { apis: [api], spec }: Models): PrivateSource[] {
  if (!inputs.some(hasLostParts) && !spec?.excludedParts.length) return [];
  // A description or a code sample in a file of its own is public if the download has all of it.
  const download = spec?.textFiles.size ? JSON.stringify(spec.download) : '';
  const isPublished = (path: string): boolean => {
    const text = spec?.textFiles.get(path);
    return text !== undefined && download.includes(JSON.stringify(text));
  };
  return [...new Set(inputs.flatMap(({ paths }) => paths))]
    .filter((path) => !isPublished(path))
    .map((path) => ({ path, downloadPath: api?.downloadPath }));
}

function toLoadedVersion(version: VersionInput, models: Models, { files }: ReadContext): LoadedVersion {
  const { config, original, translations, releases } = version;
  const inputs = [original, ...releases, ...translations];
  const isHidden = original.spec?.isInternal === true;
  const isComplete = isHidden || (models.apis.length > 0 && original.spec?.isComplete);
  const releaseDirectory = config.settings.releases;
  return {
    ...models,
    problems: limitRepeatedWarnings([...inputs.flatMap(({ problems }) => problems), ...models.problems]),
    sources: [
      ...inputs.flatMap(({ paths }) => paths),
      ...(releaseDirectory ? [files.absolute(releaseDirectory)] : []),
    ],
    privateSources: listPrivateSources(inputs, models),
    hiddenSpecs: inputs.flatMap(({ spec }) => (spec?.isInternal ? spec.file : [])),
    unread: isComplete ? [] : [config.basePath, config.pagePath],
    links: models.spec?.links ?? [],
    ruleMatches: [original, ...releases].flatMap(({ ruleMatches }) => ruleMatches),
  };
}

function findHiddenDefaultVersion([first, ...others]: VersionInput[]): Problem[] {
  const spec = first?.original.spec;
  if (!spec?.isInternal || !others.some(({ original }) => isPublic(original))) return [];
  const message =
    'This spec is hidden, but it is the default version of its API. List a public version first in "versions".';
  return [createError({ file: spec.file, line: 1 }, message)];
}

/** Loads the versions of one API, in the order of `configs`. They are loaded together because they share decisions. */
export async function loadApi(configs: ApiConfig[], context: ReadContext): Promise<LoadedVersion[]> {
  const inputs = await Promise.all(configs.map((config) => readVersion(config, context)));
  const shared = shareDecisions(inputs.toSorted(compareNewestFirst));
  const loaded = new Map<ApiConfig, LoadedVersion>();
  let orphans = new Set<ComponentId>();
  for (const version of shared.versions) {
    const models = await buildModels(version, orphans, context);
    orphans = orphans.union(models.spec?.orphans ?? new Set());
    if (loaded.size === 0) models.problems.push(...shared.problems, ...findHiddenDefaultVersion(inputs));
    loaded.set(version.config, toLoadedVersion(version, models, context));
  }
  return configs.map((config) => loaded.get(config)!);
}
