/** The positions that a site's `content/slots` file can fill. Each is on every kind of page. */
export const SLOT_NAMES = ['NavbarEnd', 'PageTop', 'PageBottom', 'FooterTop'] as const;

export type SlotName = (typeof SLOT_NAMES)[number];
