import { copyFileSync, lstatSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isMarkdownFile } from '../../markdown/file-kinds';
import { InputError, type Problem } from '../../support/problem';
import type { SiteContent } from '../model';
import { validateVersionName } from './name';
import { type DirectoryCopy, planVersion } from './plan';

function writeDirectory(directory: string, { files }: DirectoryCopy): void {
  for (const [name, file] of files) {
    const path = join(directory, name);
    mkdirSync(dirname(path), { recursive: true });
    if ('content' in file) writeFileSync(path, file.content);
    else copyFileSync(file.copyOf, path);
  }
}

/** Everything is written aside and then renamed into place, so a failure leaves no part of a version. */
function writeAll(root: string, copies: DirectoryCopy[]): void {
  const staging = mkdtempSync(join(root, 'content', '.freezing-'));
  const created: string[] = [];
  try {
    copies.forEach((copy, index) => writeDirectory(join(staging, String(index)), copy));
    copies.forEach(({ directory }, index) => {
      const target = join(root, directory);
      const newParent = mkdirSync(dirname(target), { recursive: true });
      if (newParent) created.push(newParent);
      renameSync(join(staging, String(index)), target);
      created.push(target);
    });
  } catch (error) {
    created.forEach((path) => rmSync(path, { recursive: true, force: true }));
    throw error;
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/** Copies the current docs as a version, and gives the new directories. Throws an `InputError` if it does not. */
export function freezeVersion(
  site: SiteContent,
  name: string,
): { directories: string[]; problems: Problem[] } {
  const nameError = validateVersionName(name, site);
  if (nameError) throw new InputError(nameError);
  if (!site.files.list('content/docs').some(isMarkdownFile))
    throw new InputError(
      "There is nothing to freeze: content/docs has no Markdown file. Give the site's directory.",
    );
  const root = site.files.absolute('.');
  try {
    const { copies, problems } = planVersion(site, name);
    const directories = copies.map(({ directory }) => directory);
    const existing = directories.find((directory) =>
      lstatSync(join(root, directory), { throwIfNoEntry: false }),
    );
    if (existing) throw new InputError(`${existing} already exists. Remove it, or choose another name.`);
    writeAll(root, copies);
    return { directories, problems };
  } catch (error) {
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new InputError(`The version was not made, and nothing has changed. ${(error as Error).message}`);
  }
}
