import { loadSource } from '../scripts/load-source.js';

type Source = typeof import('../src/output/hosting/static-server.ts') &
  typeof import('../src/output/search-index.ts') &
  typeof import('../src/search/shared/engine.ts') &
  typeof import('../src/site/load-site.ts');

/** The functions of src/ that the benchmarks call. */
export const { createEngine, loadSite, searchOutput, serveDirectory }: Source = loadSource(
  'output/hosting/static-server',
  'output/search-index',
  'search/shared/engine',
  'site/load-site',
);
