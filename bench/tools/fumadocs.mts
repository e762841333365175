// Fumadocs on Next.js as a static export, with its static search index. It has no web font, social cards or llms.txt.
import path from 'node:path';
import SwaggerParser from 'swagger-parser';
import YAML from 'yaml';
import { writeFiles } from '../files.mts';
import { mapMarkdown } from '../markdown.mts';
import { PACKAGE_SETS, SCRATCH, createPackageCommand, linkPackages } from '../packages.mts';
import {
  getLowerCasePath,
  listPortableGuides,
  removeNonMdxSyntax,
  writeSharedFiles,
  type PortableGuide,
} from '../portable.mts';
import type { Example, Tool } from '../types.mts';
import { COMPONENT_FILES, serializeHomeLinks } from '../variants.mts';

const CALLOUT_TYPES: Record<string, string> = {
  warning: 'warn',
  caution: 'warn',
  danger: 'error',
  tip: 'idea',
};
const CALCULATOR_FILE = 'src/components/CostCalculator.jsx';

const APP_FILES = {
  'package.json': JSON.stringify({ private: true, type: 'module', dependencies: PACKAGE_SETS.fumadocs }),
  'jsconfig.json': JSON.stringify({ compilerOptions: { paths: { '@/*': ['./*'] } } }),
  'postcss.config.mjs': "export default { plugins: { '@tailwindcss/postcss': {} } };\n",
  // Tailwind would otherwise scan the previous build's output for class names.
  '.gitignore': 'node_modules\n.next\nout\n',
  'next.config.mjs': `import { createMDX } from 'fumadocs-mdx/next';

export default createMDX()({
  output: 'export',
  trailingSlash: true,
  // A static export has no image optimizer.
  images: { unoptimized: true },
  // The root must contain the targets of the symbolic links in node_modules.
  turbopack: { root: ${JSON.stringify(SCRATCH)} },
});
`,
  'lib/source.js': `import { loader } from 'fumadocs-core/source';
import { defineDocs } from 'fumadocs-mdx/macro';
import { createOpenAPI } from 'fumadocs-openapi/server';

const docs = defineDocs({ dir: 'content/docs' });
const openapi = createOpenAPI({ input: ['./openapi/api.json'] });

export const source = loader(
  {
    docs: docs.toFumadocsSource(),
    openapi: await openapi.staticSource({ baseDir: 'api-reference', groupBy: 'tag' }),
  },
  { baseUrl: '/docs', plugins: [openapi.loaderPlugin()] },
);
`,
  'lib/api-page.jsx': `'use client';
import { createOpenAPIPage } from 'fumadocs-openapi/ui';

export const OpenAPIPage = createOpenAPIPage();
`,
  'app/global.css': `@import 'tailwindcss';
@import 'fumadocs-ui/css/neutral.css';
@import 'fumadocs-ui/css/preset.css';
@import 'fumadocs-openapi/css/preset.css';
`,
  'app/layout.jsx': `import { RootProvider } from 'fumadocs-ui/provider/next';
import './global.css';

export default function RootLayout({ children }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <body className="flex min-h-screen flex-col">
        <RootProvider search={{ options: { type: 'static' } }}>{children}</RootProvider>
      </body>
    </html>
  );
}
`,
  'app/api/search/route.js': `import { createFromSource } from 'fumadocs-core/search/server';
import { source } from '@/lib/source';

export const revalidate = false;
export const { staticGET: GET } = createFromSource(source);
`,
  'app/docs/[[...slug]]/page.jsx': `import { Tab, Tabs } from 'fumadocs-ui/components/tabs';
import { DocsBody, DocsDescription, DocsPage, DocsTitle } from 'fumadocs-ui/layouts/docs/page';
import defaultComponents from 'fumadocs-ui/mdx';
import { OpenAPIPage } from '@/lib/api-page';
import { source } from '@/lib/source';

const Steps = ({ children }) => <div>{children}</div>;
const components = { ...defaultComponents, Steps, Tab, Tabs };

export const generateStaticParams = () => source.generateParams();

export async function generateMetadata({ params }) {
  const { title, description } = source.getPage((await params).slug).data;
  return { title, description };
}

export default async function Page({ params }) {
  const { type, data } = source.getPage((await params).slug);
  const isApi = type === 'openapi';
  return (
    <DocsPage toc={data.toc} full={isApi}>
      <DocsTitle>{data.title}</DocsTitle>
      {!isApi && <DocsDescription>{data.description}</DocsDescription>}
      <DocsBody>
        {isApi ? <OpenAPIPage {...data.getOpenAPIPageProps()} /> : <data.body components={components} />}
      </DocsBody>
    </DocsPage>
  );
}
`,
};

function convertTabs(tabs: string): string {
  const labels = [...tabs.matchAll(/<TabItem [^>]*label="([^"]*)"/g)].map(([, label]) => label);
  return tabs
    .replace(/<Tabs[^>]*>/, `<Tabs items={${JSON.stringify(labels)}}>`)
    .replace(/<(\/?)TabItem[^>]*>/g, '<$1Tab>');
}

function convertGuide({ doc, body }: PortableGuide): string {
  const content = mapMarkdown(body.replace(/<Tabs[\s\S]*?<\/Tabs>/g, convertTabs), {
    prose: (prose) =>
      removeNonMdxSyntax(prose)
        .replace(/^( *):::+(\w+)[ []?(.*?)\]?$/gm, (_, indent, type, title) => {
          return `${indent}<Callout type="${CALLOUT_TYPES[type] ?? 'info'}" title={${JSON.stringify(title)}}>\n`;
        })
        .replace(/^( *):::+$/gm, '\n$1</Callout>'),
  });
  return `---\n${YAML.stringify({ title: doc.title, description: doc.description })}---\n${content}`;
}

function createLayoutFiles(example: Example): Record<string, string> {
  const title = JSON.stringify(example.site.settings.title);
  const isRealistic = example.variant === 'realistic';
  const homeContent = isRealistic
    ? `<Home links={${serializeHomeLinks(example, getLowerCasePath)}} />`
    : `<a href="${getLowerCasePath(example.guide)}">Read the docs</a>`;
  return {
    'app/page.jsx': `import { HomeLayout } from 'fumadocs-ui/layouts/home';
${isRealistic ? "import { Home } from '@/src/components/Home.jsx';" : ''}

export const metadata = { title: ${title} };

export default function HomePage() {
  return (
    <HomeLayout nav={{ title: ${title} }}>
      <h1>{${title}}</h1>
      ${homeContent}
    </HomeLayout>
  );
}
`,
    'app/docs/layout.jsx': `import { DocsLayout } from 'fumadocs-ui/layouts/docs';
import { source } from '@/lib/source';

export default function Layout({ children }) {
  return (
    <DocsLayout tree={source.getPageTree()} nav={{ title: ${title} }}>
      {children}
    </DocsLayout>
  );
}
`,
  };
}

export const fumadocs: Tool = {
  label: 'Fumadocs',
  outputDirectory: 'out',
  variants: ['plain', 'realistic'],
  parts: ['build', 'bytes', 'click', 'lighthouse', 'axe', 'edit'],
  // Each API page embeds the whole spec, so the output grows with the square of the size.
  maxSize: 2,
  async writeSite(directory, example) {
    writeSharedFiles(directory, example, fumadocs, 'public');
    // Fumadocs creates no pages for a path item that is a $ref, so it gets the spec bundled into one file.
    const spec = await SwaggerParser.bundle(path.join(directory, 'openapi/api.yaml'));
    writeFiles(directory, { 'openapi/api.json': JSON.stringify(spec) });
    for (const guide of listPortableGuides(example, fumadocs))
      writeFiles(directory, { [guide.file]: convertGuide(guide) });
    writeFiles(directory, { ...APP_FILES, ...createLayoutFiles(example) });
    if (example.variant !== 'plain')
      writeFiles(directory, { [CALCULATOR_FILE]: `'use client';\n${COMPONENT_FILES[CALCULATOR_FILE]}` });
    linkPackages('fumadocs', directory);
  },
  createCommand: (...args) => createPackageCommand('fumadocs', 'next/dist/bin/next', args),
  getSourceFile: (doc) => `content${getLowerCasePath(doc)}.mdx`,
  getDocPath: getLowerCasePath,
  getOperationPath: ({ tags, operationId }) =>
    `/docs/api-reference/${tags[0]?.toLowerCase().replace(/\s+/g, '-')}/${operationId}`,
};
