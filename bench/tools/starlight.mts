import YAML from 'yaml';
import { readText, writeFiles } from '../files.mts';
import { mapMarkdown } from '../markdown.mts';
import { PACKAGE_SETS, createPackageCommand, installPackages, linkPackages } from '../packages.mts';
import {
  getLowerCasePath,
  listComponents,
  listPortableGuides,
  removeNonMdxSyntax,
  writeSharedFiles,
  type PortableGuide,
} from '../portable.mts';
import type { Example, Tool } from '../types.mts';
import { serializeHomeLinks } from '../variants.mts';

const ASIDE_TYPES: Record<string, string> = {
  info: 'note',
  important: 'note',
  secondary: 'note',
  warning: 'caution',
  success: 'tip',
};
const BUILT_IN_COMPONENTS = ['Tabs', 'TabItem', 'Steps'];

const CONTENT_CONFIG = `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';

export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };
`;

function convertGuide({ doc, body, components }: PortableGuide): string {
  const frontMatter = {
    title: doc.title,
    description: doc.description,
    slug: getLowerCasePath(doc).slice(1),
    sidebar: { order: doc.position },
  };
  const imports = components.map((name) =>
    BUILT_IN_COMPONENTS.includes(name)
      ? `import { ${name} } from '@astrojs/starlight/components';\n`
      : `import ${name} from '/src/Box.astro';\n`,
  );
  const content = mapMarkdown(body, {
    prose: (prose) =>
      removeNonMdxSyntax(prose)
        .replace(/^(\s*:::+)(\w+)(?: (.+))?/gm, (_, colons, type, title) => {
          return colons + (ASIDE_TYPES[type] ?? type) + (title ? `[${title}]` : '');
        })
        .replaceAll('<CostCalculator ', '<CostCalculator client:load '),
  });
  return `---\n${YAML.stringify(frontMatter)}---\n\n${imports.join('')}\n${content}`;
}

/** Only a site with React components gets the React integration. */
function createConfig({ site, variant }: Example): string {
  const hasReact = variant !== 'plain';
  return `${hasReact ? "import react from '@astrojs/react';" : ''}
import starlight from '@astrojs/starlight';
import starlightOpenAPI, { openAPISidebarGroups } from 'starlight-openapi';

export default {
  site: ${JSON.stringify(site.settings.url)},
  // The packages are symbolic links to a directory outside the site.
  vite: { server: { fs: { allow: ['.', ${JSON.stringify(installPackages('starlight'))}] } } },
  integrations: [
    starlight({
      title: ${JSON.stringify(site.settings.title)},
      favicon: ${JSON.stringify(`/${site.settings.favicon}`)},
      plugins: [starlightOpenAPI([{ base: 'docs/api-reference', schema: './openapi/api.yaml' }])],
      sidebar: [{ autogenerate: { directory: 'docs', collapsed: true } }, ...openAPISidebarGroups],
    }),
    ${hasReact ? 'react(),' : ''}
  ],
};
`;
}

function createHomePage(example: Example): Record<string, string> {
  const frontMatter = { title: example.site.settings.title, template: 'splash' };
  if (example.variant !== 'realistic') {
    const link = `[Read the docs](${getLowerCasePath(example.guide)})`;
    return { 'src/content/docs/index.md': `---\n${YAML.stringify(frontMatter)}---\n\n${link}\n` };
  }
  return {
    'src/pages/index.astro': `---
import StarlightPage from '@astrojs/starlight/components/StarlightPage.astro';
import { Home } from '../components/Home.jsx';
---

<StarlightPage frontmatter={${JSON.stringify(frontMatter)}}>
  <Home client:load links={${serializeHomeLinks(example, getLowerCasePath)}} />
</StarlightPage>
`,
  };
}

export const starlight: Tool = {
  label: 'Starlight',
  outputDirectory: 'dist',
  variants: ['plain', 'realistic'],
  parts: ['build', 'bytes', 'click', 'lighthouse', 'axe', 'edit', 'develop'],
  writeSite(directory, example) {
    writeSharedFiles(directory, example, starlight, 'public');
    for (const guide of listPortableGuides(example, starlight))
      writeFiles(directory, { [guide.file]: convertGuide(guide) });
    writeFiles(directory, {
      ...createHomePage(example),
      'package.json': JSON.stringify({ private: true, type: 'module', dependencies: PACKAGE_SETS.starlight }),
      'astro.config.mjs': createConfig(example),
      'src/content.config.ts': CONTENT_CONFIG,
      'src/Box.astro': '<div><slot /></div>\n',
    });
    linkPackages('starlight', directory);
  },
  createCommand: (...args) => createPackageCommand('starlight', 'astro/bin/astro.mjs', args),
  // `--ignore-lock` keeps the server in the foreground, where Astro might otherwise start a daemon.
  createDevelopCommand: (port) =>
    starlight.createCommand('dev', '--ignore-lock', '--host', '127.0.0.1', '--port', String(port)),
  // A guide without components stays Markdown, which is Starlight's fast path.
  getSourceFile(doc, example) {
    const isMdx = listComponents(readText(example.directory, doc.file)).length > 0;
    return `src/content/docs${getLowerCasePath(doc)}.${isMdx ? 'mdx' : 'md'}`;
  },
  getDocPath: getLowerCasePath,
  getOperationPath: ({ operationId }) => `/docs/api-reference/operations/${operationId?.toLowerCase()}`,
};
