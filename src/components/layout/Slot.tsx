import { createContext, useContext, type ComponentType, type ReactElement, type ReactNode } from 'react';
import type { SlotName } from '../../site/shared/slots';

export type Slots = Partial<Record<SlotName, ComponentType>>;

export const SlotsContext = createContext<Slots[]>([]);

export function Slot({ name }: { name: SlotName }): ReactElement {
  const components = useContext(SlotsContext).map((slots) => slots[name]);
  return <>{components.map((Component, index) => Component && <Component key={index} />)}</>;
}

/** Wraps a page's content in the `PageTop` and `PageBottom` slots. */
export function WithSlots({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Slot name="PageTop" />
      {children}
      <Slot name="PageBottom" />
    </>
  );
}
