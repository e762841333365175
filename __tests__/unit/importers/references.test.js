import * as fc from 'fast-check';
import { mapPage } from '../../../src/importers/core/page-references';
import { listImports, mapImports } from '../../../src/importers/core/script-imports';

const upperCaseImports = (code) => mapImports(code, ({ specifier }) => specifier.toUpperCase());
const upperCaseReferences = (page) =>
  mapPage(page, { rewriteScript: upperCaseImports, rewriteUrl: (url) => url.toUpperCase() });

const REFERENCES = [
  ["import {\n  B,\n  C,\n} from './a';", "import {\n  B,\n  C,\n} from './A';"],
  ['import "./a.css"', 'import "./A.CSS"'],
  ["export { default } from './a';", "export { default } from './A';"],
  ['<img src={require(`./a.png`).default} />', '<img src={require(`./A.PNG`).default} />'],
  ["<a href={require('./a.pdf')}>require('./b')</a>", "<a href={require('./A.PDF')}>require('./b')</a>"],
  ["It is {require('./a.json').b}.", "It is {require('./A.JSON').b}."],
  ['[`a`](./a(1).md "t") and [b](<./b c.md>)', '[`a`](./A(1).MD "t") and [b](<./B C.MD>)'],
  ['[![a](./a.png)](./b.md)', '[![a](./A.PNG)](./B.MD)'],
  ['[a]: ./a.md\n\n[^1]: a note', '[a]: ./A.MD\n\n[^1]: a note'],
  [
    "```mdx-code-block\nimport A from './a';\n```\n[a](a)",
    "```mdx-code-block\nimport A from './A';\n```\n[a](A)",
  ],
];

const TEXT_AND_CODE = [
  "Write `require('./a')` or ``[a](`a`)``.",
  "Pad it (`require('left-pad')`).",
  "A span: `const a =\nrequire('a')` ends here.",
  "You can require('./a') or import('./a') in prose.",
  "````md\n```js\nimport A from './a';\n```\n[a](a)\n````",
  "- a\n\n  ~~~js\n  import A from './a';\n  ~~~",
  "- ```js\n  import A from './a';\n  ```",
  "> 1. ```js\n>    require('./a');\n>    ```",
  "<CodeBlock>{`require('./a') [a](a)`}</CodeBlock>",
  'export const how = "require(\'./a\')"; // import("./b")',
  '\\[a](a)',
];

test.each(REFERENCES)('finds the references in %j', (page, expected) =>
  expect(upperCaseReferences(page)).toBe(expected),
);

test.each(TEXT_AND_CODE)('leaves %j unchanged', (page) => expect(upperCaseReferences(page)).toBe(page));

test('in any page, the references change and no text or code does', async () => {
  const block = fc.constantFrom(...REFERENCES, ...TEXT_AND_CODE.map((text) => [text, text]));
  const head = fc.constantFrom('', '---\ntitle: "[a](a)"\n---\n\n', '---\nid: a\n---\n');
  const joinBlocks = (blocks, side) => blocks.map((pair) => pair[side]).join('\n\n# Next\n\n');
  await fc.assert(
    fc.property(head, fc.uniqueArray(block, { maxLength: 6, selector: ([text]) => text }), (top, blocks) => {
      expect(upperCaseReferences(top + joinBlocks(blocks, 0))).toBe(top + joinBlocks(blocks, 1));
    }),
    { seed: 19, numRuns: 150 },
  );
});

test.each(["import type { A } from './a';", "import { type A } from './a';", 'require(`./${name}.png`)'])(
  'the script %j has no static runtime import',
  (code) => expect(listImports(code)).toEqual([]),
);

test.each([
  ['A', ['A']],
  ['A, { b as C, d, }', ['A', 'C', 'd']],
  ['* as All', ['All']],
])('%s binds %j', (clause, names) =>
  expect(listImports(`import ${clause} from 'a'`)[0].locals).toEqual(names),
);
