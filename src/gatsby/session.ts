import type { LiveSite } from './develop/live-site';

const sessions = new Map<string, Promise<LiveSite>>();

/** The one copy of a site's model in this process, which the theme and its source plugin share. */
export function getSession(root: string): LiveSite {
  const session =
    sessions.get(root) ?? import('./develop/live-site').then(({ openLiveSite }) => openLiveSite(root));
  sessions.set(root, session);
  return {
    site: async () => (await session).site(),
    settled: async () => (await session).settled(),
    stageAdditions: async () => (await session).stageAdditions(),
    getPartialSite: async (fullFile) => (await session).getPartialSite(fullFile),
    subscribe: async (subscriber) => (await session).subscribe(subscriber),
    follow: async (listener) => (await session).follow(listener),
  };
}
