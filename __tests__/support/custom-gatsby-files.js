/** A site's Gatsby files, in the forms that Gatsby's guides show. */
export const CUSTOM_GATSBY_FILES = {
  'gatsby-config.mjs': `export default {
    siteMetadata: { title: 'Metadata' },
    trailingSlash: 'always',
    plugins: [
      { resolve: 'gatsby-source-filesystem', options: { name: 'data', path: './data' } },
      'gatsby-theme-refbook',
      { resolve: 'local-plugin', options: { text: 'its option' } },
    ],
  };`,
  'gatsby-node.ts': `import path from 'node:path';
    import type { GatsbyNode } from 'gatsby';
    import { template } from './build/template';
    export const createPages: GatsbyNode['createPages'] = ({ actions }) => {
      actions.createPage({ path: '/by-cwd', component: path.resolve('./src/templates/team.jsx') });
      actions.createPage({ path: '/by-require', component: template });
    };`,
  'build/template.ts': "export const template: string = require.resolve('../src/templates/team.jsx');",
  'gatsby-ssr.tsx': `import { where } from './src/where';
    export const onRenderBody = ({ setHeadComponents }: any) => setHeadComponents([<meta key="a" name="own-ssr" content={where} />]);`,
  'gatsby-browser.js': 'exports.onClientEntry = () => { window.ownBrowser = true; };',
  'src/where.ts': "export const where = 'beside it';",
  'src/use-title.js': `import { graphql, useStaticQuery } from 'gatsby';
    export const useTitle = () => useStaticQuery(graphql\`query Title { site { siteMetadata { title } } }\`).site.siteMetadata.title;`,
  'src/templates/team.jsx': `import { graphql } from 'gatsby';
    import { useTitle } from '../use-title';
    export default function Team({ data }) { return <p>{\`\${data.file.base} of \${useTitle()}\`}</p>; }
    export const query = graphql\`query Team { file(sourceInstanceName: { eq: "data" }) { base } }\`;`,
  'data/team.json': '{}',
  'plugins/local-plugin/package.json': '{ "name": "local-plugin" }',
  'plugins/local-plugin/gatsby-node.js':
    "exports.onPostBuild = (_, { text }) => require('node:fs').writeFileSync('public/from-plugin.txt', text);",
};
