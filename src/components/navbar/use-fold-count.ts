import { useLayoutEffect, useState, type RefObject } from 'react';

/** How many items must fold into a menu, up to `maxCount`, for `row` not to overflow. It settles before each paint. */
export function useFoldCount(row: RefObject<HTMLElement | null>, maxCount: number): number {
  // An object, so that a reset renders and measures again even if the count is already 0.
  const [state, setState] = useState({ count: 0 });
  useLayoutEffect(() => {
    const element = row.current!;
    const observer = new ResizeObserver(() => setState({ count: 0 }));
    for (const target of [element, ...element.children]) observer.observe(target);
    element.dataset.measured = '';
    return () => observer.disconnect();
  }, [row]);
  useLayoutEffect(() => {
    const { scrollWidth, clientWidth } = row.current!;
    if (scrollWidth > clientWidth && state.count < maxCount) setState({ count: state.count + 1 });
  }, [row, state, maxCount]);
  return state.count;
}
