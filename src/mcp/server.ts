import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';
import { SEARCH_KINDS } from '../search/shared/types';
import { InputError } from '../support/problem';
import { checkRequest } from './check-request';
import { openSiteIndex, type SiteIndex } from './site-index';
import { createModelLoader } from './models';
import { formatOperationLines, findOperationPage, findSchemaPage } from './operations';
import { paginateText } from './paging';
import type { PublishedSite } from './published-site';
import { findPage, readPageMarkdown } from './read-page';
import { createSearch } from './search';

const MAX_REQUEST_LENGTH = 200_000;

const createStringSchema = (description: string): z.ZodString =>
  z.string().min(1).max(2000).describe(description);

function registerTools(server: McpServer, siteIndex: SiteIndex): void {
  const loadModel = createModelLoader(siteIndex);
  const search = createSearch(siteIndex);
  const { catalog, versions, getScope } = siteIndex;
  const page = z.number().int().min(1).default(1).describe('The 1-based page of a long result.');
  const scopeFields = {
    version: createStringSchema(`One of: ${versions.join(', ')}. By default, the latest.`).optional(),
    locale: createStringSchema(`One of: ${catalog.locales.join(', ')}. By default, the first.`).optional(),
  };
  const apiScopeFields = {
    ...scopeFields,
    api: createStringSchema("An API's id, where the site has several.").optional(),
  };

  /** The SDK validates the arguments, and converts a thrown error to a tool error. */
  function registerTool<Fields extends z.ZodRawShape>(
    name: string,
    description: string,
    fields: Fields,
    run: (input: z.output<z.ZodObject<Fields>>) => Promise<string>,
  ): void {
    const annotations = { readOnlyHint: true, openWorldHint: false };
    const inputSchema: z.ZodObject = z.strictObject(fields);
    server.registerTool(name, { description, inputSchema, annotations }, async (input) => ({
      content: [{ type: 'text', text: await run(input as z.output<z.ZodObject<Fields>>) }],
    }));
  }

  registerTool(
    'search',
    'Search the guides and the API reference. Returns paths for read_page.',
    {
      query: createStringSchema('Words, a question, a field name, or a method and path.'),
      kind: z.enum(SEARCH_KINDS).optional(),
      ...scopeFields,
      page,
    },
    async (input) => search(await getScope(input), input.query, input.page, input.kind),
  );
  registerTool(
    'read_page',
    'Read a page as Markdown. Its path determines the version and the locale.',
    { path: createStringSchema('A path from search, or a URL of the site.'), page },
    async (input) => {
      const found = await findPage(siteIndex, input.path);
      return paginateText(await readPageMarkdown(siteIndex, loadModel, found.page, found.locale), input.page);
    },
  );
  registerTool(
    'list_operations',
    "List the API's operations, each with its method, path, id and title.",
    {
      filter: createStringSchema('Lists only the operations that contain all of these words.').optional(),
      ...apiScopeFields,
      page,
    },
    async (input) => {
      const lines = formatOperationLines(await getScope(input), input.filter);
      return paginateText([`Operations: ${lines.length}.`, ...lines].join('\n'), input.page);
    },
  );
  registerTool(
    'get_operation',
    'Get an operation: its authentication, parameters, body, responses and sample requests.',
    {
      operation: createStringSchema('Its id, or its method and path, such as "POST /documents".'),
      ...apiScopeFields,
      page,
    },
    async (input) => {
      const scope = await getScope(input);
      const found = await findOperationPage(scope, loadModel, input.operation);
      return paginateText(await readPageMarkdown(siteIndex, loadModel, found, scope.locale), input.page);
    },
  );
  registerTool(
    'get_schema',
    'Get a named schema: its fields and an example.',
    { name: createStringSchema("Its name among the spec's components."), ...apiScopeFields, page },
    async (input) => {
      const scope = await getScope(input);
      return paginateText(
        await readPageMarkdown(siteIndex, loadModel, findSchemaPage(scope, input.name), scope.locale),
        input.page,
      );
    },
  );
  registerTool(
    'check_request',
    'Check a request against the spec before you send it: path, parameters and body. It is not sent. Pass "request", or "method", "url", "headers" and "body".',
    {
      request: z
        .string()
        .min(1)
        .max(MAX_REQUEST_LENGTH)
        .optional()
        .describe('A curl command or an HTTP message.'),
      method: z
        .string()
        .regex(/^[A-Za-z]+$/)
        .optional(),
      url: createStringSchema('A full URL, or a path with its query.').optional(),
      headers: z.record(z.string(), z.string()).optional(),
      body: z.unknown().optional().describe('A JSON value, or the text of any other body.'),
      ...apiScopeFields,
    },
    async (input) => {
      if (JSON.stringify(input).length > 2 * MAX_REQUEST_LENGTH)
        throw new InputError('The request is too large to check.');
      const { apis, locale } = await getScope(input);
      if (apis.length === 0) throw new InputError('The site has no API to check against.');
      return checkRequest(input, await Promise.all(apis.map((api) => loadModel(api, locale))));
    },
  );
}

/** Serves MCP on stdin and stdout until the client disconnects. */
export async function startMcpServer(published: PublishedSite, version: string): Promise<void> {
  const siteIndex = await openSiteIndex(published);
  const instructions = `The documentation of ${siteIndex.catalog.title}. Search it, read what you find, and check each API request with check_request before you send it.`;
  serveStdio(() => {
    const server = new McpServer({ name: 'refbook', version }, { instructions });
    registerTools(server, siteIndex);
    return server;
  });
}
