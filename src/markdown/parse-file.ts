import type { PluggableList, Processor } from 'unified';
import { parseDocument } from 'yaml';
import { computeDigest } from '../support/digest';
import { memoizeWeak } from '../support/memoize';
import { createError } from '../support/problem';
import { convertAlerts } from './alerts';
import { renderCodeBlocks } from './code/block';
import { createCodeTabs } from './code/tabs';
import { renderDiagrams } from './diagrams';
import { getFileContext, type FileContext } from './file-context';
import { toIntermediateTree } from './intermediate/from-hast';
import type { ParsedFile } from './intermediate-tree';
import { findFrontMatter } from './front-matter-block';
import { extractHeadingIds } from './heading-ids';
import { renderFormulas } from './math';
import { convertForeignNodes } from './plugins/foreign-nodes';
import { createPluginStep } from './plugins/run';
import { createProcessor } from './processor';
import { mdxParser } from './syntax/parse-source';
import type { Extensions, MarkdownContext, SitePlugin } from './types';

const NO_EXTENSIONS: Pick<Extensions, 'remark' | 'rehype' | 'components'> = {
  remark: [],
  rehype: [],
  components: [],
};

const toPluginSteps = (plugins: SitePlugin[]): PluggableList =>
  plugins.length > 0 ? [...plugins.map(createPluginStep), convertForeignNodes()] : [];

const getProcessor = memoizeWeak(({ remark, rehype }: typeof NO_EXTENSIONS): Processor =>
  createProcessor(
    [mdxParser, extractHeadingIds, renderFormulas, ...toPluginSteps(remark)],
    [
      ...toPluginSteps(rehype),
      toIntermediateTree,
      convertAlerts,
      createCodeTabs,
      renderCodeBlocks,
      renderDiagrams,
    ],
    (source) => {
      const { file } = getFileContext(source);
      return {
        passThrough: ['tag', 'colonFence', 'mdxFlowExpression', 'mdxTextExpression', 'mdxjsEsm'],
        // A partial's footnotes share a page with others.
        clobberPrefix: /(^|\/)_/.test(file) ? `${computeDigest(file).slice(0, 6)}-` : '',
        footnoteLabelTagName: 'div',
        footnoteLabelProperties: { hidden: true },
      };
    },
  ),
);

const TOO_DEEP = 'This file is nested too deeply to be read. Look for a long run of ">", "[" or "<".';

/** One file, with no regard to any other but those that its fences include. */
export async function parseFile(
  file: string,
  body: string,
  included: FileContext['included'],
  { settings, checkOnly, files, extensions }: MarkdownContext,
  literalProps?: FileContext['literalProps'],
): Promise<ParsedFile> {
  const lists = { nodes: [], imports: [], declarations: [], problems: [] };
  const parsed: ParsedFile = {
    file,
    exports: {},
    ...lists,
    includes: Object.values(included).map((includedFile) => includedFile.file),
  };
  const { remark, rehype, components } = extensions ?? NO_EXTENSIONS;
  const hasPlugins = remark.length + rehype.length > 0;
  const refbook: FileContext = {
    ...parsed,
    source: body,
    included,
    components,
    hasPlugins,
    checkOnly,
    literalProps,
    product: settings.product,
    isLenient: !/\.mdx$/i.test(file),
    hasMath: settings.markdown.math,
    hasMathPlugin: !settings.markdown.math && remark.some(({ name }) => /math/i.test(name)),
  };
  // Under the names that Docusaurus gives them, which plugins rely on.
  const frontMatter: unknown =
    hasPlugins && Object(parseDocument(findFrontMatter(files.text(file)).yaml).toJSON());
  const source = {
    value: body,
    path: files.absolute(file),
    cwd: files.absolute(''),
    data: { refbook, frontMatter },
  };
  const processor = getProcessor(extensions ?? NO_EXTENSIONS);
  try {
    await processor.run(processor.parse(source), source);
    return parsed;
  } catch (error) {
    if ((error as Error).name === 'RangeError')
      return { ...parsed, nodes: [], problems: [createError({ file, line: 1 }, TOO_DEEP)] };
    if (!hasPlugins) throw error;
    const names = [...remark, ...rehype].map(({ name }) => name).join(', ');
    const message = `This page cannot be read with the plugins ${names}: ${(error as Error).message}. Remove one at a time to find which.`;
    return { ...parsed, nodes: [], problems: [createError({ file, line: 1 }, message)] };
  }
}
