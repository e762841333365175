import { resolve } from 'node:path';
import { createApiSettings } from '../config/openapi';
import { NO_CACHE } from '../support/cache';
import { formatProblem, InputError, type Location } from '../support/problem';
import { createDiskFiles } from '../support/site-files';
import { loadApi } from './load-api';
import { locatePart } from './load/read-spec';
import type { Api } from './model/types';

export interface StandaloneSpec {
  api: Api;
  /** The source location of a part of `api`, or of one of its keys. */
  locate(part: object, key?: string): Location | undefined;
}

/** Loads a spec that belongs to no site, from a path or a URL. Throws an `InputError` with every error. */
export async function loadStandaloneSpec(source: string, allowRefs: string[] = []): Promise<StandaloneSpec> {
  if ([source, ...allowRefs].some((url) => /^https?:/i.test(url) && !URL.canParse(url)))
    throw new InputError('That is not a valid URL. Check its host and port.');
  const settings = { ...createApiSettings(source.trim() || '.'), allowRefs, showInternal: true };
  const config = { key: 'api:api', id: 'api', basePath: '/', pagePath: '/', settings, sharedOverlayCount: 0 };
  const [version] = await loadApi([config], {
    files: createDiskFiles(resolve()),
    cache: NO_CACHE,
    isStandalone: true,
  });
  const {
    apis: [api],
    problems,
    spec,
  } = version!;
  const errors = problems.filter(({ severity }) => severity === 'error');
  if (!api || !spec || errors.length > 0) throw new InputError(errors.map(formatProblem).join('\n'));
  return { api, locate: (part, key) => locatePart(spec, part, key ? [key] : []) };
}
