import { useCallback, useReducer } from 'react';
import { fetchFile } from '../../browser/url';
import type { SidebarItem } from '../../content/types';

interface Download {
  items?: SidebarItem[];
  error?: unknown;
  done?: Promise<void>;
}

const downloads = new Map<string, Download>();

function startDownload(url: string): Download {
  const started: Download = {};
  started.done = fetchFile(url)
    .then(async (response) => {
      started.items = (await response.json()) as SidebarItem[];
    })
    .catch((error: unknown) => void (started.error = error));
  downloads.set(url, started);
  return started;
}

/** A page's data has only its branch of the sidebar. The full list is fetched once, when `load` is first called. */
export function useFullSidebar(url: string): Download & { load(): void; retry(): void } {
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const load = useCallback(() => {
    const { items, error, done } = downloads.get(url) ?? startDownload(url);
    if (!items && !error) void done?.then(refresh);
  }, [url]);
  const retry = (): void => {
    downloads.delete(url);
    load();
    refresh();
  };
  return { ...downloads.get(url), load, retry };
}
