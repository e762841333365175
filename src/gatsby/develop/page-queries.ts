// Runs the queries that the bundler extracted from a page's modules.
import { readFileSync, realpathSync } from 'node:fs';
import type {
  DefinitionNode,
  DocumentNode,
  ExecutionResult,
  FragmentDefinitionNode,
  GraphQLError,
} from 'graphql';
import { createError, type Problem } from '../../support/problem';
import { requireInGatsby } from '../../support/require-package';
import { toSiteFileName } from '../../support/site-files';
import type { Query } from '../bundler/types';
import type { GatsbyEngine } from '../patches/graphql-engine';
import { getChunkName, type BundleCache, type PageBundle } from './bundles';
import type { Page } from './pages';
import { executeThemeQuery, type NodeStore } from './query-executor';

export interface QuerySources {
  root: string;
  nodes: NodeStore;
  bundles: BundleCache;
  getEngine(): Promise<GatsbyEngine>;
}

export interface QueryResults {
  data?: unknown;
  /** By the query's hash. */
  staticResults: Record<string, { data: unknown }>;
  problems: Problem[];
}

const loadGraphQL = (): typeof import('graphql') => requireInGatsby('graphql') as typeof import('graphql');

const isFragment = (definition: DefinitionNode): definition is FragmentDefinitionNode =>
  definition.kind === 'FragmentDefinition';

/** A query with a syntax error has none. The error is reported when the query runs. */
function listDefinitions({ text }: Query): readonly DefinitionNode[] {
  try {
    return loadGraphQL().parse(text).definitions;
  } catch {
    return [];
  }
}

function hasOnlyFragments(query: Query): boolean {
  const definitions = listDefinitions(query);
  return definitions.length > 0 && definitions.every(isFragment);
}

export const listFragments = ({ queries }: PageBundle): FragmentDefinitionNode[] =>
  queries.flatMap(listDefinitions).filter(isFragment);

/** The operation in `query`, with the fragments that it uses at any depth. */
async function createDocument(query: Query, bundle: PageBundle, bundles: BundleCache): Promise<DocumentNode> {
  const { parse, visit } = loadGraphQL();
  const document = parse(query.text);
  const definitions = new Set<DefinitionNode>(
    document.definitions.filter((definition) => !isFragment(definition)),
  );
  let fragments = listFragments(bundle);
  for (const definition of definitions) {
    const names: string[] = [];
    visit(definition, { FragmentSpread: ({ name }) => void names.push(name.value) });
    for (const name of names) {
      const findFragment = () => fragments.find((fragment) => fragment.name.value === name);
      // The bundle of a page with code lacks the fragments of the theme's other templates.
      if (!findFragment()) fragments = [...fragments, ...listFragments(await bundles.getBundle())];
      const fragment = findFragment();
      if (fragment) definitions.add(fragment);
    }
  }
  return { ...document, definitions: [...definitions] };
}

/** Unlike `print`, it keeps the operation on its lines, so that the location of an error is its location in the tag. */
function printDocument({ definitions }: DocumentNode): string {
  const texts = definitions.map(({ loc }) => loc?.source.body.slice(loc.start, loc.end));
  return '\n'.repeat((definitions[0]?.loc?.startToken.line ?? 1) - 1) + texts.join('\n');
}

function toProblem({ file, text }: Query, error: GraphQLError, root: string): Problem {
  const source = readFileSync(file, 'utf8');
  const firstLine = source.slice(0, Math.max(source.indexOf(text), 0)).split('\n').length;
  const [{ line: queryLine = 1 } = {}] = error.locations ?? [];
  // A later line is in a fragment.
  const line = firstLine + (queryLine <= text.trimEnd().split('\n').length ? queryLine - 1 : 0);
  return createError(
    { file: toSiteFileName(root, file), line },
    `The GraphQL query failed. ${error.message}`,
  );
}

/** A query of the site's own may use Gatsby's whole schema, so only such a query starts Gatsby. */
export async function runPageQueries(
  page: Page,
  bundle: PageBundle,
  sources: QuerySources,
): Promise<QueryResults> {
  const { root, nodes, bundles, getEngine } = sources;
  const problems: Problem[] = [];

  async function runQuery(query: Query, variables: Record<string, unknown>): Promise<unknown> {
    let result: ExecutionResult;
    try {
      const document = await createDocument(query, bundle, bundles);
      result = bundles.isThemeFile(query.file)
        ? await executeThemeQuery(document, variables, nodes)
        : await (await getEngine()).runQuery(printDocument(document), variables);
    } catch (error) {
      result = { errors: [error as GraphQLError] };
    }
    problems.push(...(result.errors ?? []).map((error) => toProblem(query, error, root)));
    return result.data;
  }

  const template = realpathSync(page.component.replace(/\?.*/, ''));
  // A shadow that has no query of its own re-exports the original's.
  const pageQuery = [bundles.findShadow(template), template]
    .flatMap((file) => bundle.queries.filter((query) => query.file === file && !query.isStatic))
    .find((query) => !hasOnlyFragments(query));
  const data = pageQuery && (await runQuery(pageQuery, { path: page.path, ...page.context }));

  const staticResults: QueryResults['staticResults'] = {};
  const hashes = bundle.templates.get(getChunkName(page.component))?.staticQueryHashes ?? [];
  for (const query of bundle.queries)
    if (query.isStatic && hashes.includes(query.hash))
      staticResults[query.hash] = { data: await runQuery(query, {}) };
  return { data, staticResults, problems };
}
