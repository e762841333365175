import uniqBy from 'lodash/uniqBy';
import { memoizeWeak } from '../support/memoize';
import { checkPrivateKey } from '../support/private-key';
import { createError, type Problem } from '../support/problem';
import { readIncludedFiles } from './code/included';
import {
  createElement,
  listElements,
  type IntermediateTree,
  type IntermediateElement,
  type ParsedFile,
  type CodeSource,
  type ExpandedFile,
} from './intermediate-tree';
import { isMarkdownFile } from './file-kinds';
import { findFrontMatter, type FrontMatterBlock } from './front-matter-block';
import { groupSteps } from './macros/steps';
import { analyzeFileCode } from './module/file-code';
import { extractOutline } from './outline';
import { checkFileAccess } from './resolve/file-access';
import { findImport, formatMissingImport } from './resolve/imports';
import type { TreeProps } from './shared/tree';
import type { MarkdownContext, ParsedPage } from './types';

/** What partials may add to one file. A few that use each other could otherwise fill the memory. */
const MAX_EXPANSION = { elements: 50_000, characters: 5_000_000 };
const MAX_PARTIAL_DEPTH = 30;
/** Past these, a partial's props are evaluated in a module, so that nested partials cannot multiply the parsing. */
const MAX_PARSES_WITH_PROPS = 500;
const MAX_PROPS_LENGTH = 10_000;
type Size = typeof MAX_EXPANSION;

const TOO_LARGE =
  'With this partial, and those that it uses, the page grows by over 50,000 elements or 5 million characters. Use it less often, or split the page.';

function measureTree(nodes: IntermediateTree): Size {
  const elements = listElements([createElement('#file', 1, {}, nodes)]);
  const parts = elements.flatMap(({ props, children, tree, code }) => [
    props,
    tree,
    code,
    children.filter((child) => typeof child === 'string'),
  ]);
  return {
    elements: elements.length,
    characters: JSON.stringify(parts.filter((part) => part && Object.keys(part).length)).length,
  };
}

function parseFileCached(
  file: string,
  body: string,
  context: MarkdownContext,
  literalProps?: TreeProps,
): Promise<ParsedFile> {
  const { cache, settings, checkOnly, extensions, files } = context;
  const included = readIncludedFiles(body, file, context);
  // Plugins see the front matter too.
  const text = extensions?.remark.length || extensions?.rehype.length ? files.text(file) : body;
  const key = [file, text, included, settings.product, settings.markdown.math, extensions?.digest, checkOnly];
  // Imported here, so that a run in which every page is cached never loads the parser.
  return cache.getOrCompute(['markdown', ...key, literalProps], async () =>
    (await import('./parse-file')).parseFile(file, body, included, context, literalProps),
  );
}

/** A copy of `nodes`, which belongs to the cache. */
function inlinePartials(
  nodes: IntermediateTree,
  resolvePartial?: (use: IntermediateElement) => ExpandedFile | undefined,
): IntermediateTree {
  return nodes.map((node) => {
    if (typeof node === 'string') return node;
    const copy = {
      ...node,
      props: { ...node.props },
      children: inlinePartials(node.children, resolvePartial),
    };
    const expandedFile = node.partial && !node.partial.file ? resolvePartial?.(node) : undefined;
    if (!expandedFile) return copy;
    const content = createElement(
      '#file',
      node.line,
      { file: expandedFile.file },
      inlinePartials(expandedFile.nodes),
    );
    const partial = { local: node.partial?.local ?? '', file: expandedFile.file };
    return { ...copy, partial, children: [content, ...copy.children] };
  });
}

/** The blocks in the order in which the page displays them, once for each use of a partial, and then all others. */
function listCodeBlocks(files: ExpandedFile[]): CodeSource[] {
  const [displayed = [], ...inPartials] = files.map(({ nodes }) =>
    listElements(nodes).flatMap(({ source }) => source ?? []),
  );
  const hidden = new Set(inPartials.flat()).difference(new Set(displayed));
  return [...displayed, ...Array.from(hidden, (block) => ({ ...block, isHidden: true }))];
}

/** A page with its partials at any depth. `body` is its text with the front matter blanked, so that line numbers hold. */
export async function parsePage(page: string, body: string, context: MarkdownContext): Promise<ParsedPage> {
  const { files } = context;
  const expandedFiles = new Map<string, ExpandedFile>();
  const problems: Problem[] = [];
  const measureFile = memoizeWeak((expandedFile: ExpandedFile) => measureTree(expandedFile.nodes));
  let isTooLarge = false;

  let parsesWithProps = 0;

  function expandPartials(
    { file, nodes }: ParsedFile,
    uses: Map<IntermediateElement, ExpandedFile>,
  ): IntermediateTree {
    const remaining = { ...MAX_EXPANSION };
    return inlinePartials(nodes, (use) => {
      const expandedFile = uses.get(use);
      if (!expandedFile || isTooLarge) return undefined;
      remaining.elements -= measureFile(expandedFile).elements;
      remaining.characters -= measureFile(expandedFile).characters;
      isTooLarge = remaining.elements < 0 || remaining.characters < 0;
      return isTooLarge ? void problems.push(createError({ file, line: use.line }, TOO_LARGE)) : expandedFile;
    });
  }

  /** The partial `file` for one `use`. It is parsed with the props of `use` as constants, if that leaves it no code. */
  async function loadPartial(
    file: string,
    chain: string[],
    use?: IntermediateElement,
  ): Promise<ExpandedFile> {
    const block = findFrontMatter(files.text(file));
    if (use && !use.code && use.children.length === 0 && /\bprops\b/.test(block.body)) {
      const key = JSON.stringify([file, use.props]);
      const loaded = expandedFiles.get(key);
      if (loaded) return loaded;
      if (key.length <= MAX_PROPS_LENGTH && parsesWithProps++ < MAX_PARSES_WITH_PROPS) {
        const parsed = await parseFileCached(file, block.body, context, use.props);
        if (!analyzeFileCode(parsed).hasCode)
          return expandFile(key, { ...parsed, literalProps: use.props }, block, chain);
      }
    }
    return (
      expandedFiles.get(file) ??
      expandFile(file, await parseFileCached(file, block.body, context), block, chain)
    );
  }

  async function expandFile(
    key: string,
    parsed: ParsedFile & Pick<ExpandedFile, 'literalProps'>,
    { yaml, syntaxError }: FrontMatterBlock,
    chain: string[],
  ): Promise<ExpandedFile> {
    const { file } = parsed;
    if (syntaxError) problems.push(createError({ file, line: syntaxError.line }, syntaxError.message));
    const partials: ExpandedFile['partials'] = {};
    const uses = new Map<IntermediateElement, ExpandedFile>();
    for (const { request, line, local } of parsed.imports.filter((entry) => isMarkdownFile(entry.request))) {
      const at = { file, line };
      const target = findImport(request, file, files);
      const path = [...chain, file];
      if (!target) problems.push(createError(at, formatMissingImport(request, file, files)));
      else if (path.includes(target)) {
        const cycle = [...path.slice(path.indexOf(target)), target].join(' → ');
        problems.push(
          createError(at, `These files import each other in a cycle: ${cycle}. Remove one of the imports.`),
        );
      } else if (path.length > MAX_PARTIAL_DEPTH) {
        problems.push(
          createError(
            at,
            `Partials are nested more than ${MAX_PARTIAL_DEPTH} deep here. Merge some of them.`,
          ),
        );
      } else if (checkFileAccess(target, at, { ...context, problems })) {
        const elements = listElements(parsed.nodes).filter(
          ({ partial }) => partial && partial.local === local,
        );
        for (const use of elements) uses.set(use, await loadPartial(target, path, use));
        if (elements.length === 0 || analyzeFileCode(parsed).names.has(local ?? ''))
          await loadPartial(target, path);
        partials[request] = target;
      }
    }
    const expandedFile = { ...parsed, nodes: expandPartials(parsed, uses), frontMatter: yaml, partials };
    expandedFiles.set(key, expandedFile);
    return expandedFile;
  }

  // A partial is searched for keys when it is imported, like any other file.
  problems.push(...checkPrivateKey(page, body));
  const root = await expandFile(page, await parseFileCached(page, body, context), { body, yaml: '' }, []);
  root.nodes = groupSteps(root.nodes);
  const all = [...expandedFiles.values()].reverse();
  return {
    ...extractOutline(root.nodes),
    expandedFiles: all,
    codeBlocks: listCodeBlocks(all),
    problems: uniqBy([...all.flatMap((expandedFile) => expandedFile.problems), ...problems], (problem) =>
      JSON.stringify(problem),
    ),
  };
}
