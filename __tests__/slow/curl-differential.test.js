import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { sample } from 'fast-check';
import { listSteps } from '../../src/checks/examples/steps';
import { createDefaultSettings } from '../../src/config/settings';
import { createDiskFiles } from '../../src/support/site-files';
import { GuideRun } from '../../src/verify/run-guide';
import { SecretMasker } from '../../src/verify/secrets/masker';
import {
  DEFECTIVE_SCRIPTS,
  ENVIRONMENT,
  FILES,
  generatedScript,
  IDENTICAL_SCRIPTS,
  UNSUPPORTED_SCRIPTS,
} from '../support/curl-scripts';
import { createTempDirectory } from '../support/directories';
import { describeWith } from '../support/programs';
import { SHELF_SPEC } from '../support/shelf';
import { loadSpec } from '../support/specs';

const GENERATED_COUNT = Number(process.env.DIFFERENTIAL_COUNT ?? 200);
const SEED = Number(process.env.DIFFERENTIAL_SEED ?? 27);
const RESPONSE =
  '{"id":"b-1","note":" two  words\\n","size":1.50,"tags":["é",{}],"big":12345678901234567890}';
/** These belong to the connection, or name the client's version. */
const IGNORED_HEADER =
  /^(connection|expect|transfer-encoding|content-length):|^user-agent: (curl\/|refbook-verify)/;

let received = [];
let apis;

/** What differs between versions of curl is normalized: the boundary, the case of escapes, and two list separators. */
function toComparable({ method, url, rawHeaders, headers }, body) {
  const boundary = /boundary=([^;]*)$/.exec(headers['content-type'] ?? '')?.[1];
  const normalize = (text) => (boundary ? text.replaceAll(boundary, 'BOUNDARY') : text);
  const lines = rawHeaders
    .flatMap((name, index) => (index % 2 === 0 ? `${name.toLowerCase()}: ${rawHeaders[index + 1]}` : []))
    .filter((line) => !IGNORED_HEADER.test(line))
    .map((line) => (line.startsWith('cookie:') ? line.replace(/; ?/g, '; ') : line))
    .map((line) => normalize(line.replace(/^(accept-encoding: deflate, gzip).*/, '$1')));
  return {
    target: `${method} ${url.replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase())}`,
    headers: lines.sort((a, b) => a.split(':')[0].localeCompare(b.split(':')[0])),
    hasLength: 'content-length' in headers || 'transfer-encoding' in headers,
    // Whitespace around the value of a part's header has no meaning.
    body: normalize(body.toString('latin1')).replace(/^(X-A:)[ \t]*(.*?)[ \t]*$/gm, '$1$2'),
  };
}

async function respond(request, response) {
  received.push(toComparable(request, await buffer(request)));
  const [, kind, status] = /^\/(redirect|away|status)\/(\d+)/.exec(request.url) ?? [];
  const isCompressed = request.headers['accept-encoding']?.includes('gzip');
  response.writeHead(Number(status ?? 200), {
    'Content-Type': 'application/json',
    'Content-Disposition': 'attachment; filename="dir/saved.json"',
    'X-Request-Id': 'r-1',
    'Set-Cookie': request.url.includes('logout')
      ? ['sid=; Max-Age=0; Path=/']
      : [
          'sid=s1; Path=/; HttpOnly',
          'theme=dark; Path=/books',
          'old=1; Expires=Thu, 01 Jan 2015 00:00:00 GMT',
        ],
    ...(kind &&
      kind !== 'status' && {
        Location: kind === 'away' ? `${getUrl(otherServer)}/there` : '../books/a b?x=1',
      }),
    ...(isCompressed && { 'Content-Encoding': 'gzip' }),
  });
  response.end(isCompressed ? gzipSync(RESPONSE) : RESPONSE);
}

const handleRequest = (request, response) => respond(request, response).catch(() => response.destroy());
const server = createServer(handleRequest);
const otherServer = createServer(handleRequest);
// curl takes a stray word for a host name. This proxy forwards nothing: it serves every tunnel itself.
const proxy = createServer((_, response) => response.writeHead(403).end()).on('connect', (_, socket) => {
  socket.write('HTTP/1.1 200 OK\r\n\r\n');
  server.emit('connection', socket);
});
const servers = [server, otherServer, proxy];
const getUrl = (listener) => `http://127.0.0.1:${listener.address().port}`;
const getEnvironment = () => ({
  ...ENVIRONMENT,
  API_URL: getUrl(server),
  AUTHORITY: getUrl(server).slice(7),
});

beforeAll(async () => {
  await Promise.all(servers.map((listener) => once(listener.listen(0, '127.0.0.1'), 'listening')));
  ({ apis } = await loadSpec(SHELF_SPEC));
});
afterAll(() => servers.forEach((listener) => listener.close().closeAllConnections()));

async function runInBash(script) {
  const curlrc = `proxy = ${getUrl(proxy)}\nproxytunnel\nsuppress-connect-headers\nmax-time = 20\n`;
  const cwd = createTempDirectory({ ...FILES, '.curlrc': curlrc });
  const env = {
    ...getEnvironment(),
    PATH: process.env.PATH,
    LC_ALL: 'C.UTF-8',
    CURL_HOME: cwd,
    ALL_PROXY: getUrl(proxy),
  };
  received = [];
  const error = await new Promise((resolve) =>
    execFile('bash', ['-c', script.replaceAll('¶', '\n')], { cwd, env }, resolve).stdin.end(),
  );
  return { requests: received, status: error?.code ?? 0 };
}

async function runInVerify(script) {
  const block = { file: 'guide.md', line: 0, language: 'bash', meta: 'nocheck status=2xx,3xx,4xx' };
  const run = new GuideRun(
    {
      file: 'guide.md',
      apis,
      programs: [],
      steps: listSteps(script.split('¶').map((code) => ({ ...block, code }))),
    },
    {
      site: { files: createDiskFiles(createTempDirectory(FILES)), settings: createDefaultSettings() },
      options: {
        server: new URL(getUrl(server)),
        allowedOrigins: [getUrl(otherServer)],
        timeout: 20,
        environment: getEnvironment(),
      },
      secrets: new SecretMasker(),
    },
  );
  received = [];
  const problems = (await run.run()).flatMap((step) => step.problems);
  return { requests: received, messages: problems.map(({ message }) => message) };
}

async function expectIdentical(script) {
  const { requests } = await runInBash(script);
  expect(requests).not.toEqual([]);
  expect(await runInVerify(script)).toEqual({ requests, messages: [] });
}

const missingPrograms = ['bash', 'curl', 'jq', 'python3'].filter(
  (name) => spawnSync(name, ['--version']).error,
);

describeWith(missingPrograms)('verify against real bash, curl and jq', () => {
  test.each(IDENTICAL_SCRIPTS)('sends identical requests for %s', expectIdentical);

  test.each(DEFECTIVE_SCRIPTS)(
    'reports %s with a fix that sends identical requests',
    async (script, reason, fix) => {
      expect(await runInVerify(script)).toEqual({
        requests: [],
        messages: [
          expect.stringMatching(new RegExp(`${RegExp.escape(reason)}.* Write: ${RegExp.escape(fix)}$`)),
        ],
      });
      await expectIdentical(fix);
      expect(await runInBash(script)).not.toEqual(await runInBash(fix));
    },
  );

  test.each(UNSUPPORTED_SCRIPTS)('reports %s as unsupported', async (script) => {
    expect((await runInVerify(script)).messages).toEqual([expect.stringMatching(/^verify cannot interpret/)]);
  });

  test(`none of ${GENERATED_COUNT} generated commands differs silently, and most are identical`, async () => {
    const differences = [];
    let identicalCount = 0;
    for (const script of await sample(generatedScript, { seed: SEED, numRuns: GENERATED_COUNT })) {
      const { requests, messages } = await runInVerify(script);
      if (messages.length > 0) {
        expect({ script, requests }).toEqual({ script, requests: [] });
        continue;
      }
      const expected = (await runInBash(script)).requests;
      if (JSON.stringify(requests) !== JSON.stringify(expected))
        differences.push({ script, requests, expected });
      if (requests.length > 0) identicalCount++;
    }
    expect(differences).toEqual([]);
    expect(identicalCount).toBeGreaterThan(GENERATED_COUNT * 0.6);
  }, 600_000);
});
