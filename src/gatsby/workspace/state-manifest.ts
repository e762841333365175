import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listEntries } from '../../output/write-files';
import { WORK_DIRECTORY } from '../../site/work-directory';
import { computeDigest } from '../../support/digest';

/** What Gatsby and our hooks leave in a project for the next run. They trust it, and crash on a truncated file. */
export const STATE_DIRECTORIES = ['.cache', 'public', WORK_DIRECTORY];

export const STATE_MANIFEST = 'state-manifest';

/** Dates are in whole seconds, as that is what archives keep. */
function computeFingerprint(project: string): string {
  const files = STATE_DIRECTORIES.flatMap((directory) =>
    listEntries(join(project, directory)).flatMap(([path, entry]) =>
      entry.isFile() ? directory + path : [],
    ),
  );
  const fileStats = files.sort().map((file) => {
    const { size, mtimeMs } = statSync(join(project, file));
    return [file, size, Math.floor(mtimeMs / 1000)];
  });
  return computeDigest([readFileSync(join(project, 'package.json'), 'utf8'), fileStats]);
}

/** Records that a run has exited normally, and what it left. */
export const writeStateManifest = (project: string): void =>
  writeFileSync(join(project, STATE_MANIFEST), computeFingerprint(project));

/** Discards the state unless it is exactly as the last normal exit left it. */
export function discardInvalidState(project: string): void {
  const manifestPath = join(project, STATE_MANIFEST);
  const isValid =
    existsSync(manifestPath) && readFileSync(manifestPath, 'utf8') === computeFingerprint(project);
  rmSync(manifestPath, { force: true });
  if (!isValid)
    for (const directory of STATE_DIRECTORIES)
      rmSync(join(project, directory), { recursive: true, force: true });
}
