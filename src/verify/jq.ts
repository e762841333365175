import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ScriptError, type JqResult } from '../http/parse/shell/host';
import { requireFromPackage } from '../support/require-package';
import { JQ_LIMIT_MESSAGE, LIMITS } from './shared/limits';

const WORKER = `
const { parentPort, workerData } = require('node:worker_threads');
const jq = require(workerData);
parentPort.on('message', async (call) => parentPort.postMessage(await jq.raw(...call)));
`;

let worker: Worker | undefined;

/** jq itself, as WebAssembly, which sees no file and no variable. A filter may never end, so it has a thread. */
export async function runJqWorker(
  input: string,
  filter: string,
  flags: string[],
  line: number,
): Promise<JqResult> {
  const running = (worker ??= new Worker(WORKER, {
    eval: true,
    workerData: requireFromPackage.resolve('jq-wasm'),
  }));
  running.ref();
  running.postMessage([input, filter, flags]);
  try {
    const [result] = await once(running, 'message', { signal: AbortSignal.timeout(LIMITS.jqSeconds * 1000) });
    return result as JqResult;
  } catch {
    worker = undefined;
    await running.terminate();
    throw new ScriptError(line, JQ_LIMIT_MESSAGE);
  } finally {
    running.unref();
  }
}
