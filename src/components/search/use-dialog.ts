import { useLayoutEffect, useState, type RefObject } from 'react';

/** Makes the page inert while the modal is open, then restores focus to `opener`. */
export function useInertPage(opener: Element | null): void {
  useLayoutEffect(() => {
    const page = document.getElementById('___gatsby');
    page?.setAttribute('inert', '');
    return () => {
      page?.removeAttribute('inert');
      // React restores the focus that it saw before a commit, so this waits for the commit to end.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
    };
  }, [opener]);
}

/**
 * Inserts a portal target under DocSearch's input. Also removes the button attributes of DocSearch's backdrop,
 * which hide the whole dialog from screen readers.
 */
export function useModalSlot(
  root: RefObject<HTMLElement | null>,
  instance: unknown,
): HTMLElement | undefined {
  const [slot, setSlot] = useState<HTMLElement>();
  useLayoutEffect(() => {
    const backdrop = root.current?.querySelector('.DocSearch-Container');
    for (const name of ['role', 'tabindex', 'aria-expanded', 'aria-haspopup', 'aria-labelledby']) {
      backdrop?.removeAttribute(name);
    }
    const element = document.createElement('div');
    root.current?.querySelector('.DocSearch-SearchBar')?.after(element);
    setSlot(element);
    return () => element.remove();
  }, [root, instance]);
  return slot;
}

/** Sets the value of DocSearch's input, whose state is not otherwise accessible. */
export function setInputValue(field: HTMLInputElement, text: string): void {
  // React ignores a value that is set on the element itself.
  Reflect.set(HTMLInputElement.prototype, 'value', text, field);
  field.dispatchEvent(new Event('input', { bubbles: true }));
  field.focus();
}

/** Repeats the query. DocSearch searches only when the text changes. */
export function repeatSearch(field: HTMLInputElement): void {
  const { value } = field;
  for (const text of [`${value} `, value]) setInputValue(field, text);
}
