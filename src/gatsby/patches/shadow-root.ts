import type { Configuration } from 'webpack';

/** Shadows are in the site's directory. Seen through a link from the workspace, one that imports its original gets itself. */
export function setShadowRoot(root: string, config: Configuration): void {
  for (const plugin of config.resolve?.plugins ?? [])
    if (plugin && typeof plugin === 'object' && 'projectRoot' in plugin) plugin.projectRoot = root;
}
