import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { createReference } from '../../../reference';
import type { Api } from '../../../openapi/model/types';
import type { Site } from '../../../site/types';
import { openCache, type StoredCache } from '../../../support/cache';
import { hasMultipleCores, WORKER_CACHE_VERSION, startWorkerProcess } from './worker-process';

type ApiInput = Pick<Site, 'settings'> & { apis: Api[] };

/** Each settles when that part of the work is in the cache, or when the worker has failed to put it there. */
export interface ApiWorker {
  views: Promise<void>;
  markdownExports: Promise<void>;
}

/** With fewer operations, starting a process takes longer than the work. */
const MIN_OPERATION_COUNT = 60;

/** What the worker process runs. */
export async function runApiWorker(directory: string): Promise<void> {
  const [{ createApiNodes }, { exportReferenceMarkdown }] = await Promise.all([
    import('../../../../plugins/gatsby-source-openapi/nodes'),
    import('../../../output/assistants/markdown-exports'),
  ]);
  const { apis, settings } = deserialize(readFileSync(join(directory, 'input'))) as ApiInput;
  const views = openCache(join(directory, 'views'), WORKER_CACHE_VERSION);
  await createApiNodes(apis, views);
  views.save();
  console.log('views');
  const cache = openCache(join(directory, 'markdown-exports'), WORKER_CACHE_VERSION);
  const reference = createReference(apis);
  for (const { locale = '', operations } of apis)
    for (const { key } of operations)
      await exportReferenceMarkdown({ reference: reference.in({ locale }), settings, cache }, key);
  cache.save();
}

/** Has another process compute the API's views and Markdown exports, while this one reads the guides. */
export async function startApiWorker(
  input: ApiInput,
  cache: StoredCache,
  root: string,
): Promise<ApiWorker | undefined> {
  const operationCount = input.apis.reduce((total, api) => total + api.operations.length, 0);
  if (operationCount < MIN_OPERATION_COUNT || !hasMultipleCores()) return undefined;
  let isNew = false;
  await cache.getOrCompute(['api work', input.apis.map(({ digest }) => digest)], () => (isNew = true));
  if (!isNew) return undefined;

  const { directory, printed, exited } = startWorkerProcess('runApiWorker', root, serialize(input));
  const views = printed.then(() => cache.absorb(join(directory, 'views'), WORKER_CACHE_VERSION));
  const markdownExports = Promise.all([views, exited]).then(() => {
    cache.absorb(join(directory, 'markdown-exports'), WORKER_CACHE_VERSION);
    rmSync(directory, { recursive: true, force: true });
  });
  return { views, markdownExports };
}
