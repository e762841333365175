import { posix } from 'node:path';
import type { ApiSettings } from '../../config/openapi';
import type { Product, Settings } from '../../config/settings';
import { compareVersions } from '../../support/version-order';
import type { Api } from './types';
import { toSlug } from '../../support/slugs';
import { stripUrlSecrets } from '../load/documents';

/** What the site's settings decide about one version of one API. */
export interface ApiConfig extends Pick<Api, 'id' | 'key' | 'apiVersion' | 'basePath' | 'pagePath'> {
  settings: ApiSettings;
  /** How many of `settings.overlays`, from the first, every version of the API has. */
  sharedOverlayCount: number;
  product?: Product;
}

/** The file's name, or its directory's where the name says nothing: `billing/openapi.yaml` is `billing`. */
function getDefaultId(spec: string): string {
  const { dir, name } = posix.parse(
    stripUrlSecrets(spec)
      .replaceAll('\\', '/')
      .replace(/^https?:\/\/[^/]*/i, ''),
  );
  const directory = posix.basename(dir);
  const isGeneric =
    /^(openapi|swagger|index|api|spec)$/i.test(name) && /\w/.test(directory) && directory !== 'openapi';
  const rawId = isGeneric ? directory : name;
  return /^[a-z\d][a-z\d-]*$/.test(rawId) ? rawId : toSlug(rawId) || 'api';
}

/** The first version is the default. One listed after it with a higher number is not yet released. */
function expandVersions(config: ApiConfig): ApiConfig[] {
  const { versions } = config.settings;
  const first = versions?.[0]?.name ?? '';
  const isNumbered = (name: string): boolean => /^v?\d/i.test(name);
  return (
    versions?.map(({ name, label = name, ...versionSettings }, index): ApiConfig => {
      const overlays = [...config.settings.overlays, ...versionSettings.overlays];
      const settings = { ...config.settings, ...versionSettings, overlays };
      if (index === 0) return { ...config, settings, apiVersion: { name, label } };
      const isNewer =
        /^(alpha|beta|next|preview)$/i.test(name) ||
        ([name, first].every(isNumbered) && compareVersions(name, first) > 0);
      const path = posix.join(config.basePath, name);
      return {
        ...config,
        key: `${config.key}@${name}`,
        basePath: path,
        pagePath: path,
        settings: { ...settings, releases: undefined },
        apiVersion: { name, label, standing: isNewer ? 'newer' : 'older' },
      };
    }) ?? [config]
  );
}

/** The id and the paths of each version of each API. */
export function resolveApiConfigs(specs: ApiSettings[], { docs, product }: Settings): ApiConfig[] {
  const taken = new Set(specs.map(({ id }) => id));
  return specs.flatMap((settings, index) => {
    const requestedId = settings.id ?? getDefaultId(settings.spec);
    let id = requestedId;
    for (let count = 2; !settings.id && taken.has(id); count++) id = `${requestedId}-${count}`;
    taken.add(id);
    const isFirst = index === 0;
    const basePath = settings.path ?? posix.join(docs.path, isFirst ? 'api-reference' : id);
    const usual = isFirst && product ? posix.join(docs.path, 'category', `${product.slug}-api`) : basePath;
    return expandVersions({
      id,
      key: `api:${id}`,
      basePath,
      pagePath: settings.introPath ?? usual,
      settings,
      sharedOverlayCount: settings.overlays.length,
      product,
    });
  });
}
