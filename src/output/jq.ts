import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { canSendRequests } from '../openapi/samples/api-rules';
import { JQ_DIRECTORY, JQ_WORKER_PATH } from '../site/shared/guide-file';
import { GENERATED_FILES } from '../site/urls';
import { requireFromPackage } from '../support/require-package';
import type { OutputSource } from './types';
import { readAsJs } from './vendor';

/** It posts `null` once it is ready, and then the result of each call. */
const WORKER = `import { loadJq } from './browser.js';
loadJq().then((jq) => {
  onmessage = ({ data }) => postMessage(jq.raw(...data));
  postMessage(null);
}, reportError);
`;

/** jq as WebAssembly, in a worker, for the blocks that readers run. */
export const jqOutput: OutputSource = {
  serves: GENERATED_FILES.jq,
  files({ reference }) {
    if (!reference.everyModel.some(canSendRequests)) return [];
    const directory = dirname(requireFromPackage.resolve('jq-wasm'));
    const moduleNames = readdirSync(directory).filter((name) => /^(browser|chunk-\w+)\.mjs$/.test(name));
    return [
      { path: JQ_WORKER_PATH, content: WORKER },
      { path: `${JQ_DIRECTORY}/build/jq.wasm`, copyOf: join(directory, 'build/jq.wasm') },
      { path: `${JQ_DIRECTORY}/LICENSE.txt`, content: readFileSync(join(directory, '../LICENSE')) },
      ...moduleNames.map((name) => ({
        path: `${JQ_DIRECTORY}/${name.replace(/mjs$/, 'js')}`,
        content: readAsJs(join(directory, name)),
      })),
    ];
  },
};
