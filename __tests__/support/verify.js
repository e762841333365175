import { loadSite } from '../../src/site/load-site';
import { verifySite } from '../../src/verify';
import { createTempDirectory } from './directories';
import { createShelfSite } from './shelf';

/** Runs a guide of `blocks` against `server`. `lines` are its problems, and `statuses` those of its steps. */
export async function verifyGuide(server, blocks, { files, path = '', ...options } = {}) {
  const site = await loadSite(createTempDirectory(createShelfSite(blocks, files)), { checkOnly: true });
  const settings = { server: new URL(server.url + path), allowedOrigins: [], timeout: 10, environment: {} };
  const run = await verifySite(site, { ...settings, ...options });
  return {
    ...run,
    lines: run.problems.map(({ line, message }) => `${line}: ${message}`),
    statuses: run.guides.flatMap(({ steps }) => steps.map(({ status }) => status)),
  };
}
