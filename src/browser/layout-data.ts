import { createContext, useContext } from 'react';
import { type Translate, createTranslator } from '../support/shared/translator';
import type { Fallback } from '../content/types';
import type { Frame } from '../site/types';

export const LayoutDataContext = createContext<Frame | undefined>(undefined);

export function useFrame(): Frame {
  const layoutData = useContext(LayoutDataContext);
  if (!layoutData) throw new Error("Refbook's components work only inside one of its pages.");
  return layoutData;
}

export type { Translate };

export function useText(): Translate {
  return createTranslator(useContext(LayoutDataContext)?.locale.text ?? {});
}

/** `lang` and `dir` for a `part` of the page that has no translation. */
export const useFallback = (part: 'text' | 'prose'): Fallback | undefined =>
  useContext(LayoutDataContext)?.fallback?.[part];
