import { loadApis } from '../openapi/load-apis';
import type { Api } from '../openapi/model/types';
import { settingsSchema } from '../config/settings';
import type { Catalog } from '../site/shared/page-list';
import { NO_CACHE } from '../support/cache';
import { InputError } from '../support/problem';
import { createMemoryFiles } from '../support/site-files';
import { memoizeAsync, type SiteIndex } from './site-index';

export type ModelLoader = (api: Catalog['apis'][number], locale: string) => Promise<Api>;

const FILE = 'openapi/spec.json';

/** Loads each API's model from its published spec, which is one file and has no internal parts. */
export function createModelLoader({ read }: SiteIndex): ModelLoader {
  const loadModel = memoizeAsync(async (key) => {
    const [id, path, downloadPath] = JSON.parse(key) as [string, string, string];
    const files = createMemoryFiles({ [FILE]: (await read(downloadPath)) ?? '' });
    // The site's settings have already removed what is internal.
    const settings = settingsSchema.parse({ openapi: [{ spec: FILE, id, path, showInternal: true }] });
    const { apis, problems } = await loadApis({ files, settings, cache: NO_CACHE, cacheDirectory: '' });
    if (!apis[0]) throw new InputError(`The spec at ${downloadPath} cannot be used. ${problems[0]?.message}`);
    return apis[0];
  });
  return ({ id, path, specs }, locale) => loadModel(JSON.stringify([id, path, specs[locale]]));
}
