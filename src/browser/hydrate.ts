import { startTransition, type ReactNode } from 'react';
import { hydrateRoot } from 'react-dom/client';

/** As a transition, React hydrates in slices of a few milliseconds, so a long page never blocks a tap or a scroll. */
export function hydrateInTransition(element: ReactNode, container: Element): void {
  startTransition(() => void hydrateRoot(container, element));
}
