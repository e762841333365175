import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import once from 'lodash/once.js';
import type { Settings } from '../config/settings';
import type { LoadedApis } from '../openapi/load-apis';
import { openSiteCache } from '../site/open-site-cache';
import { WORK_DIRECTORY } from '../site/work-directory';
import { hasErrors } from '../support/problem';
import type { SiteFiles } from '../support/site-files';

type Specs = Pick<LoadedApis, 'apis' | 'problems' | 'sources'>;

/** The size and the times of each entry under `directory`, by its absolute path. */
function readFileStats(directory: string): Map<string, unknown> {
  const names = existsSync(directory) ? readdirSync(directory, { recursive: true, encoding: 'utf8' }) : [];
  return new Map(
    names.map((name) => {
      const stats = statSync(join(directory, name), { throwIfNoEntry: false });
      return [join(directory, name), [stats?.size, stats?.mtimeMs, stats?.ctimeMs]];
    }),
  );
}

/**
 * The site's APIs, without the parts that only pages use. They are reused while the settings and every file in
 * openapi/ are unchanged, unless they depend on a URL or on a file elsewhere.
 */
export async function loadCachedSpecs(root: string, files: SiteFiles, settings: Settings): Promise<Specs> {
  const cache = openSiteCache(root, 'mock');
  const stats = readFileStats(join(root, 'openapi'));
  const load = once(async (): Promise<Specs> => {
    const { loadApis } = await import('../openapi/load-apis');
    const { apis, problems, sources } = await loadApis({
      files,
      settings,
      cache,
      cacheDirectory: join(root, WORK_DIRECTORY, 'specs'),
    });
    return {
      problems,
      sources,
      apis: apis.map((api) => ({
        ...api,
        tags: [],
        tagGroups: [],
        schemas: [],
        releases: {},
        excludedParts: [],
      })),
    };
  });
  const cached = await cache.getOrCompute(['specs', settings, [...stats]], async () => {
    const specs = await load();
    const isLocal =
      !/https?:/i.test(JSON.stringify(settings.openapi ?? null)) &&
      specs.sources.every((source) => stats.has(source));
    return isLocal && !hasErrors(specs.problems) ? specs : null;
  });
  const specs = cached ?? (await load());
  cache.save();
  return specs;
}
