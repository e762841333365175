// Gatsby needs seconds to load and to derive filters, sorting and connections for every type. The theme's page queries
// use none of those, so this executes them on the same type definitions, resolvers and nodes, by node ID.
import type { CreateResolversArgs, CreateSchemaCustomizationArgs } from 'gatsby';
import type * as GraphQL from 'graphql';
import { listLazyApiNodes } from '../../../plugins/gatsby-source-openapi/nodes';
import { declareApiSchema } from '../../../plugins/gatsby-source-openapi/type-defs';
import { requireInGatsby } from '../../support/require-package';
import { createSiteNodes, declareTypes } from '../hooks/source-nodes';
import { createOperationResolvers } from '../schema/operation-links';
import { PACKED_FIELDS } from '../schema/packed-fields';
import type { SiteSnapshot } from './live-site';

type Fields = Record<string, unknown>;
type Resolver = GraphQL.GraphQLFieldResolver<Fields, { nodeModel: NodeStore }>;
type FieldExtension = { name: string; extend(args: Fields): { resolve: Resolver } };
type AddedField = { type: string; args?: Record<string, { type: string }>; resolve: Resolver };

/** The part of Gatsby's `nodeModel` that the theme's resolvers call, and `loadView`. */
export interface NodeStore {
  getNodeById(query: { id: string }): Fields | null;
  getNodesByIds(query: { ids: string[] }): Fields[];
  /** Computes the `view` field of an API node. */
  loadView(node: Fields): Promise<void>;
}

/** The types of Gatsby and of gatsby-plugin-mdx that the theme's definitions name. */
const GATSBY_TYPES = `
  scalar JSON
  scalar Date
  interface Node { id: ID! }
  type Mdx { id: ID! }
  input IdFilter { eq: String }
`;

export function createNodeStore(
  site: SiteSnapshot,
): NodeStore & { override(id: string, fields: Fields): void } {
  const apiNodes = new Map(listLazyApiNodes(site.apis, site.cache).map((node) => [node.id, node]));
  const siteNodes = new Map(createSiteNodes(site).map(({ id, fields }) => [id, fields]));
  const nodes = new Map<string, Fields>();

  function getNodeById({ id }: { id: string }): Fields | null {
    const fields = nodes.has(id) ? undefined : (siteNodes.get(id) ?? apiNodes.get(id)?.getFields());
    if (fields) {
      const node: Fields = { ...fields, id };
      for (const name of PACKED_FIELDS) if (name in node) node[name] = JSON.stringify(node[name]);
      nodes.set(id, node);
    }
    return nodes.get(id) ?? null;
  }

  return {
    getNodeById,
    getNodesByIds: ({ ids }) => ids.map((id) => getNodeById({ id })).filter((node) => node !== null),
    loadView: async (node) => void (node.view ??= await apiNodes.get(String(node.id))?.getView()),
    override(id, fields) {
      siteNodes.set(id, { ...siteNodes.get(id), ...fields });
      nodes.delete(id);
    },
  };
}

/** Runs the schema hooks of the theme and of its source plugin, and records what they declare. */
function collectDeclarations() {
  const typeDefs = [GATSBY_TYPES];
  const extensions = new Map<string, FieldExtension['extend']>();
  const addedFields: Record<string, Record<string, AddedField>> = {};
  const hookArgs = {
    actions: {
      createTypes: (definitions: string[]) => typeDefs.push(...definitions),
      createFieldExtension: ({ name, extend }: FieldExtension) => extensions.set(name, extend),
    },
    schema: { buildScalarType: ({ name }: { name: string }) => `scalar ${name}` },
    createResolvers: (resolvers: typeof addedFields) => Object.assign(addedFields, resolvers),
  } as unknown as CreateSchemaCustomizationArgs & CreateResolversArgs;
  declareApiSchema(hookArgs);
  declareTypes(hookArgs);
  createOperationResolvers(hookArgs);
  return { typeDefs, extensions, addedFields };
}

function formatField([name, { type, args = {} }]: [string, AddedField]): string {
  const parameters = Object.entries(args).map(([parameter, { type }]) => `${parameter}: ${type}`);
  return `${name}${parameters.length ? `(${parameters.join(', ')})` : ''}: ${type}`;
}

function buildSchema(graphql: typeof GraphQL): GraphQL.GraphQLSchema {
  const { typeDefs, extensions, addedFields } = collectDeclarations();
  const declared = typeDefs.join('\n');
  const nodeTypes = [...declared.matchAll(/\btype (\w+) implements Node\b/g)].map(([, name = '']) => name);
  const rootFields = nodeTypes.map(
    (name) => `${name[0]?.toLowerCase()}${name.slice(1)}(id: IdFilter): ${name}`,
  );
  const source = [
    declared,
    `type Query { ${rootFields.join(' ')} }`,
    ...nodeTypes.map((name) => `extend type ${name} { id: ID! }`),
    ...Object.entries(addedFields).map(
      ([name, fields]) => `extend type ${name} { ${Object.entries(fields).map(formatField).join(' ')} }`,
    ),
  ];
  const schema = graphql.buildSchema(source.join('\n'), { assumeValid: true, noLocation: true });

  function createResolver({
    name: directive,
    arguments: args = [],
  }: GraphQL.DirectiveNode): Resolver | undefined {
    const options = Object.fromEntries(
      args.map(({ name, value }) => [name.value, graphql.valueFromASTUntyped(value)]),
    );
    if (directive.value === 'proxy') return (source) => source[String(options.from)];
    if (directive.value === 'link')
      return (source, _args, { nodeModel }, { fieldName }) => {
        const target = source[fieldName] as string | string[];
        return Array.isArray(target)
          ? nodeModel.getNodesByIds({ ids: target })
          : nodeModel.getNodeById({ id: target });
      };
    const resolve = extensions.get(directive.value)?.(options).resolve;
    if (!resolve || directive.value !== 'view') return resolve;
    return async (source, args, context, info) => {
      await context.nodeModel.loadView(source);
      return resolve(source, args, context, info);
    };
  }

  const resolveById: Resolver = (_source, { id }, { nodeModel }) => nodeModel.getNodeById({ id: id.eq });
  for (const type of Object.values(schema.getTypeMap()).filter(graphql.isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      const [directive] = field.astNode?.directives ?? [];
      if (type.name === 'Query') field.resolve = resolveById;
      else if (directive) field.resolve = createResolver(directive);
      else field.resolve ??= addedFields[type.name]?.[field.name]?.resolve;
    }
  }
  return schema;
}

let schema: GraphQL.GraphQLSchema | undefined;

/** Executes a page query of one of the theme's templates. `document` includes its fragments. */
export async function executeThemeQuery(
  document: GraphQL.DocumentNode,
  variables: Fields,
  nodeModel: NodeStore,
): Promise<GraphQL.ExecutionResult> {
  const graphql = requireInGatsby('graphql') as typeof GraphQL;
  schema ??= buildSchema(graphql);
  return graphql.execute({ schema, document, variableValues: variables, contextValue: { nodeModel } });
}
