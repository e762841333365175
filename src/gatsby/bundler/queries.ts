import type { Plugin } from 'rolldown';
import { parseSync, Visitor, type ESTree } from 'rolldown/utils';
import { computeQueryHash } from '../patches/runtime';
import type { BundleContext, Query } from './types';

interface QueryTag {
  node: ESTree.TaggedTemplateExpression;
  isStatic: boolean;
}

/** The `graphql` tags of a module that imports from Gatsby. A static one is passed to `useStaticQuery` or `StaticQuery`. */
function findQueryTags(program: ESTree.Program): QueryTag[] {
  const gatsbyImports = new Map<string, string>();
  const tags: ESTree.TaggedTemplateExpression[] = [];
  const variables = new Map<unknown, string>();
  const staticArguments = new Set<unknown>();
  const getExportName = (node: ESTree.Node): string | undefined => {
    if (node.type === 'Identifier' || node.type === 'JSXIdentifier') return gatsbyImports.get(node.name);
    const isMember = node.type === 'MemberExpression' && node.property.type === 'Identifier';
    return isMember && getExportName(node.object) === '*'
      ? (node.property as { name: string }).name
      : undefined;
  };
  const addStaticArgument = (node?: ESTree.Node): unknown =>
    staticArguments.add(node?.type === 'Identifier' ? node.name : node);

  for (const statement of program.body) {
    if (statement.type !== 'ImportDeclaration' || statement.source.value !== 'gatsby') continue;
    for (const specifier of statement.specifiers) {
      const imported =
        specifier.type === 'ImportSpecifier' ? (specifier.imported as { name: string }).name : '*';
      gatsbyImports.set(specifier.local.name, imported);
    }
  }
  new Visitor({
    TaggedTemplateExpression: (node) => void (getExportName(node.tag) === 'graphql' && tags.push(node)),
    VariableDeclarator: ({ id, init }) => void (id.type === 'Identifier' && variables.set(init, id.name)),
    CallExpression(node) {
      if (getExportName(node.callee) === 'useStaticQuery') addStaticArgument(node.arguments[0]);
    },
    JSXOpeningElement({ name, attributes }) {
      if (getExportName(name) !== 'StaticQuery') return;
      for (const attribute of attributes)
        if (attribute.type === 'JSXAttribute' && attribute.value?.type === 'JSXExpressionContainer')
          addStaticArgument(attribute.value.expression);
    },
  }).visit(program);
  return tags.map((node) => ({
    node,
    isStatic: staticArguments.has(node) || (variables.has(node) && staticArguments.has(variables.get(node))),
  }));
}

/** Replaces each `graphql` tag with the hash of its query, under which the runtime finds a static query's result. */
export function createQueryPlugin(context: BundleContext): Plugin {
  return {
    name: 'refbook:queries',
    transform: {
      filter: {
        code: /import\s[^;]*\bgraphql\b[^;]*from\s*['"]gatsby['"]|\.graphql\s*`/,
        moduleType: ['js', 'jsx', 'ts', 'tsx'],
      },
      handler(source, file, { moduleType }) {
        const { program } = parseSync(file, source, {
          lang: moduleType.startsWith('ts') ? undefined : 'jsx',
        });
        const queries: Query[] = [];
        let code = source;
        for (const { node, isStatic } of findQueryTags(program).toReversed()) {
          const text = node.quasi.quasis[0]!.value.raw;
          let hash = '';
          try {
            if (node.quasi.expressions.length)
              throw new Error('It cannot have a ${…} expression. Use a variable or a fragment.');
            hash = computeQueryHash(text);
          } catch (error) {
            const line = source.slice(0, node.start).split('\n').length;
            context.report({ path: file, line }, `The GraphQL query is invalid. ${(error as Error).message}`);
          }
          queries.unshift({ file, text, hash, isStatic });
          // As many lines as before, so that errors keep their line numbers.
          const lineBreaks = source.slice(node.start, node.end).replace(/[^\n]/g, '');
          code = `${code.slice(0, node.start)}("${isStatic ? hash : ''}"${lineBreaks})${code.slice(node.end)}`;
        }
        context.queries.set(file, queries);
        return { code, map: null };
      },
    },
  };
}
