declare module '*.module.css' {
  const classNames: Record<string, string>;
  export = classNames;
}

/** Written for each site by gatsby/additions-module.ts. */
declare module 'refbook-additions' {
  export const slots: import('./components/layout/Slot').Slots[];
  export const withComponents: (page: import('react').ReactElement) => import('react').ReactElement;
  export const head: string;
  export const consent: import('./site/layout/types').Additions['consent'];
}
