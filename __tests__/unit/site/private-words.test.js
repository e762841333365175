import { Client, InMemoryTransport } from '@modelcontextprotocol/client';
import { assert, asyncProperty, gen } from 'fast-check';
import { openLocalSite } from '../../../src/mcp/published-site';
import { collectPublishedContent } from '../../support/everything-published';
import { generatePrivateSite, listViolations, listWords } from '../../support/generate-private-site';
import { loadSiteInMemory } from '../../support/site-in-memory';

const serveStdio = jest.fn();
jest.doMock('@modelcontextprotocol/server/stdio', () => ({ serveStdio }));
const { startMcpServer } = require('../../../src/mcp/server');

const SEED = Number(process.env.PROPERTY_SEED ?? 2024);
const RUN_COUNT = Number(process.env.PROPERTY_RUNS ?? 4);

/** The result of every MCP tool, for every page, operation and schema. No call's input is in the returned text. */
async function collectMcpResults(site, operationIds) {
  await startMcpServer(openLocalSite(site), '1');
  const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: 'test', version: '1' });
  const [createServer] = serveStdio.mock.lastCall;
  await createServer().connect(serverTransport);
  await client.connect(clientTransport);
  const results = [JSON.stringify(await client.listTools())];
  async function callTool(name, input, ...echoedWords) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    // An error repeats its input, which tells the caller nothing.
    const isEcho = isError || name === 'check_request';
    results.push(
      (isEcho ? echoedWords : []).reduce((text, word) => text.replaceAll(word, ''), content[0].text),
    );
  }
  for (const { path } of site.routes.values()) await callTool('read_page', { path }, ...listWords(path));
  for (const scope of [{}, { locale: 'fr' }, { version: 'v1' }]) {
    await callTool('list_operations', scope);
    await callTool('get_schema', { ...scope, name: 'Shared' });
    await callTool('search', { ...scope, query: 'shared' });
    await callTool('check_request', { ...scope, method: 'GET', url: '/shared?other=1' });
    for (const id of operationIds) {
      // A prefix makes the tools suggest or find whatever is near it.
      const prefix = id.slice(0, -1);
      await callTool('get_operation', { ...scope, operation: id }, id);
      await callTool('get_operation', { ...scope, operation: prefix });
      await callTool('search', { ...scope, query: prefix });
      await callTool('check_request', { ...scope, method: 'POST', url: `/${id}`, body: {} }, id);
    }
  }
  await client.close();
  return results.join('\n');
}

test('no output file, page data or MCP result has a private word, and every public word is published', async () => {
  const property = asyncProperty(gen(), async (generate) => {
    const generatedSite = generatePrivateSite(generate);
    const site = await loadSiteInMemory(generatedSite.files);
    expect(site.lines).toEqual([]);
    const published = await collectPublishedContent(site);
    published.mcp = await collectMcpResults(site, generatedSite.operationIds);
    const isPageData = (name) => site.routes.has(name) || name.startsWith('api:');
    expect(listViolations(generatedSite, published, isPageData)).toEqual([]);
    const mcpWords = listWords(published.mcp);
    const listedTitles = [...site.routes.values()].flatMap(({ title, unlisted }) =>
      unlisted ? [] : [...listWords(title)],
    );
    expect(listedTitles.filter((word) => !mcpWords.has(word))).toEqual([]);
  });
  // Shrinking would load hundreds of sites.
  await assert(property, { seed: SEED, numRuns: RUN_COUNT, endOnFailure: true });
}, 600_000);
