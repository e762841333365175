// Compares `refbook mock` with Prism on one spec: the time from the command to the first response, and requests a second.
// Usage: node bench/mock.mts [rounds]
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';

import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { buildIfStale } from '../scripts/build-package.mts';
import { findFreePort } from '../scripts/free-port.js';
import { createPackageCommand, PACKAGE_SETS, SCRATCH } from './packages.mts';
import { MeasurementError, runMain, startProcess } from './processes.mts';
import { getMedian } from './statistics.mts';

const ROOT = path.join(import.meta.dirname, '..');
const DIRECTORY = path.join(SCRATCH, 'mock');
const SPEC = path.join(DIRECTORY, 'openapi/api.json');
const CONNECTION_COUNT = 8;
const WARM_UP_REQUEST_COUNT = 500;
const REQUEST_COUNT = 5000;
const MAX_LOAD_SECONDS = 10;
const START_TIMEOUT_SECONDS = 60;

interface BenchRequest {
  method: string;
  path: string;
  status: number;
  body?: string;
}

const DOCUMENT_PATH = '/documents/7c1f4b9e-2d63-4a58-9e07-b3a5d8c61f24';
/** Sent in rotation. Each must get its status from both tools. */
const REQUESTS: BenchRequest[] = [
  { method: 'GET', path: DOCUMENT_PATH, status: 200 },
  { method: 'GET', path: '/documents?limit=10', status: 200 },
  { method: 'POST', path: '/queues', status: 201, body: '{"name":"Review"}' },
  { method: 'PATCH', path: DOCUMENT_PATH, status: 200, body: '{"path":"notes/renamed.txt"}' },
  { method: 'POST', path: '/queues', status: 400, body: '{"name":1}' },
];

/** The example's spec as one JSON file, which is all that the site in `DIRECTORY` has. */
function writeSpec(): void {
  const script = `require('swagger-parser').bundle('openapi/api.yaml').then((spec) => console.log(JSON.stringify(spec)))`;
  const spec = execFileSync(process.execPath, ['-e', script], {
    cwd: ROOT,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  fs.rmSync(DIRECTORY, { recursive: true, force: true });
  fs.mkdirSync(path.dirname(SPEC), { recursive: true });
  fs.writeFileSync(SPEC, spec.replace(/\{product\.\w+\}/g, 'Acme'));
}

/** The package as it is installed, without the checkout's check for stale code. Returns the path of its command. */
function linkPackage(): string {
  const directory = path.join(SCRATCH, 'mock-package');
  fs.rmSync(directory, { recursive: true, force: true });
  fs.cpSync(path.join(ROOT, 'bin'), path.join(directory, 'bin'), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'dist'), path.join(directory, 'dist'), 'junction');
  return path.join(directory, 'bin/refbook.js');
}

async function sendRequest(
  { method, path, status, body }: BenchRequest,
  port: number,
  agent: http.Agent,
): Promise<void> {
  const headers = { Authorization: 'Bearer token', ...(body && { 'Content-Type': 'application/json' }) };
  const request = http.request({
    host: '127.0.0.1',
    port,
    method,
    path,
    headers,
    agent,
    signal: AbortSignal.timeout(30_000),
  });
  const [response] = (await once(request.end(body), 'response')) as [http.IncomingMessage];
  await once(response.resume(), 'end');
  if (response.statusCode !== status)
    throw new MeasurementError(`${method} ${path} got ${response.statusCode}, not ${status}.`);
}

/** Sends `count` requests, or as many as `MAX_LOAD_SECONDS` allow, and returns their number per second. */
async function measureThroughput(count: number, port: number, agent: http.Agent): Promise<number> {
  const startTime = performance.now();
  const getSeconds = (): number => (performance.now() - startTime) / 1000;
  let sentCount = 0;
  const sendRequests = async (): Promise<void> => {
    while (sentCount < count && getSeconds() < MAX_LOAD_SECONDS)
      await sendRequest(REQUESTS[sentCount++ % REQUESTS.length]!, port, agent);
  };
  await Promise.all(Array.from({ length: CONNECTION_COUNT }, sendRequests));
  return sentCount / getSeconds();
}

async function measureTool(
  createCommand: (port: string) => string[],
): Promise<{ startSeconds: number; rate: number }> {
  const port = await findFreePort();
  const command = createCommand(String(port));
  const logFile = path.join(SCRATCH, 'mock.log');
  const agent = new http.Agent({ keepAlive: true });
  fs.writeFileSync(logFile, '');
  const startTime = performance.now();
  const getSeconds = (): number => (performance.now() - startTime) / 1000;
  const group = startProcess(command, { directory: DIRECTORY, logFile });
  let hasExited = false;
  void group.exited.then(() => (hasExited = true));
  try {
    for (;;) {
      const error = await sendRequest(REQUESTS[0]!, port, agent).catch(
        (failure: NodeJS.ErrnoException) => failure,
      );
      if (!error) break;
      if (error.code !== 'ECONNREFUSED') throw error;
      if (hasExited || getSeconds() > START_TIMEOUT_SECONDS)
        throw new MeasurementError(`${command[1]} did not start. See ${logFile}.`);
      await delay(10);
    }
    const startSeconds = getSeconds();
    await measureThroughput(WARM_UP_REQUEST_COUNT, port, agent);
    return { startSeconds, rate: await measureThroughput(REQUEST_COUNT, port, agent) };
  } finally {
    agent.destroy();
    group.kill();
    await group.exited;
  }
}

runMain(async (rounds = '3') => {
  await buildIfStale();
  writeSpec();
  const prism = createPackageCommand('prism', '@stoplight/prism-cli/dist/index.js', [
    'mock',
    SPEC,
    '--host',
    '127.0.0.1',
  ]);
  const refbook = [process.execPath, linkPackage(), 'mock'];
  const tools = [
    { name: 'Refbook, first start', command: refbook },
    { name: 'Refbook, spec unchanged', command: refbook },
    { name: `Prism ${PACKAGE_SETS.prism['@stoplight/prism-cli']}`, command: prism },
  ].map((tool) => ({ ...tool, startTimes: [] as number[], rates: [] as number[] }));
  for (let round = 0; round < Number(rounds); round++) {
    // The first row starts with no cache, and leaves one for the second. Prism has none.
    fs.rmSync(path.join(DIRECTORY, '.refbook'), { recursive: true, force: true });
    for (const { command, startTimes, rates } of tools) {
      const { startSeconds, rate } = await measureTool((port) => [...command, '--port', port]);
      startTimes.push(startSeconds);
      rates.push(rate);
    }
  }
  const rows = tools.map(({ name, startTimes, rates }) => ({
    name,
    start: getMedian(startTimes),
    rate: getMedian(rates),
  }));
  const prismRow = rows.at(-1)!;
  console.log(
    '| Tool | Start | Times faster | Requests a second | Times faster |\n| --- | --- | --- | --- | --- |',
  );
  for (const { name, start, rate } of rows) {
    const cells = [
      name,
      `${start.toFixed(2)} s`,
      (prismRow.start / start).toFixed(1),
      Math.round(rate),
      (rate / prismRow.rate).toFixed(1),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
});
