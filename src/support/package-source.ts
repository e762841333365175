import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

function findSourceDirectory(directory: string): string {
  if (existsSync(join(directory, 'src', 'templates'))) return join(directory, 'src');
  if (dirname(directory) === directory)
    throw new Error("Refbook's src directory is missing. Install the package again.");
  return findSourceDirectory(dirname(directory));
}

/** Our own `src`: TypeScript in the checkout, JavaScript in `dist`. So name its modules without an extension. */
export const PACKAGE_SOURCE = findSourceDirectory(__dirname);

/** Whether this is the package in `dist`, and not the checkout's sources. Nothing else distinguishes the two. */
export const IS_COMPILED = existsSync(join(PACKAGE_SOURCE, 'index.js'));

/** The checkout or the installed package: the directory that holds `dist`. */
export const PACKAGE_DIRECTORY = join(PACKAGE_SOURCE, IS_COMPILED ? '../..' : '..');
