import { withPrefix } from 'gatsby';

/** Returns the URL of a lazy-loaded script or stylesheet. The bundler defines their directory. */
export const getBundleUrl = (name: string): string => withPrefix(`${process.env.SEARCH_BUNDLES}/${name}`);
