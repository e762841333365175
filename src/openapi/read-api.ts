import { SETTINGS_FILE } from '../config/settings';
import { createWarning, type Location, type Problem } from '../support/problem';
import { compareVersions } from '../support/version-order';
import { listReleaseFiles } from './load/discover';
import type { ReadContext } from './load/documents';
import { readSpec } from './load/read-spec';
import { locateSetting } from './load/setting-location';
import type { ApiConfig } from './model/api-config';
import type { RuleMatch } from './transform/rule-matches';
import { decideVisibility, type DecidedSpec } from './transform/visibility/decide';

/** One spec file with its overlays applied and its visibility decided. */
export interface SpecInput {
  /** Unset if it cannot be read. */
  spec?: DecidedSpec;
  problems: Problem[];
  /** Absolute paths of the files that it depends on. */
  paths: string[];
  ruleMatches: RuleMatch[];
}

/** All the specs of one version of an API. */
export interface VersionInput {
  config: ApiConfig;
  original: SpecInput;
  translations: (SpecInput & { locale: string })[];
  /** Newest first. */
  releases: (SpecInput & { name: string })[];
}

export const createSettingLocator =
  ({ files }: ReadContext) =>
  (text: string): Location =>
    locateSetting(files, text) ?? { file: SETTINGS_FILE, line: 1 };

async function readInput(
  { settings, sharedOverlayCount }: ApiConfig,
  context: ReadContext,
  specLocation?: Location,
): Promise<SpecInput> {
  const options = { sharedOverlayCount, specLocation, locateSetting: createSettingLocator(context) };
  const { spec, problems, paths, overlays } =
    settings.overlays.length > 0
      ? await (await import('./transform/overlay')).readSpecWithOverlays(settings, context, options)
      : { ...(await readSpec(settings, context, specLocation)), overlays: [] };
  if (!spec) return { problems, paths, ruleMatches: [] };
  const decided = decideVisibility(spec, { settings, overlays, locateSetting: options.locateSetting });
  return { ...decided, problems: [...problems, ...decided.problems], paths };
}

const isError = ({ severity }: Problem): boolean => severity === 'error';

async function readTranslation(config: ApiConfig, file: string, context: ReadContext): Promise<SpecInput> {
  // Its tags may have other names, and the filters of the original decide.
  const settings = { ...config.settings, spec: file, include: undefined, exclude: undefined };
  const input = await readInput({ ...config, settings }, context, locateSetting(context.files, file));
  // Its warnings repeat the original's, or are about parts of it that are not used.
  return { ...input, problems: input.problems.filter(isError) };
}

async function readRelease(config: ApiConfig, file: string, context: ReadContext): Promise<SpecInput> {
  const input = await readInput({ ...config, settings: { ...config.settings, spec: file } }, context);
  // A past release cannot be fixed, so it gets no warnings, and today's overlays need not apply to it.
  const isInOverlay = (problem: Problem): boolean =>
    config.settings.overlays.some((overlay) => overlay.endsWith(problem.file));
  return {
    ...input,
    problems: input.problems.filter((problem) => isError(problem) && !isInOverlay(problem)),
  };
}

/** Reads the spec of one version, its translations and its past releases. */
export async function readVersion(config: ApiConfig, context: ReadContext): Promise<VersionInput> {
  const { files } = context;
  const { spec, locales, releases: directory } = config.settings;
  const original = await readInput(
    config,
    context,
    context.isStandalone ? undefined : locateSetting(files, spec),
  );
  const translations: VersionInput['translations'] = [];
  for (const [locale, file] of Object.entries(locales))
    translations.push({ ...(await readTranslation(config, file, context)), locale });
  const releases: VersionInput['releases'] = [];
  if (!directory || !original.spec) return { config, original, translations, releases };

  const releaseFiles = listReleaseFiles(files, directory).sort((a, b) =>
    compareVersions(b.version, a.version),
  );
  for (const { version, file } of releaseFiles)
    releases.push({ ...(await readRelease(config, file, context)), name: version });
  if (releases.length === 0) {
    const message = `There is no spec in ${directory}. Add one for each release, named like 1.17.0.yaml.`;
    original.problems.push(
      createWarning(locateSetting(files, directory) ?? { file: directory, line: 1 }, message),
    );
  }
  return { config, original, translations, releases };
}
