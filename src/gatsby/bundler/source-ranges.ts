import type { ExpandedFile } from '../../markdown/intermediate-tree';
import { listSnippets } from '../../markdown/module/file-code';
import type { SourceRange } from './locate-error';

/** Where `module`, the staged module of a page, has the code and the imports of `files`: the page, then its partials. */
export function findSourceRanges(module: string, files: ExpandedFile[]): SourceRange[] {
  const ranges: SourceRange[] = [];
  const statements = [...module.matchAll(/^import .*/gm)];
  for (const source of files) {
    const { file } = source;
    for (const snippet of listSnippets(source)) {
      // The request of an `import()` or a `require()` has become an absolute path.
      const pattern = snippet.parts.map((part) =>
        typeof part === 'string' ? RegExp.escape(part) : '"[^"]*"',
      );
      for (const match of module.matchAll(new RegExp(pattern.join(''), 'g'))) {
        // The same code may be in a page twice.
        if (ranges.some(({ start }) => start === match.index)) continue;
        ranges.push({ file, line: snippet.line, start: match.index, end: match.index + match[0].length });
        break;
      }
    }
    for (const { local, request, line } of source.imports) {
      const match = statements.find(([text]) =>
        text.includes(local ? ` as ${local} ` : JSON.stringify(request)),
      );
      if (match) ranges.push({ file, line, start: match.index, end: match.index + match[0].length });
    }
  }
  return [...ranges, { file: files[0]!.file, line: 1, start: 0, end: module.length }];
}
