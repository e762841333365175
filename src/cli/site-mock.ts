import { loadSettings } from '../config/load-settings';
import { getHeader } from '../http/headers';
import { parseUrlParts } from '../http/url';
import {
  createMockState,
  handleMockRequest,
  rejectOversizedRequest,
  selectMockApi,
  type MockApi,
  type MockState,
} from '../mock';
import { describeMockApi } from '../mock/describe-api';
import { ERROR_HEADER } from '../mock/errors';
import { handleWithCors, startLoopbackServer } from '../mock/server';
import type { Api } from '../openapi/model/types';
import { formatProblem, InputError } from '../support/problem';
import { createDiskFiles } from '../support/site-files';
import { escapeTerminalLine, escapeTerminalText } from '../support/terminal';
import { formatCount } from '../support/text';
import { createPortError } from './arguments';
import { loadCachedSpecs } from './cached-specs';

const getVersionedId = ({ id, apiVersion }: Api): string => (apiVersion ? `${id}@${apiVersion.name}` : id);

/** By default, the default version of each API, untranslated. */
function selectApis(apis: Api[], name?: string): Api[] {
  const originals = apis.filter(({ locale }) => !locale);
  const selected = originals.filter(
    (api) => getVersionedId(api) === name || (!api.apiVersion?.standing && api.id === (name ?? api.id)),
  );
  if (selected.length > 0) return selected;
  if (originals.length === 0)
    throw new InputError('The site has no published OpenAPI spec. Add one to openapi/.');
  throw new InputError(
    `--api is "${name}", which is not an API of the site. Use one of: ${originals.map(getVersionedId).join(', ')}.`,
  );
}

/** Throws on any error in the settings or a spec, since internal operations may then be visible. */
async function loadMockApis(
  root: string,
  name: string | undefined,
  onSources: (sources: string[]) => void,
): Promise<MockApi[]> {
  const files = createDiskFiles(root);
  const { settings, problems: settingsProblems } = loadSettings(files);
  const { apis, problems, sources } = await loadCachedSpecs(root, files, settings);
  onSources(sources);
  const errors = [...settingsProblems, ...problems].filter(({ severity }) => severity === 'error');
  if (errors.length > 0) throw new InputError(errors.map(formatProblem).join('\n'));
  return selectApis(apis, name).map((api) => describeMockApi(api));
}

const formatApis = (apis: MockApi[]): string =>
  escapeTerminalLine(
    apis
      .map(({ title, operations }) => `${title} (${formatCount(operations.length, 'operation')})`)
      .join(', '),
  );

/** Serves the mock until the process ends. The state is kept when a spec or the settings are reloaded. */
export async function serveSiteMock(root: string, port: number, apiName?: string): Promise<void> {
  let sources: string[] = [];
  const load = (): Promise<MockApi[]> => loadMockApis(root, apiName, (loaded) => (sources = loaded));
  let apis = await load();
  const states = new Map<string, MockState>();

  const { url } = await startLoopbackServer(port, ({ request, bytes }) =>
    handleWithCors(request, () => {
      const api = selectMockApi(apis, request);
      const state = states.getOrInsertComputed(api.id, createMockState);
      const response = bytes ? handleMockRequest(api, state, request) : rejectOversizedRequest(api, request);
      // The query is omitted, as it may have a credential.
      const fields = [
        request.method,
        parseUrlParts(request.url).path,
        response.status,
        getHeader(response.headers, ERROR_HEADER) ?? [],
      ];
      console.log(escapeTerminalLine(fields.flat().join(' ')));
      return response;
    }),
  ).catch((error: NodeJS.ErrnoException) => {
    throw createPortError(port, error);
  });

  async function reload(): Promise<void> {
    try {
      apis = await load();
      console.log(`Reloaded ${formatApis(apis)}`);
    } catch (error) {
      console.error(
        `${escapeTerminalText((error as Error).message)}\nThe mock still serves the previous spec.`,
      );
    }
    watchSources();
  }
  const { watchSite } = await import('../gatsby/develop/watch-site');
  let reloading = Promise.resolve();
  const watchSources = watchSite(
    root,
    () => sources,
    ({ files, hasSpec }) => {
      if (hasSpec || files.some((file) => /^content\/site\.ya?ml$/.test(file)))
        reloading = reloading.then(reload);
    },
  );
  console.log(`Mocking ${formatApis(apis)} at ${url}`);
}
