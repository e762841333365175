import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { MarkdownPage } from '../../content/types';
import type { Site } from '../../site/types';
import { computeDigest } from '../../support/digest';
import { getStagingDirectory } from '../workspace/environment';
import { ADDITIONS_MODULE, generateAdditionsModule } from './additions-module';
import { CUSTOM_CSS } from './aliases';
import { getSourceRangesFile } from './locate-error';
import { findSourceRanges } from './source-ranges';

const cleanedDirectories = new Set<string>();

/** Named by content: the MDX loader compiles the text on a file's node, and a new file is sure to get a new node. */
export const getStagedModuleName = ({ body }: MarkdownPage): string | undefined =>
  body.module && `${computeDigest(body.module)}.mdx`;

/** Writes the modules that a bundler needs: one for each page that has code, and those that import the site's stylesheet and additions. */
export function stageModules(site: Site, root: string): void {
  const { routes, settings, files } = site;
  const directory = getStagingDirectory(root);
  const { customCss } = settings.theme;
  const stylesheet =
    customCss && files.has(customCss) ? files.absolute(customCss).replaceAll('\\', '/') : undefined;
  const staged = new Map([[CUSTOM_CSS, stylesheet ? `@import ${JSON.stringify(stylesheet)};\n` : '']]);
  staged.set(ADDITIONS_MODULE, generateAdditionsModule(site));
  for (const { page } of routes.values()) {
    const name = page && getStagedModuleName(page);
    if (!name || !page.body.module) continue;
    staged.set(name, page.body.module);
    staged.set(
      getSourceRangesFile(name),
      JSON.stringify(findSourceRanges(page.body.module, page.parsed.expandedFiles)),
    );
  }
  for (const [name, text] of staged) {
    const file = join(directory, name);
    if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
  }
  // A running `develop` may still import an older module.
  if (cleanedDirectories.has(directory)) return;
  cleanedDirectories.add(directory);
  for (const name of readdirSync(directory)) if (!staged.has(name)) rmSync(join(directory, name));
}
