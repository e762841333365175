// What the theme adds to Gatsby's own development server, which runs webpack.
import type { Express } from 'express';
import type { MarkdownPage } from '../../content/types';
import { UPDATES_PATH, type SiteUpdate } from '../../site/shared/site-updates';
import type { Site } from '../../site/types';
import { getPageFields } from '../schema/docs';
import { getSession } from '../session';
import { onModulesCompiled } from '../bundler/webpack/compiled-modules';
import { getSiteRoot, type ThemeOptions } from '../workspace/environment';
import type { SiteSubscriber } from './live-site';
import { trackMoves } from './moved-pages';
import { openEventStream, serveSiteFile } from './responses';

function serializePages(pages: MarkdownPage[], site: Site): Map<string, string> {
  return new Map(
    pages.map((page) => {
      const { title, heading, hideTitle, body, toc } = getPageFields(page, site);
      return [page.key, JSON.stringify({ title, heading, hideTitle, body, toc })];
    }),
  );
}

/** Returns the subscriber that feeds the stream. */
function serveUpdates(app: Express): SiteSubscriber {
  const senders = new Set<(update: SiteUpdate) => void>();
  const update: SiteUpdate = { problems: [], edits: {}, modules: [], moves: {} };
  const broadcast = (): void => senders.forEach((send) => send(update));
  const getMoves = trackMoves();
  let previousPages: Map<string, string> | undefined;

  app.get(UPDATES_PATH, (_request, response) => {
    const send = openEventStream(response);
    senders.add(send);
    response.on('close', () => senders.delete(send));
    send(update);
  });
  onModulesCompiled((modules) => {
    update.modules = modules;
    broadcast();
  });
  return {
    onPreview(pages, site) {
      for (const [key, json] of serializePages(pages, site)) {
        update.edits[key] = JSON.parse(json) as object;
        previousPages?.set(key, json);
      }
      broadcast();
    },
    onLoad(site) {
      const allPages = [...site.routes.values()].flatMap(({ page }) => page ?? []);
      const pages = serializePages(allPages, site);
      for (const [key, json] of pages) {
        if (previousPages && previousPages.get(key) !== json) update.edits[key] = JSON.parse(json) as object;
      }
      previousPages = pages;
      update.moves = getMoves(site.routes);
      update.problems = site.problems;
      broadcast();
    },
  };
}

/** Serves the files that a build would write, and sends edits and problems to the browser. */
export async function serveSiteFiles({ app }: { app: Express }, options: ThemeOptions): Promise<void> {
  const session = getSession(getSiteRoot(options));
  const subscriber = serveUpdates(app);
  app.use((request, response, next) => {
    session
      .site()
      .then((site) => serveSiteFile(site, request.url, response))
      .then((isServed) => isServed || next(), next);
  });
  await session.subscribe(subscriber);
}
