// What the `components` and `realistic` variants add to the example site.
import fs from 'node:fs';
import path from 'node:path';
import { readText, removePath, writeFiles } from './files.mts';
import { FRONT_MATTER, mapMarkdown } from './markdown.mts';
import { renderScreenshot } from './screenshots.mts';
import type { Doc, Example, Variant } from './types.mts';

export const VARIANT_LABELS: Record<Variant, string> = {
  plain: 'example site',
  components: 'example site with custom components',
  realistic: 'realistic site',
};

export const SCREENSHOT_DIRECTORY = 'content/screenshots';

const SCREENSHOT_COUNT = 300;
const COMPONENT_PAGE_COUNT = 20;

/** The React components, which are the same for every tool. `CostCalculator` has state, and `LimitsTable` has none. */
export const COMPONENT_FILES = {
  'src/components/panel.module.css': `.panel {
  display: grid;
  gap: 0.5rem;
  margin-block: 1rem;
  padding: 1rem;
  border: 1px solid #8884;
  border-radius: 8px;
}
`,
  'src/components/CostCalculator.jsx': `import { useState } from 'react';
import styles from './panel.module.css';

export function CostCalculator({ price }) {
  const [count, setCount] = useState(1000);
  return (
    <div className={styles.panel}>
      <label>
        Documents <input type="number" value={count} onChange={(event) => setCount(Number(event.target.value))} />
      </label>
      <output>Monthly cost: {(count * price).toFixed(2)}</output>
    </div>
  );
}
`,
  'src/components/LimitsTable.jsx': `export function LimitsTable({ limits }) {
  return (
    <table>
      <tbody>
        {Object.entries(limits).map(([plan, limit]) => (
          <tr key={plan}>
            <th scope="row">{plan}</th>
            <td>{limit} requests per second</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
`,
  'src/components/Home.jsx': `import { CostCalculator } from './CostCalculator.jsx';
import styles from './panel.module.css';

export function Home({ links }) {
  return (
    <div>
      {links.map(({ href, title, description }) => (
        <a key={href} href={href} className={styles.panel}>
          <strong>{title}</strong>
          {description}
        </a>
      ))}
      <CostCalculator price={0.01} />
    </div>
  );
}
`,
};

/** The `links` prop of `Home`, as JavaScript source. */
export function serializeHomeLinks({ site }: Example, getDocPath: (doc: Doc) => string): string {
  const docs = site.docs.filter((doc) => !doc.release).slice(0, 12);
  return JSON.stringify(
    docs.map((doc) => ({ href: encodeURI(getDocPath(doc)), title: doc.title, description: doc.description })),
  );
}

const scaleCount = (count: number, { size }: Example) => Math.ceil(count * Math.min(size, 1));

const listGuides = ({ site }: Example) => site.docs.filter((doc) => !doc.release);

/** Inserts one of `blocks` before each level-2 heading of a guide, and appends the remainder. */
function insertBlocks(file: string, blocks: string[]): void {
  const remaining = [...blocks];
  const text = mapMarkdown(readText(file), {
    prose: (prose) => prose.replace(/^(?=## )/gm, () => (remaining.length ? `${remaining.shift()}\n\n` : '')),
  });
  fs.writeFileSync(file, [text, ...remaining.map((block) => `${block}\n`)].join('\n'));
}

function addComponents(example: Example): void {
  const guides = listGuides(example);
  const pageCount = scaleCount(COMPONENT_PAGE_COUNT, example);
  const imports = ['CostCalculator', 'LimitsTable']
    .map((name) => `import { ${name} } from '@site/src/components/${name}.jsx';\n`)
    .join('');
  writeFiles(example.directory, COMPONENT_FILES);
  // The condition holds for `pageCount` evenly spaced indexes.
  const selected = guides.filter((_, index) => (index * pageCount) % guides.length < pageCount);
  for (const [index, doc] of selected.entries()) {
    const file = path.join(example.directory, doc.file);
    insertBlocks(file, [
      `<CostCalculator price={${(index + 1) / 100}} />`,
      `<LimitsTable limits={{ Core: ${index + 10}, Enterprise: ${index + 100} }} />`,
    ]);
    const text = readText(file);
    const frontMatter = FRONT_MATTER.exec(text)?.[0] ?? '';
    fs.writeFileSync(file, `${frontMatter}\n${imports}\n${text.slice(frontMatter.length)}`);
  }
}

async function addScreenshots(example: Example): Promise<void> {
  const guides = listGuides(example);
  const images = await Promise.all(
    Array.from({ length: scaleCount(SCREENSHOT_COUNT, example) }, async (_, seed) => {
      const name = `${SCREENSHOT_DIRECTORY}/console-${seed}.png`;
      writeFiles(example.directory, { [name]: await renderScreenshot(seed) });
      return name;
    }),
  );
  for (const [guideIndex, { file }] of guides.entries()) {
    const blocks = images
      .filter((_, index) => index % guides.length === guideIndex)
      .map((name) => `![The console](${path.posix.relative(path.posix.dirname(file), name)})`);
    insertBlocks(path.join(example.directory, file), blocks);
  }
}

function addHomePage(example: Example): void {
  const title = JSON.stringify(example.site.settings.title);
  removePath(example.directory, 'content/pages/index.mdx');
  writeFiles(example.directory, {
    'src/pages/index.jsx': `import { Layout } from 'gatsby-theme-refbook';
import { Home } from '../components/Home.jsx';

export default function HomePage() {
  return (
    <Layout title=${title} description="Guides and API reference.">
      <h1>{${title}}</h1>
      <Home links={${serializeHomeLinks(example, (doc) => doc.path)}} />
    </Layout>
  );
}
`,
  });
}

/** Edits the files of `example` for its variant. Below size 1, the counts of images and pages are scaled down. */
export async function applyVariant(example: Example): Promise<void> {
  if (example.variant === 'plain') return;
  addComponents(example);
  if (example.variant === 'components') return;
  await addScreenshots(example);
  addHomePage(example);
}
