import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const createdDirectories = [];
afterAll(() =>
  createdDirectories.forEach((directory) => rmSync(directory, { recursive: true, force: true })),
);

export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
}

/** Creates a temporary directory with `files`, which is removed when the test file ends. */
export function createTempDirectory(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'refbook-')));
  createdDirectories.push(root);
  writeFiles(root, files);
  return root;
}
