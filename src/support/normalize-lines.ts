/** The lines of a YAML or JSON file without tab indents, what pasting from a page leaves, or JSON's `//` comments. */
export function normalizeLines(text: string): string[] {
  const bare = text.replace(/^(\s*)```\w*(\n[^]*\n)```\s*$/, '$1$2');
  const isJson = /^(\s*\/\/.*)*\s*\{/.test(bare);
  return (isJson ? bare.replace(/^[ \t]*\/\/.*/gm, '') : bare)
    .split('\n')
    .map((line) =>
      line
        .replace(/^[ \t\u00a0]+/, (indent) => indent.replace(/\t/g, '  ').replace(/\u00a0/g, ' '))
        .replace(/^( *(?:- )?[\w/.-]+:| *-)\u00a0/, '$1 '),
    );
}
