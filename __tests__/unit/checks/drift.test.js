import { checkExamples } from '../../../src/checks/examples';
import { createDiskFiles } from '../../../src/support/site-files';
import { ROOT } from '../../support/sites';
import { loadSpecs } from '../../support/specs';

const files = createDiskFiles(ROOT);

const listBlocks = (file, text) =>
  [...text.matchAll(/^ *```(\w+)(.*)\n([^]*?)\n *```/gm)].map(({ 1: language, 2: meta, 3: code, index }) => {
    return { file, line: text.slice(0, index).split('\n').length, language, meta, code };
  });

const blocks = files
  .list('content')
  .filter((file) => /\.mdx?$/.test(file))
  .flatMap((file) => listBlocks(file, files.text(file)));

let api;
beforeAll(async () => ({ api } = await loadSpecs({}, {}, { files })));

test("the example site's examples match its spec", () => {
  const { problems, operations } = checkExamples(blocks, [api], 'error');
  expect(problems).toEqual([]);
  expect(operations.length).toBeGreaterThan(100);
});

test('removing any operation fails each block that used it, unless another operation now takes the call', () => {
  const unnoticed = blocks.flatMap((block) => {
    const used = checkExamples([block], [api], 'error').operations;
    const isUnnoticed = (key) => {
      const without = { ...api, operations: api.operations.filter((operation) => operation.key !== key) };
      const { problems, operations } = checkExamples([block], [without], 'error');
      // Without /sites/global/opensearch/indices, that URL is a valid call to /sites/{siteId}/opensearch/indices.
      return problems.length === 0 && operations.every((other) => used.includes(other));
    };
    return used.filter(isUnnoticed).map((key) => `${block.file}:${block.line} ${key}`);
  });
  expect(unnoticed).toEqual([]);
});

test('renaming a field fails each line that used it', () => {
  const renamed = JSON.parse(JSON.stringify(api).replaceAll('"values"', '"entries"'));
  const used = blocks
    .filter((block) => checkExamples([block], [api], 'error').operations.length > 0)
    .flatMap(({ file, line, code }) =>
      code
        .split('\n')
        .flatMap((text, index) => (/"values\\?":/.test(text) ? [`${file}:${line + 1 + index}`] : [])),
    );
  const reported = checkExamples(blocks, [renamed], 'error').problems.map(
    ({ file, line }) => `${file}:${line}`,
  );
  expect(used.length).toBeGreaterThan(10);
  expect(reported).toEqual(expect.arrayContaining(used));
});
