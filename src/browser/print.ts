/** Opens closed <details> elements while the page is printed. */
export function openSectionsInPrint(): void {
  let openedSections: HTMLDetailsElement[] = [];
  addEventListener('beforeprint', () => {
    openedSections = [...document.querySelectorAll<HTMLDetailsElement>('main details:not([open])')];
    for (const section of openedSections) section.open = true;
  });
  addEventListener('afterprint', () => openedSections.forEach((section) => (section.open = false)));
}
