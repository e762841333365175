// The process in which `refbook` runs Gatsby's own command.
import { loadHooks } from '../support/load-hooks';
import { requireFromPackage } from '../support/require-package';
import { getSiteRoot } from './workspace/environment';
import { installBuildLogger } from './patches/build-logger';
import { patchStartup } from './patches/fast-startup';

if (process.argv[2] === 'build') {
  loadHooks<typeof import('.')>().startGuideWorker(getSiteRoot({}));
  if (!process.env.REFBOOK_VERBOSE) installBuildLogger();
  patchStartup();
}
requireFromPackage('gatsby/cli.js');
