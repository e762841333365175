import path from 'node:path';
import { ROOT, copyIfExists } from '../files.mts';
import type { Tool } from '../types.mts';

export const refbook: Tool = {
  label: 'Refbook',
  outputDirectory: 'public',
  variants: ['plain', 'components', 'realistic'],
  writeSite(directory, example) {
    for (const name of ['content', 'openapi', 'src', 'static'])
      copyIfExists(path.join(example.directory, name), path.join(directory, name));
  },
  createCommand: (...args) => [process.execPath, path.join(ROOT, 'bin', 'refbook.js'), ...args],
  // Prints the duration of each stage.
  buildArguments: ['--verbose'],
  createDevelopCommand: (port) => refbook.createCommand('develop', '--port', String(port)),
  getSourceFile: (doc) => doc.file,
  getDocPath: (doc) => doc.path,
  getOperationPath: (operation) => operation.pagePath,
};
