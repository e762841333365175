import isEqual from 'lodash/isEqual';
import { parseDocument, stringify } from 'yaml';
import { findFrontMatter } from '../../markdown/front-matter-block';
import { getFrontMatterLength } from '../core/page-references';
import type { Options } from '../core/types';
import { runInProduction } from './run-config';
import type { SourceSite } from './types';

const readFrontMatter = (page: string): Options =>
  (parseDocument(findFrontMatter(page).yaml).toJS() ?? {}) as Options;

/** Applies the site's `markdown.parseFrontMatter` hook to `page`. The hook may hide or move the page. */
export async function applyFrontMatterHook(
  page: string,
  filePath: string,
  site: SourceSite,
): Promise<string> {
  const parse = site.config.markdown?.parseFrontMatter;
  if (typeof parse !== 'function') return page;
  const defaultParseFrontMatter = async ({ fileContent }: Options): Promise<Options> => ({
    frontMatter: readFrontMatter(fileContent),
    content: fileContent.slice(getFrontMatterLength(fileContent)),
  });
  try {
    const parameters = { filePath, fileContent: page, defaultParseFrontMatter };
    const { frontMatter, content } = (await runInProduction(site.root, () => parse(parameters))) as Options;
    const head = isEqual(frontMatter, readFrontMatter(page))
      ? page.slice(0, getFrontMatterLength(page))
      : `---\n${stringify(frontMatter)}---\n\n`;
    return head + content;
  } catch (error) {
    site.notes.push(
      `markdown.parseFrontMatter, which failed: ${(error as Error).message}. Write what it set into each page.`,
    );
    return page;
  }
}
