import { useLayoutEffect, useRef, type RefObject } from 'react';

const ACTIVE = '[aria-current=page]';

/**
 * Preserves the sidebar's scroll position. It scrolls only to reveal a new page's link, and to keep that link in
 * position when the full list adds rows above it.
 */
export function useScrollAnchor(activePath: string, isFullList: boolean): RefObject<HTMLElement | null> {
  const scroller = useRef<HTMLElement>(null);
  const previous = useRef<{ activePath: string; offset: number }>(undefined);
  useLayoutEffect(() => {
    const list = scroller.current;
    const links = [...(list?.querySelectorAll<HTMLElement>(ACTIVE) ?? [])];
    if (!list || !links[0]) return;
    const offset = links[0].offsetTop;
    const isVisible = ({ offsetTop, offsetHeight }: HTMLElement): boolean =>
      offsetTop + offsetHeight > list.scrollTop && offsetTop < list.scrollTop + list.clientHeight;
    const revealLink = (): void => {
      const [link] = links as [HTMLElement];
      if (!link.isConnected) return;
      if (!links.some(isVisible)) list.scrollTop = link.offsetTop - list.clientHeight / 2;
      previous.current = { activePath, offset: link.offsetTop };
    };
    if (previous.current?.activePath === activePath) list.scrollTop += offset - previous.current.offset;
    else {
      revealLink();
      // A category that is still expanding is too short to scroll to the link.
      requestAnimationFrame(() => {
        const opening = list.getAnimations({ subtree: true }).map(({ finished }) => finished);
        if (opening.length > 0) void Promise.allSettled(opening).then(revealLink);
      });
    }
    previous.current = { activePath, offset };
  }, [activePath, isFullList]);
  return scroller;
}
