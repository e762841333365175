import { useEffect, useState } from 'react';

/** Near the top, hiding the bar would only leave a gap. */
const TOP_PX = 120;

export function useHiddenOnScroll(isEnabled: boolean): boolean {
  const [isHidden, setHidden] = useState(false);
  useEffect(() => {
    if (!isEnabled) return;
    let previousY = scrollY;
    const handleScroll = (): void => {
      if (scrollY !== previousY) setHidden(scrollY > previousY && scrollY > TOP_PX);
      previousY = scrollY;
    };
    addEventListener('scroll', handleScroll, { passive: true });
    return () => removeEventListener('scroll', handleScroll);
  }, [isEnabled]);
  return isHidden;
}
