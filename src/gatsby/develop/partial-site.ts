// Parsing every guide takes seconds, and a page needs only the titles and descriptions of the others.
import { isMarkdownFile } from '../../markdown/file-kinds';
import { findFrontMatter } from '../../markdown/front-matter-block';
import type { SiteFiles } from '../../support/site-files';

const MDX_PREAMBLE = /^(import\s|export\s|<!--|\{\s*\/\*)/;
const HEADING_OR_PARAGRAPH = /^(# |[^\s#<{:`~|$]|`[^`])/;

/** The front matter of a Markdown file, with its leading heading and its first paragraph. */
export function truncateMarkdown(text: string): string {
  const { yaml, body } = findFrontMatter(text);
  const blocks = body
    .trim()
    .split(/\n\s*\n/)
    .filter((block) => !MDX_PREAMBLE.test(block))
    .slice(0, 2);
  const end = blocks.findIndex((block) => !HEADING_OR_PARAGRAPH.test(block));
  const frontMatter = yaml.trim() ? `---${yaml}---\n\n` : '';
  return frontMatter + (end < 0 ? blocks : blocks.slice(0, end)).join('\n\n');
}

/** A view of `files` in which each Markdown file that `shouldTruncate` accepts is truncated. */
export const withTruncatedMarkdown = (
  files: SiteFiles,
  shouldTruncate: (file: string) => boolean,
): SiteFiles => ({
  ...files,
  text: (file) =>
    isMarkdownFile(file) && shouldTruncate(file) ? truncateMarkdown(files.text(file)) : files.text(file),
});
