import { ScriptError, type JqResult } from '../../http/parse/shell/host';
import { JQ_WORKER_PATH } from '../../site/shared/guide-file';
import { JQ_LIMIT_MESSAGE, LIMITS } from '../../verify/shared/limits';
import { toSiteUrl } from '../url';

/** A worker that has loaded jq, and has no call in progress. */
let idleWorker: Worker | undefined;

/** Terminates `worker` if it fails, or if `timeoutMs` passes first. */
function waitForMessage<Value>(worker: Worker, error: Error, timeoutMs?: number): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = timeoutMs && setTimeout(fail, timeoutMs);
    function fail(): void {
      clearTimeout(timer);
      worker.terminate();
      reject(error);
    }
    worker.onerror = fail;
    worker.onmessage = ({ data }: MessageEvent<Value>) => {
      clearTimeout(timer);
      resolve(data);
    };
  });
}

async function startWorker(): Promise<Worker> {
  const worker = new Worker(toSiteUrl(JQ_WORKER_PATH), { type: 'module' });
  await waitForMessage(worker, new Error(`Loading ${JQ_WORKER_PATH} failed.`));
  return worker;
}

/** Loads jq on first use. A filter may never end, so it runs in a worker. */
export async function runJq(input: string, filter: string, flags: string[], line: number): Promise<JqResult> {
  let worker = idleWorker;
  idleWorker = undefined;
  worker ??= await startWorker();
  worker.postMessage([input, filter, flags]);
  const result = await waitForMessage<JqResult>(
    worker,
    new ScriptError(line, JQ_LIMIT_MESSAGE),
    LIMITS.jqSeconds * 1000,
  );
  idleWorker = worker;
  return result;
}
