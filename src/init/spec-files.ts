import { dirname, resolve } from 'node:path';
import { unescape } from 'node:querystring';
import { isFile } from '../support/site-files';
import { isInside, toRelativeName, readText } from './file-system';
import type { NewFiles } from './new-files';

const FILE_REF = /\$ref["']?\s*:\s*(?:[>|]-?\s+)?(?:"([^"#]+)|'([^'#]+)|([^\s"'#,}]+))/g;

/** Finds `spec` and every file that its references lead to, with their nearest common directory. */
export function findSpecFiles(spec: string): { directory: string; paths: string[] } {
  const paths = new Set([spec]);
  let directory = dirname(spec);
  for (const path of paths) {
    while (!isInside(directory, path) && directory !== dirname(directory)) directory = dirname(directory);
    for (const [, ...forms] of readText(path).matchAll(FILE_REF)) {
      const target = resolve(dirname(path), unescape(forms.join('')));
      if (isFile(target)) paths.add(target);
    }
  }
  return { directory, paths: [...paths] };
}

/** Adds a spec's files to `targetDirectory`, in the same layout, and returns the spec's new name. */
export function copySpec(spec: string, targetDirectory: string, files: NewFiles): string {
  const { directory, paths } = findSpecFiles(spec);
  for (const path of paths)
    files.set(`${targetDirectory}/${toRelativeName(directory, path)}`, { copyOf: path });
  return `${targetDirectory}/${toRelativeName(directory, spec)}`;
}
