import pickBy from 'lodash/pickBy';
import type {
  IntermediateTree,
  IntermediateElement,
  Snippet,
  ExpandedFile,
  ParsedFile,
} from '../intermediate-tree';

const listFileElements = (nodes: IntermediateTree): IntermediateElement[] =>
  nodes.flatMap((node) =>
    typeof node === 'string' || node.tag === '#file' ? [] : [node, ...listFileElements(node.children)],
  );

export const listSnippets = ({ nodes, declarations }: ParsedFile): Snippet[] => [
  ...declarations,
  ...listFileElements(nodes).flatMap(({ code = [] }) => code),
];

const FRONT_MATTER_USE = /\bfront[Mm]atter\b(?:\??\.([\p{L}\p{N}_$]+)|(?:\?\.)?\[['"](.*?)['"]\])?/gu;

/** The code that a file runs itself, leaving out that of its partials. */
export function analyzeFileCode(expandedFile: ParsedFile): { hasCode: boolean; names: Set<string> } {
  const snippets = listSnippets(expandedFile);
  const tags = listFileElements(expandedFile.nodes)
    .filter(({ isCustom }) => isCustom)
    .map(({ tag }) => tag.replace(/\..*/, ''));
  return {
    hasCode: snippets.length + tags.length > 0 || expandedFile.imports.some(({ name }) => !name),
    names: new Set([...tags, ...snippets.flatMap(({ names }) => names)]),
  };
}

/** The part of `frontMatter` that the code of `expandedFiles` reads, since whatever it is given is published. */
export function pickUsedFrontMatter<T extends object>(
  frontMatter: T,
  expandedFiles: ExpandedFile[],
): Partial<T> {
  const code = expandedFiles
    .flatMap(listSnippets)
    .flatMap(({ parts }) => parts.filter((part) => typeof part === 'string'));
  const keys = [...code.join('').matchAll(FRONT_MATTER_USE)].map(([, dotted, quoted]) => dotted ?? quoted);
  // Code that hands it on whole may read any key.
  return keys.includes(undefined) ? frontMatter : pickBy(frontMatter, (_, key) => keys.includes(key));
}
