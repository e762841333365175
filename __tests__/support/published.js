import { publishingOutputs } from '../../src/output/sources';
import { loadSite } from '../../src/site/load-site';
import { createMemoryFiles } from '../../src/support/site-files';
import { createTempDirectory } from './directories';

/** A Markdown file. JSON is YAML, so any value is safe in its front matter. */
export const createMarkdownFile = (frontMatter, body = 'Text.') =>
  `---\n${Object.entries(frontMatter)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join('')}---\n\n${body}\n`;

export const loadTestSite = (files, settings = {}) =>
  loadSite(createTempDirectory(), {
    files: createMemoryFiles({ 'content/site.yaml': JSON.stringify(settings), ...files }),
  });

/** The text of each file that is published beside a site's pages, by path. */
export async function readPublishingOutput(site) {
  const outputs = (await Promise.all(publishingOutputs.map((source) => source.files(site)))).flat();
  return Object.fromEntries(outputs.map(({ path, content }) => [path, content]));
}

export async function publishTestSite(files, settings) {
  const site = await loadTestSite(files, settings);
  return { site, output: await readPublishingOutput(site) };
}
