import { basename, dirname, join, resolve } from 'node:path';
import { WORK_DIRECTORY } from '../../site/work-directory';

export interface ThemeOptions {
  /** The site's directory. By default, the Gatsby project's own. */
  root?: string;
  [other: string]: unknown;
}

/** The command names the directory in the environment, because Gatsby publishes a theme's options in its scripts. */
export const getSiteRoot = ({ root }: ThemeOptions): string =>
  resolve(root ?? process.env.REFBOOK_ROOT ?? '.');

/** Whether a Gatsby project is one that the command made, and not the user's own. */
export const isWorkspace = (project: string): boolean => basename(dirname(project)) === WORK_DIRECTORY;

export const isDeveloping = (): boolean => process.env.gatsby_executing_command === 'develop';

/** Where the pages that have code are written for webpack. A build and a running `develop` keep apart. */
export const getStagingDirectory = (root: string): string =>
  join(root, WORK_DIRECTORY, isDeveloping() ? 'develop-modules' : 'build-modules');
