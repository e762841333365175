import { useEffect, useState } from 'react';
import type { Heading } from '../../markdown/types';

/** A heading becomes active a little below the navbar, where an anchor link scrolls it to. */
const READING_LINE_PX = 120;

function findActiveHeading(headings: Heading[]): string | undefined {
  // The last sections may be too short to scroll up to the line.
  const isAtEnd = scrollY > 0 && scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const line = isAtEnd ? innerHeight : READING_LINE_PX;
  let active = headings[0]?.id;
  for (const { id } of headings) {
    const box = document.getElementById(id)?.getBoundingClientRect();
    // A heading in a closed tab has no height.
    if (!box?.height || box.top > line) continue;
    active = id;
    if (isAtEnd && box.top > 0 && location.hash === `#${encodeURI(id)}`) break;
  }
  return active;
}

export function useActiveHeading(headings: Heading[]): string | undefined {
  const [active, setActive] = useState<string>();
  useEffect(() => {
    const updateActiveHeading = (): void => setActive(findActiveHeading(headings));
    const events = ['scroll', 'resize', 'hashchange'];
    updateActiveHeading();
    events.forEach((event) => addEventListener(event, updateActiveHeading, { passive: true }));
    return () => events.forEach((event) => removeEventListener(event, updateActiveHeading));
  }, [headings]);
  return active;
}
