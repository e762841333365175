import { createElement, type IntermediateElement } from '../intermediate-tree';

/** Labels may repeat, and values may not. */
export function createTabs(
  groupId: string,
  tabs: [label: string, content: IntermediateElement, value?: string][],
): IntermediateElement {
  const values = tabs.map(([label, , value = label]) => value);
  const items = tabs.map(([label, content], index) => {
    const value = values.indexOf(values[index]!) === index ? values[index] : `${values[index]} ${index + 1}`;
    return createElement('TabItem', content.line, { value, label }, [content]);
  });
  return createElement('Tabs', items[0]?.line ?? 1, { groupId }, items);
}
