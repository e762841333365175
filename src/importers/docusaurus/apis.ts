import { posix, resolve } from 'node:path';
import { slug } from 'github-slugger';
import { isGeneratedLanguage, normalizeLanguageName } from '../../http/codegen/language-names';
import { toRelativeName, readText } from '../../init/file-system';
import type { NewFiles } from '../../init/new-files';
import { copySpec } from '../../init/spec-files';
import { isUrl } from '../../support/shared/url';
import { listFilesRecursively, isFile } from '../../support/site-files';
import { markAsRead } from '../core/track-reads';
import type { Options } from '../core/types';
import { getIntroPath } from './api-paths';
import type { SourceApi, SourceSite } from './types';

/**
 * Copies the specs at `location`, a file or a directory, and returns their new names. A URL is returned unchanged.
 */
function copySpecs(location: string, id: string, { root, notes }: SourceSite, files: NewFiles): string[] {
  if (isUrl(location)) return [location];
  const path = resolve(root, location);
  const isSpec = ([name, file]: [string, string]): boolean =>
    /\.(json|ya?ml)$/.test(name) && /["']?(openapi|swagger)["']?\s*:\s*["']?\d/.test(readText(file));
  const specs = isFile(path)
    ? [path]
    : listFilesRecursively(path)
        .filter(isSpec)
        .map(([, file]) => file);
  if (specs.length === 0)
    notes.push(`The API "${id}": there is no spec at ${location}. Add it under "openapi".`);
  return specs.map((file, index) => copySpec(file, `openapi/${id}${index ? `-${index + 1}` : ''}`, files));
}

function convertSampleLanguages({ config, notes }: SourceSite): string[] | undefined {
  const tabs: Options[] | undefined = config.themeConfig?.languageTabs;
  const names = [...new Set(tabs?.map(({ language }) => normalizeLanguageName(String(language))))];
  markAsRead(config.themeConfig, 'languageTabs');
  for (const name of names.filter((value) => !isGeneratedLanguage(value)))
    notes.push(
      `Samples in ${name}, which Refbook does not generate. Put them in the spec, as x-codeSamples.`,
    );
  return names.some(isGeneratedLanguage) ? names.filter(isGeneratedLanguage) : undefined;
}

function convertApi(api: SourceApi, site: SourceSite, files: NewFiles): Options[] {
  const { id, options, path } = api;
  const entry = {
    id,
    path,
    introPath: getIntroPath(api),
    tryIt: !options.hideSendButton,
    samples: convertSampleLanguages(site),
  };
  const specs = copySpecs(String(options.specPath), id, site, files);
  const otherVersions = site.apis.filter(({ parent }) => parent?.api === api);
  if (otherVersions.length > 0 && specs.length === 1) {
    const versions = [
      { name: options.version ?? 'current', label: options.label, spec: specs[0] },
      ...otherVersions.flatMap(({ id: versionId, parent, options: { label, specPath } }) =>
        copySpecs(String(specPath), versionId, site, files).map((spec) => ({
          name: parent?.name,
          label,
          spec,
        })),
      ),
    ];
    return [{ ...entry, versions }];
  }
  // Two specs cannot share a path, so the old URLs of all but the first become redirects.
  return specs.map((spec, index) => ({
    spec,
    ...entry,
    label: options.label,
    ...(index > 0 && { id: `${id}-${index + 1}`, path: `${path}-${index + 1}`, introPath: undefined }),
  }));
}

/** Redocusaurus takes a list of specs, and the files in a directory that are named like `pets.openapi.yaml`. */
function listRedocSpecs(options: Options, root: string): Options[] {
  const listed: Options[] = [options.specs ?? []].flat();
  if (listed.length > 0 && !options.openapi) return listed;
  const { path = 'openapi', routeBasePath = '/api' } = options.openapi ?? {};
  const discovered = listFilesRecursively(resolve(root, path)).flatMap(([name, spec]) => {
    const route = name.replace(/(\/index)?\.openapi\.(yaml|json)$/, '');
    const isSpec = /(^|[/.])openapi\.(yaml|json)$/.test(name);
    return isSpec ? { id: route, spec, route: posix.join(routeBasePath, route) } : [];
  });
  return [...listed, ...discovered];
}

function convertRedoc({ id: name, spec, route }: Options, site: SourceSite, files: NewFiles): Options[] {
  if (!route) {
    const displayName = isUrl(spec) ? spec : toRelativeName(site.root, resolve(site.root, spec));
    site.notes.push(`The spec ${displayName}, which had no route. To publish it, add it under "openapi".`);
    return [];
  }
  const id =
    slug(
      String(name ?? route)
        .replace(/\W+/g, ' ')
        .trim(),
    ) || 'api';
  return copySpecs(String(spec), id, site, files).map((value) => ({
    id,
    spec: value,
    path: posix.resolve('/', route),
  }));
}

/** Returns the `openapi` setting. */
export function convertApis(site: SourceSite, files: NewFiles): Options[] | undefined {
  const redocSpecs = [
    ...site.getPluginOptions('redocusaurus').flatMap((options) => listRedocSpecs(options, site.root)),
    ...site.getPluginOptions('redoc').filter((options) => options.spec),
  ];
  const apis = [
    ...site.apis.flatMap((api) => (api.parent ? [] : convertApi(api, site, files))),
    ...redocSpecs.flatMap((options) => convertRedoc(options, site, files)),
  ];
  // With no setting, a spec in openapi/ that a page only imports would be published.
  return apis.length > 0 || [...files.keys()].some((name) => name.startsWith('openapi/')) ? apis : undefined;
}
