import { getGatsbyRuntime } from './page-loader';

export function isSlowConnection(): boolean {
  const { connection } = navigator as { connection?: { effectiveType?: string; saveData?: boolean } };
  return Boolean(connection?.saveData || connection?.effectiveType?.includes('2g'));
}

/** Gatsby's prefetch queue skips slow connections, but its prefetch on hover does not, and caches a failure. */
export function disablePrefetchOnSlowNetwork(): void {
  const loader = getGatsbyRuntime().___loader;
  const { hovering } = loader;
  loader.hovering = (path) => isSlowConnection() || !navigator.onLine || hovering(path);
}

export function prefetchPage(link: HTMLAnchorElement): void {
  getGatsbyRuntime().___loader.hovering(link.pathname);
}

let observer: IntersectionObserver | undefined;

/** Queues an idle-time prefetch once `link` has entered the viewport. */
export function prefetchWhenVisible(link: HTMLAnchorElement | null): void {
  observer ??= new IntersectionObserver((entries) => {
    for (const { isIntersecting, target } of entries) {
      if (!isIntersecting) continue;
      observer?.unobserve(target);
      getGatsbyRuntime().___loader.enqueue((target as HTMLAnchorElement).pathname);
    }
  });
  if (link) observer.observe(link);
}
