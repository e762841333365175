// What a site's own components can import from "gatsby-theme-refbook".
export { useFrame, useText } from './browser/layout-data';
export { Link } from './components/layout/Link';
export { MethodBadge } from './components/layout/MethodBadge';
export { CustomPageLayout as Layout, type LayoutProps } from './components/site-layout/CustomPageLayout';
export type { Settings } from './config/settings';
export type { Frame } from './site/types';
