import { listBuiltIns } from '../built-ins/table';

/** Components that exist in the browser, so that a page's own code can use them too. */
export const RUNTIME_COMPONENTS = listBuiltIns(({ replacedBy, isInternal }) => !replacedBy && !isInternal);

export const BUILT_IN_NAMES = listBuiltIns(({ isInternal }) => !isInternal);

export const BASE_URL_HOOK = '@docusaurus/useBaseUrl';

/** The built-in component that a Docusaurus import refers to. */
export function getBuiltInName(request: string): string | undefined {
  const name = /^@(?:theme|docusaurus)\/(\w+)$/.exec(request)?.[1];
  return BUILT_IN_NAMES.find((builtInName) => builtInName === name);
}
