// Sends each open tab the state of its page.
import type { ServerResponse } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import type { PageUpdate } from '../../site/shared/site-updates';
import { toPagePath } from '../../content/paths';
import { normalizeProblems, type Problem } from '../../support/problem';
import { loadPage, renderDocument, type RendererContext } from './page-renderer';
import { openEventStream } from './responses';
import type { SiteState } from './site-state';

interface Tab {
  path: string;
  /** The version of the tab's document. */
  version: string;
  send(update: PageUpdate): void;
  /** Counts the updates that were started, so that a slow one is dropped after a later one has started. */
  updateCount: number;
}

export interface PageUpdates {
  subscribe(response: ServerResponse, tab: Pick<Tab, 'path' | 'version'>): void;
  /** Resolves when each tab has its update, or after a timeout, since bundling must not delay the site's next load. */
  broadcast(): Promise<void>;
}

const BROADCAST_TIMEOUT_MS = 200;

export function createPageUpdates(
  state: SiteState,
  context: RendererContext,
  reportProblems: (path: string, problems: Problem[]) => void,
): PageUpdates {
  const tabs = new Set<Tab>();

  async function createUpdate({ path, version }: Tab): Promise<PageUpdate> {
    const movedTo = state.moves[toPagePath(path)];
    if (movedTo) return { problems: [], movedTo };
    const loaded = await loadPage(path, await state.getSiteForPage(path), context);
    // A tab reloads for a new version, and should keep its last good page if the new one throws.
    const { problems } = loaded.version === version ? loaded : await renderDocument(loaded, context);
    reportProblems(path, problems);
    return {
      problems: normalizeProblems([...problems, ...(state.complete?.problems ?? [])]),
      page: problems.length ? undefined : { version: loaded.version, data: loaded.data },
    };
  }

  async function sendUpdate(tab: Tab): Promise<void> {
    const updateIndex = ++tab.updateCount;
    try {
      const update = await createUpdate(tab);
      if (updateIndex === tab.updateCount && tabs.has(tab)) tab.send(update);
    } catch (error) {
      console.error(error);
    }
  }

  return {
    subscribe(response, { path, version }) {
      const tab = { path, version, send: openEventStream(response), updateCount: 0 };
      tabs.add(tab);
      response.on('close', () => tabs.delete(tab));
      void sendUpdate(tab);
    },
    async broadcast() {
      await Promise.race([Promise.all([...tabs].map(sendUpdate)), setTimeout(BROADCAST_TIMEOUT_MS)]);
    },
  };
}
