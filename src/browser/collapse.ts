/** In milliseconds. It is sublinear in `height`, so that a long list opens quickly. */
export function getCollapseDuration(height: number, reducedMotion: boolean): number {
  const rowCount = height / 36;
  return reducedMotion ? 1 : Math.round(10 * (4 + 15 * rowCount ** 0.25 + rowCount / 5));
}

export function animateCollapse(element: HTMLElement, isOpen: boolean): Animation {
  const height = element.scrollHeight;
  const duration = getCollapseDuration(height, matchMedia('(prefers-reduced-motion: reduce)').matches);
  const heights = isOpen ? ['0px', `${height}px`] : [`${height}px`, '0px'];
  return element.animate(
    { height: heights, overflow: ['clip', 'clip'] },
    { duration, easing: 'ease-in-out', fill: isOpen ? 'none' : 'forwards' },
  );
}
