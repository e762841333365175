import type { KeyboardEvent } from 'react';

/** For a `tablist`: the arrow keys, Home and End focus another of its tabs and select it. */
export function handleTabListKeyDown(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.children] as HTMLElement[];
  const index = tabs.findIndex((tab) => tab.contains(event.target as Node));
  const step = document.dir === 'rtl' ? -1 : 1;
  const nextIndex = { ArrowRight: index + step, ArrowLeft: index - step, Home: 0, End: -1 }[event.key];
  if (nextIndex === undefined) return;
  event.preventDefault();
  const tab = tabs.at(nextIndex % tabs.length);
  tab?.focus();
  tab?.click();
}
