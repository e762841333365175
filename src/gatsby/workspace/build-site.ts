import { join } from 'node:path';
import { publishSite } from '../../output/publish';
import { listEntries } from '../../output/write-files';
import { WORK_DIRECTORY } from '../../site/work-directory';
import { wasInterrupted } from './build-marker';
import { waitForBuildLock } from './lock';
import { createWorkspace } from './project';
import { runGatsby } from './run-gatsby';
import { writeStateManifest, discardInvalidState } from './state-manifest';

/** Gatsby's internal files, which name paths on this machine and are of no use to a host. */
const INTERNAL_FILE = /^\/(webpack\.stats\.json|chunk-map\.json|_gatsby\/|~partytown\/)/;

/** Builds in the workspace, and writes to `public` only if that succeeds. Otherwise it resolves to undefined. */
export async function buildSite(
  root: string,
  { isVerbose = false } = {},
): Promise<{ pageCount: number } | undefined> {
  const lock = await waitForBuildLock(root);
  const project = createWorkspace(root, 'build');
  discardInvalidState(project);
  const outcome = await runGatsby(project, ['build', '--prefix-paths'], lock, { isVerbose });
  // Problems in the content stop a build before it has changed anything, and should not cost the cache.
  if (outcome !== 'stopped' && !wasInterrupted(project)) writeStateManifest(project);
  if (outcome !== 'done') return undefined;
  const built = join(project, 'public');
  const paths = listEntries(built).flatMap(([path, entry]) =>
    entry.isFile() && !INTERNAL_FILE.test(path) ? path : [],
  );
  await publishSite({
    buildDirectory: built,
    paths,
    liveDirectory: join(root, 'public'),
    workDirectory: join(root, WORK_DIRECTORY),
  });
  return { pageCount: paths.filter((path) => path.endsWith('/page-data.json')).length };
}
