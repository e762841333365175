import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../support/problem';
import { exchangeDirectories } from '../../support/system-calls';
import { classifyExtraFiles, classifyLiveFiles } from './live-files';
import { createManifest, readManifest, writeManifest } from './manifest';
import {
  copyUserEntries,
  getStagingDirectory,
  isDisplacedDirectory,
  listStagingDirectories,
  rejectConflicts,
  stageFiles,
} from './staging';
import { INCOMING_DIRECTORY, updateInPlace } from './update-in-place';

export interface Publication {
  /** The directory that was built, and the paths in it to publish. */
  buildDirectory: string;
  paths: string[];
  /** The directory that a web server reads. */
  liveDirectory: string;
  /** The site's cache directory. */
  workDirectory: string;
}

const removeDirectory = (directory: string): void => fs.rmSync(directory, { recursive: true, force: true });

async function restoreName(displacedDirectory: string, liveDirectory: string): Promise<void> {
  if (!(await exchangeDirectories(displacedDirectory, liveDirectory)))
    throw new InputError(
      `${displacedDirectory} could not be renamed back to ${liveDirectory}. Do not delete it. Build again.`,
    );
}

/** Finishes a publication that was killed between its two exchanges, which left the staged site under the live name. */
async function recoverDisplacedDirectory(displacedDirectory: string, liveDirectory: string): Promise<void> {
  if (!fs.existsSync(liveDirectory)) return fs.renameSync(displacedDirectory, liveDirectory);
  removeDirectory(join(displacedDirectory, INCOMING_DIRECTORY));
  const staged = classifyExtraFiles(liveDirectory, [], readManifest(liveDirectory) ?? new Set());
  const paths = staged.stalePaths;
  const oldManifest = readManifest(displacedDirectory) ?? new Set<string>();
  const { stalePaths } = classifyExtraFiles(displacedDirectory, paths, oldManifest);
  updateInPlace(displacedDirectory, liveDirectory, paths, stalePaths);
  copyUserEntries(staged.userEntries, liveDirectory, displacedDirectory);
  await restoreName(displacedDirectory, liveDirectory);
}

/**
 * The staged site takes the live name while the live directory is updated, and then that gets its name back: a
 * container that mounts the directory, or a server that was started in it, follows the inode and not the name.
 */
async function replaceSite(
  liveDirectory: string,
  stagingDirectory: string,
  { paths, workDirectory }: Publication,
): Promise<void> {
  removeDirectory(join(liveDirectory, INCOMING_DIRECTORY));
  const { stalePaths, userEntries } = classifyLiveFiles(liveDirectory, workDirectory, paths);
  rejectConflicts(userEntries, liveDirectory, paths);
  copyUserEntries(userEntries, liveDirectory, stagingDirectory);
  fs.chmodSync(stagingDirectory, fs.statSync(liveDirectory).mode);
  // If the process is killed from here on, the next build must recognize the files of both sites.
  writeManifest(liveDirectory, createManifest([...paths, ...stalePaths]));
  if (!(await exchangeDirectories(stagingDirectory, liveDirectory)))
    return updateInPlace(liveDirectory, stagingDirectory, paths, stalePaths);
  try {
    updateInPlace(stagingDirectory, liveDirectory, paths, stalePaths);
  } finally {
    await restoreName(stagingDirectory, liveDirectory);
  }
}

/** Publishes a built site. Whatever fails, and whenever this is killed, `liveDirectory` holds the old site or the new. */
export async function publishSite(publication: Publication): Promise<void> {
  const { buildDirectory, paths, liveDirectory: livePath, workDirectory } = publication;
  const liveDirectory = fs.existsSync(livePath) ? fs.realpathSync(livePath) : livePath;
  for (const directory of listStagingDirectories(liveDirectory, workDirectory)) {
    if (isDisplacedDirectory(directory)) await recoverDisplacedDirectory(directory, liveDirectory);
    removeDirectory(directory);
  }
  const stagingDirectory = getStagingDirectory(liveDirectory, workDirectory);
  try {
    stageFiles({ buildDirectory, liveDirectory, paths }, stagingDirectory);
    if (fs.existsSync(liveDirectory)) await replaceSite(liveDirectory, stagingDirectory, publication);
    else fs.renameSync(stagingDirectory, liveDirectory);
  } finally {
    if (!isDisplacedDirectory(stagingDirectory)) removeDirectory(stagingDirectory);
  }
  writeManifest(workDirectory, createManifest(paths));
}
