import { join, sep } from 'node:path';
import type { Compilation, Compiler, NormalModule } from 'webpack';

/**
 * Gatsby knows the site's components by way of the workspace's link to `src`, and webpack by their real paths.
 * While Gatsby's StaticQueryMapper pairs the two their paths must be equal, or no page would get its static queries.
 */
export const createLinkedQueriesPlugin =
  (root: string, project: string) =>
  (compiler: Compiler): void => {
    const [real, linked] = [join(root, 'src', sep), join(project, 'src', sep)];
    const replacePathPrefix = (from: string, to: string) => (compilation: Compilation) => {
      for (const module of compilation.modules as Set<NormalModule>)
        if (module.resource?.startsWith(from)) module.resource = to + module.resource.slice(from.length);
    };
    compiler.hooks.finishMake.tap({ name: 'refbook', stage: -1 }, replacePathPrefix(real, linked));
    compiler.hooks.finishMake.tap({ name: 'refbook', stage: 1 }, replacePathPrefix(linked, real));
  };
