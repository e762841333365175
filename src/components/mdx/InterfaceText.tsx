import { useText } from '../../browser/layout-data';

/** Translates interface text that the build puts in a page's tree. */
export function InterfaceText({ children }: { children: string }): string {
  return useText()(children);
}
