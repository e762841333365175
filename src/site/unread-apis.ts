import type { SiteContent } from '../content/model';
import { listParentPaths } from '../support/shared/url';
import type { LinkTargets } from '../markdown/types';

/** Whether a path is, or is below, one of an API whose spec could not be read whole. */
export const isInUnreadApi = ({ unreadApis }: SiteContent, path: string): boolean =>
  [path, ...listParentPaths(path)].some((directory) => unreadApis.includes(directory));

/** Until a spec can be read, nothing can be said to be missing from it. Whatever names a part of it passes. */
export function allowUnreadApiLinks(site: SiteContent, targets: LinkTargets): LinkTargets {
  const [path] = site.unreadApis;
  if (path === undefined) return targets;
  const orStub = <T>(found: T | Error | undefined, stub: T): T =>
    !found || found instanceof Error ? stub : found;
  return {
    ...targets,
    page: (to) => targets.page(to) ?? (isInUnreadApi(site, to) ? { path: to } : undefined),
    operation: (name) => orStub(targets.operation(name), { key: name, path, title: name }),
    embed: async (...asked) => orStub(await targets.embed(...asked), { tree: [], operations: [] }),
  };
}
