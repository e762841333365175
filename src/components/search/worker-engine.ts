import { withPrefix } from 'gatsby';
import { isSlowConnection } from '../../browser/prefetch';
import { getIndexDirectory } from '../../search/shared/scope';
import type { SearchEngine, SearchResults } from '../../search/shared/types';
import type { WorkerReply, WorkerRequest } from '../../search/shared/worker';
import { getBundleUrl } from './bundle-url';

interface QueuedRequest {
  request: WorkerRequest;
  results: Promise<SearchResults>;
}

let worker: Worker | undefined;
let running: Promise<unknown> = Promise.resolve();
let queued: QueuedRequest | undefined;

function postRequest(request: WorkerRequest): Promise<SearchResults> {
  // A worker caches the index, and in `develop` every save rebuilds it.
  if (process.env.NODE_ENV === 'development') {
    worker?.terminate();
    worker = undefined;
  }
  const thread = (worker ??= new Worker(getBundleUrl('worker.js')));
  return new Promise((resolve, reject) => {
    const rejectRequest = (): void => reject(new Error('The search index cannot be read.'));
    thread.onmessage = ({ data }: MessageEvent<WorkerReply>) => (data ? resolve(data) : rejectRequest());
    thread.onerror = () => {
      thread.terminate();
      worker = undefined;
      rejectRequest();
    };
    thread.postMessage(request);
  });
}

/**
 * The built-in engine, in a worker. One query runs at a time, and those queued meanwhile all get the results of the
 * newest, so a slow connection downloads nothing for an outdated query.
 */
export function createWorkerEngine(locale: string, version: string): SearchEngine {
  const index = withPrefix(getIndexDirectory(encodeURIComponent(locale), encodeURIComponent(version)));
  return (search) => {
    const request = { ...search, index, mayPrefetch: !isSlowConnection() };
    if (queued) return Object.assign(queued, { request }).results;
    const next: QueuedRequest = {
      request,
      results: running.then(() => {
        queued = undefined;
        return postRequest(next.request);
      }),
    };
    queued = next;
    running = next.results.catch(() => undefined);
    return next.results;
  };
}
