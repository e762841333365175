import { createEngine } from './engine';
import { MANIFEST_FILE } from './index-reader';
import type { SearchEngine, SearchRequest, SearchResults } from './types';

export interface WorkerRequest extends SearchRequest {
  /** The URL of the index's directory. */
  index: string;
}

/** `null` when the index cannot be read. */
export type WorkerReply = SearchResults | null;

const TIMEOUT_MS = 15_000;
const engines = new Map<string, SearchEngine>();

function getEngine(index: string): SearchEngine {
  const engine =
    engines.get(index) ??
    createEngine(async (name) => {
      const response = await fetch(`${index}/${name}`, {
        cache: name === MANIFEST_FILE ? 'no-cache' : 'default',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (!response.ok) throw new Error(`${response.url} returned status ${response.status}.`);
      return response.json();
    });
  engines.set(index, engine);
  return engine;
}

addEventListener('message', async ({ data }: MessageEvent<WorkerRequest>) => {
  const reply: WorkerReply = await getEngine(data.index)(data).catch((error: unknown) => {
    console.warn('The search index cannot be read.', error);
    return null;
  });
  postMessage(reply);
});
