import type { GatsbyGraphQLScalarType, NodePluginSchema } from 'gatsby';

/** The theme's JSON fields: where in `src` the generated query types find the type of each, and what it is. */
const SCALARS = {
  Tree: ['markdown/shared/tree', 'Tree', 'Rendered Markdown: strings and [tag, props, ...children].'],
  Headings: ['markdown/types', 'Heading[]', 'A list of {id, text, level}.'],
  Cards: ['markdown/types', 'Card[]', 'A list of {title, href, description, method}.'],
  Frame: ['site/types', 'Frame', 'What surrounds a page: navbar, sidebar, breadcrumbs, neighbours, head.'],
} as const;

export const buildJsonScalars = (schema: NodePluginSchema): GatsbyGraphQLScalarType[] =>
  Object.entries(SCALARS).map(([name, [file, type, description]]) => {
    const extensions = { codegenScalarType: `import('./${file}').${type}` };
    return schema.buildScalarType({ name, description, extensions });
  });
