import { useEffect } from 'react';

/** The stylesheets switch to the mobile layout at 996px or less. */
const DESKTOP_QUERY = 'not all and (max-width: 996px)';

export function useOnDesktop(callback: () => void): void {
  useEffect(() => {
    const desktop = matchMedia(DESKTOP_QUERY);
    const handleChange = (): unknown => desktop.matches && callback();
    desktop.addEventListener('change', handleChange);
    return () => desktop.removeEventListener('change', handleChange);
  }, [callback]);
}
