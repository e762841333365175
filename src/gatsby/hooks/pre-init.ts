import type { ParentSpanPluginArgs } from 'gatsby';
import { markBuildStarted, wasInterrupted } from '../workspace/build-marker';
import { isDeveloping, isWorkspace, getSiteRoot, type ThemeOptions } from '../workspace/environment';
import { acquireLock } from '../workspace/lock';
import { restrictWorkersToHtml } from '../patches/html-workers';
import { disableInternalPlugins, invalidateCache } from '../patches/store';
import { installBundler, needsWebpack } from './bundle';
import { precomputeSiteFiles } from './post-build';
import { getSession } from '../session';

/** Reads the site before Gatsby changes anything, so that a build with problems leaves the last output alone. */
export async function prepareBuild(args: ParentSpanPluginArgs, options: ThemeOptions): Promise<void> {
  const { store, reporter, basePath } = args;
  const project = process.cwd();
  // The command has taken the lock for its workspace. Gatsby has read its cache by now, so it is too late to wait.
  try {
    if (!isWorkspace(project)) acquireLock(getSiteRoot(options), isDeveloping() ? 'develop' : 'build');
  } catch (error) {
    reporter.panic((error as Error).message);
  }
  // A workspace has no Gatsby Functions, and Partytown's files would not be published.
  if (isWorkspace(project)) disableInternalPlugins(store, ['functions', 'partytown']);
  const activity = reporter.activityTimer('read guides and specs');
  activity.start();
  const site = await getSession(getSiteRoot(options)).site();
  const { routes, settings } = site;
  activity.end();
  restrictWorkersToHtml(routes.size, () => precomputeSiteFiles(options));
  if (isDeveloping()) return;
  if (settings.baseUrl !== '/' && !basePath) {
    reporter.panic(
      `baseUrl is ${settings.baseUrl}, which Gatsby ignores unless told. Run "gatsby build --prefix-paths", or "refbook build".`,
    );
  }
  if (wasInterrupted(project)) invalidateCache(store);
  markBuildStarted(project);
  if (isWorkspace(project) && !needsWebpack(site)) installBundler(args, site, getSiteRoot(options));
}
