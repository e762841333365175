import { toSiteUrl } from '../url';

const POLL_INTERVAL_MS = 500;

async function hasPage(path: string): Promise<boolean> {
  const directory = path === '/' ? '/index' : path;
  const response = await fetch(toSiteUrl(`/page-data${directory}/page-data.json`), { cache: 'no-store' });
  return response.ok;
}

/**
 * Navigates from a removed page to its new path, or to the not-found page if `to` is null. Gatsby applies the
 * change later than the update stream reports it, so this polls. Returns a function that cancels the polling.
 */
export function followPage(from: string, to: string | null): () => void {
  const timer = setInterval(async () => {
    if (to === null ? await hasPage(from) : !(await hasPage(to))) return;
    clearInterval(timer);
    if (to === null || to === from) location.reload();
    else location.replace(toSiteUrl(to) + location.hash);
  }, POLL_INTERVAL_MS);
  return () => clearInterval(timer);
}
