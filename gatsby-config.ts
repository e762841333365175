import type { GatsbyConfig } from 'gatsby';
import { loadHooks } from './src/support/load-hooks';

// The example site. Other sites get the same configuration as a theme, from src/gatsby/theme-config.ts.
const config: GatsbyConfig = {
  ...loadHooks<typeof import('./src/gatsby')>().createGatsbyConfig({}),
  graphqlTypegen: {
    generateOnBuild: true,
    documentSearchPaths: ['./src/gatsby/hooks/create-pages.ts'],
  },
};

export default config;
