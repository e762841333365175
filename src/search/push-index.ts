import { algoliasearch, type Algoliasearch, type IndexSettings } from 'algoliasearch';
import { describeRequestFailure, sendRequest } from '../http/client';
import type { Site } from '../site/types';
import { formatProblem, hasErrors, InputError } from '../support/problem';
import { createAlgoliaRecords } from './algolia-records';
import { listSearchPages } from './records';

type ClientOptions = NonNullable<Parameters<typeof algoliasearch>[2]>;

/** The Algolia client's errors list the response of each failed attempt. */
type AlgoliaError = Error & { stackTrace: { response: { status: number; content: string } }[] };

const MAX_RESPONSE_BYTES = 10 * 2 ** 20;

const FACETS = ['kind', 'language', 'version', 'docusaurus_tag'];

const NEW_INDEX_SETTINGS: IndexSettings = {
  attributesForFaceting: FACETS,
  searchableAttributes: [
    'hierarchy.lvl1',
    'hierarchy.lvl2',
    'endpoint,method',
    'keywords',
    'hierarchy.lvl0',
    'content',
    'details',
  ].map((names) => (names.includes(',') ? names : `unordered(${names})`)),
  customRanking: ['desc(weight.level)', 'desc(weight.pageRank)', 'asc(weight.position)'],
  attributeForDistinct: 'url',
  distinct: true,
  ignorePlurals: true,
  removeWordsIfNoResults: 'allOptional',
};

const getStatus = (error: unknown): unknown => (error as { status?: number }).status;

/** A new index gets `NEW_INDEX_SETTINGS`. An existing one keeps its settings, and gains only missing facets. */
async function prepareSettings(client: Algoliasearch, indexName: string): Promise<void> {
  const current = await client.getSettings({ indexName }).catch((error: unknown) => {
    if (getStatus(error) === 404) return undefined;
    throw error;
  });
  const facets = current?.attributesForFaceting ?? [];
  const missing = FACETS.filter(
    (name) => !facets.some((facet) => facet === name || facet.includes(`(${name})`)),
  );
  if (missing.length === 0) return;
  const indexSettings = current?.searchableAttributes?.length
    ? { attributesForFaceting: [...facets, ...missing] }
    : { ...NEW_INDEX_SETTINGS, attributesForFaceting: [...facets, ...missing] };
  const { taskID } = await client.setSettings({ indexName, indexSettings });
  await client.waitForTask({ indexName, taskID });
}

/** Sends the Algolia client's requests with Refbook's HTTP client. The Algolia client retries on status 0. */
const requester: ClientOptions['requester'] = {
  async send({ method, url, headers, data, connectTimeout, responseTimeout }) {
    const signal = AbortSignal.timeout(connectTimeout + responseTimeout);
    const body = data === undefined ? undefined : { text: String(data) };
    try {
      const response = await sendRequest(
        { method, url, headers: Object.entries(headers), body },
        // Plain HTTP is allowed only on loopback, so that the admin key never leaves this machine unencrypted.
        { signal, maxBytes: MAX_RESPONSE_BYTES, decompress: true, bypassProxy: url.startsWith('http:') },
      );
      return { status: response.status, content: new TextDecoder().decode(response.body), isTimedOut: false };
    } catch (error) {
      const content = signal.aborted ? 'The request timed out.' : describeRequestFailure(error);
      return { status: 0, content, isTimedOut: signal.aborted };
    }
  },
};

/** `host` replaces Algolia's hosts. */
function createClient(appId: string, adminKey: string, host?: URL): Algoliasearch {
  const hosts: ClientOptions['hosts'] = host && [
    { url: host.host, accept: 'readWrite', protocol: host.protocol === 'http:' ? 'http' : 'https' },
  ];
  return algoliasearch(appId, adminKey, { requester, ...(hosts && { hosts }) });
}

function toInputError(error: unknown, appId: string, adminKey: string): InputError {
  const { name, message, stackTrace } = error as AlgoliaError;
  if (name === 'RetryError') {
    const response = stackTrace.at(-1)?.response;
    const reason = response?.status ? `The server returned status ${response.status}.` : response?.content;
    return new InputError(
      `Algolia cannot be reached for the application "${appId}". ${reason} Check search.appId and the network.`,
    );
  }
  const status = getStatus(error);
  const fix =
    status === 401 || status === 403 ? ' Check that ALGOLIA_ADMIN_KEY may write to this index.' : '';
  return new InputError(
    `Algolia rejected the push: ${message.replaceAll(adminKey, '***').replace(/\.?$/, '.')}${fix}`,
  );
}

/** Replaces the site's Algolia index, and returns its record count. */
export async function pushSite(site: Site, adminKey: string, host?: URL): Promise<number> {
  if (hasErrors(site.problems)) {
    const summary = 'The site has errors, so the index was not changed.';
    throw new InputError([...site.problems.map(formatProblem), summary].join('\n'));
  }
  const { appId, apiKey, indexName } = site.settings.search;
  if (!appId) throw new InputError('Set search.appId in content/site.yaml to the Algolia application.');
  if (apiKey === adminKey) {
    throw new InputError(
      'search.apiKey is the same as ALGOLIA_ADMIN_KEY, and every page publishes it. Use a search-only key there.',
    );
  }
  const records = createAlgoliaRecords(await listSearchPages(site), site.settings);
  if (records.length === 0) throw new InputError('The site has no pages, so the index was not changed.');

  const client = createClient(appId, adminKey, host);
  try {
    await prepareSettings(client, indexName);
    // This fills a temporary index and moves it over the live one, so readers search the old records or the new.
    await client.replaceAllObjects({ indexName, objects: records });
  } catch (error) {
    throw toInputError(error, appId, adminKey);
  }
  return records.length;
}
