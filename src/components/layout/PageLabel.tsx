import type { ReactElement } from 'react';
import type { PageLink } from '../../content/types';

/** A page's label, with `lang` and `dir` if it is not translated. */
export function PageLabel({ label, fallback }: Pick<PageLink, 'label' | 'fallback'>): ReactElement {
  return fallback ? <span {...fallback}>{label}</span> : <>{label}</>;
}
