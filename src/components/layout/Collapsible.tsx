import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { animateCollapse } from '../../browser/collapse';

/** Mounts `children` only while it is open or closing. */
export function Collapsible({ open, children }: { open: boolean; children: ReactNode }): ReactElement | null {
  const element = useRef<HTMLDivElement>(null);
  const wasOpen = useRef(open);
  const [isPresent, setPresent] = useState(open);
  useLayoutEffect(() => {
    if (wasOpen.current === open || !element.current) return;
    wasOpen.current = open;
    setPresent(true);
    const animation = animateCollapse(element.current, open);
    animation.onfinish = () => setPresent(open);
    return () => animation.cancel();
  }, [open]);
  return open || isPresent ? <div ref={element}>{children}</div> : null;
}
