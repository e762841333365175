// Which site a request is served from: a partial one at first, and the complete one once it has loaded.
import { isGenerated, GENERATED_FILES } from '../../site/urls';
import type { SiteUpdate } from '../../site/shared/site-updates';
import { getPageFields } from '../schema/docs';
import type { LiveSite, SiteSnapshot } from './live-site';
import { trackMoves } from './moved-pages';
import { getNodeStore } from './page-renderer';
import { findRoute } from './pages';

export interface SiteState {
  /** Undefined until it has loaded. */
  readonly complete?: SiteSnapshot;
  /** The new path of each page that was renamed. */
  readonly moves: SiteUpdate['moves'];
  /** Starts to load the complete site, if that has not started. */
  loadComplete(): Promise<SiteSnapshot>;
  /** The earliest available site in which the page at `path` has its whole content. */
  getSiteForPage(path: string): Promise<SiteSnapshot>;
  /** The earliest available site that can generate the file at `path`. */
  getSiteForFile(path: string): Promise<SiteSnapshot>;
  /** A site that has every route. */
  getOutline(): Promise<SiteSnapshot>;
}

/** The kinds of file that a page loads by itself, and that no other page affects. */
const { static: staticFiles, assets, math, vendor, sidebars } = GENERATED_FILES;
const PAGE_RESOURCES = { staticFiles, assets, math, vendor, sidebars };

/** `onChange` is awaited after each preview and each load of the complete site. */
export function createSiteState(session: LiveSite, onChange: () => Promise<void>): SiteState {
  const partialSites = new Set<SiteSnapshot>();
  const getMoves = trackMoves();
  let complete: SiteSnapshot | undefined;
  let moves: SiteUpdate['moves'] = {};
  let subscription: Promise<void> | undefined;

  async function loadComplete(): Promise<SiteSnapshot> {
    const site = await session.site();
    subscription ??= session.subscribe({
      onPreview(pages, previewedSite) {
        for (const page of pages)
          getNodeStore(previewedSite).override(page.key, getPageFields(page, previewedSite));
        return onChange();
      },
      onLoad(loadedSite) {
        complete = loadedSite;
        moves = getMoves(loadedSite.routes);
        partialSites.clear();
        return onChange();
      },
    });
    return site;
  }

  async function getPartialSite(fullFile?: string): Promise<SiteSnapshot> {
    const site = await session.getPartialSite(fullFile).catch(loadComplete);
    if (!complete) partialSites.add(site);
    return site;
  }

  const getOutline = async (): Promise<SiteSnapshot> => complete ?? getPartialSite();

  return {
    get complete() {
      return complete;
    },
    get moves() {
      return moves;
    },
    loadComplete,
    getOutline,
    async getSiteForPage(path) {
      const outline = await getOutline();
      if (complete) return complete;
      const route = findRoute(outline, path);
      // A list of posts shows an excerpt of each.
      if (!route || route.template === 'blog-list') return loadComplete();
      return route.page ? getPartialSite(route.page.file) : outline;
    },
    async getSiteForFile(path) {
      await getOutline();
      return (
        complete ??
        [...partialSites].find((site) => isGenerated(path, site, PAGE_RESOURCES)) ??
        loadComplete()
      );
    },
  };
}
