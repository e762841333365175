import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { OUTPUT_SOURCES } from '../../src/output/sources';
import { GENERATED_FILES } from '../../src/site/urls';
import { ROOT } from '../support/sites';

const files = new Set(
  ['src', 'plugins']
    .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((name) => `${top}/${name}`))
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.tsx?$/.test(file)),
);

/** Every import of one of our files by another, types included. */
const imports = [...files].flatMap((file) =>
  [...readFileSync(join(ROOT, file), 'utf8').matchAll(/(?:from |import[ (])'(\.[^']*)'/g)].flatMap(([, to]) =>
    ['.ts', '.tsx', '/index.ts']
      .map((ending) => posix.join(posix.dirname(file), to) + ending)
      .filter((target) => files.has(target))
      .map((target) => [file, target]),
  ),
);

function findCycles(edges) {
  const next = new Map();
  for (const [from, to] of edges) next.set(from, (next.get(from) ?? new Set()).add(to));
  const cycles = [];
  const done = new Set();
  const visit = (node, ancestors) => {
    if (ancestors.includes(node))
      return cycles.push([...ancestors.slice(ancestors.indexOf(node)), node].join(' -> '));
    if (done.has(node)) return;
    next.get(node)?.forEach((other) => visit(other, [...ancestors, node]));
    done.add(node);
  };
  for (const node of next.keys()) visit(node, []);
  return cycles;
}

/** An import as one between the two sibling directories where the paths part. */
function toDirectoryEdges(edge) {
  const [from, to] = edge.map((file) => file.split('/').slice(0, -1));
  const divergenceIndex = Math.max(
    1,
    from.findIndex((step, n) => step !== to[n]),
  );
  const directories = [from, to].map((steps) => steps.slice(0, divergenceIndex + 1).join('/'));
  return from[divergenceIndex] && to[divergenceIndex] && !to.join('/').startsWith(from.join('/'))
    ? [directories]
    : [];
}

test('a cycle is found', () => {
  const edges = [
    ['src/a/x/1.ts', 'src/a/y/2.ts'],
    ['src/a/y/3.ts', 'src/a/x/z/4.ts'],
  ];
  expect(findCycles(edges)).toEqual([]);
  expect(findCycles(edges.flatMap(toDirectoryEdges))).toEqual(['src/a/x -> src/a/y -> src/a/x']);
  expect(imports.length).toBeGreaterThan(files.size);
});

test('no files import each other in a cycle', () => {
  expect(findCycles(imports)).toEqual([]);
});

test('no directories import each other in a cycle, at any depth', () => {
  expect(findCycles(imports.flatMap(toDirectoryEdges))).toEqual([]);
});

test('links are checked against every kind of file that is written', () => {
  expect(new Set(OUTPUT_SOURCES.map(({ serves }) => serves))).toEqual(
    new Set(Object.values(GENERATED_FILES)),
  );
});

test('ESLint rejects every form of an import from above or beside', () => {
  const code = [
    "import { a } from '../site/types';",
    "import type { B } from '../cli/main';",
    "export * from '../gatsby/hooks';",
    "export const c: B = [a, import('../verify')];",
    "export type D = import('../mcp/server').D;",
  ].join('\n');
  const args = [
    'node_modules/eslint/bin/eslint.js',
    '-f',
    'json',
    '--stdin',
    '--stdin-filename',
    'src/importers/x.ts',
  ];
  const { stdout } = spawnSync(process.execPath, args, { cwd: ROOT, input: code, encoding: 'utf8' });
  const rejected = JSON.parse(stdout)[0].messages.filter(({ ruleId }) => ruleId === 'refbook/layers');
  expect(rejected.map(({ line }) => line)).toEqual([2, 3, 4, 5]);
}, 60_000);
