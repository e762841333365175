import { Console } from 'node:console';
import type { Command } from 'commander';
import { formatProblem, InputError } from '../../support/problem';
import type { PublishedSite } from '../../mcp/published-site';
import { resolveSiteDirectory } from '../arguments';

async function openPublishedSite(site: string): Promise<PublishedSite> {
  const { openLocalSite, openRemoteSite } = await import('../../mcp/published-site');
  if (/^https?:\/\//i.test(site) && URL.canParse(site)) return openRemoteSite(new URL(site));
  const { loadUsableSite } = await import('../usable-site');
  const { site: usableSite, blocking } = await loadUsableSite(resolveSiteDirectory(site));
  if (blocking.length > 0) throw new InputError(blocking.map(formatProblem).join('\n'));
  return openLocalSite(usableSite);
}

export function registerCommand(program: Command): void {
  program
    .command('mcp')
    .description('serve a site to agents, over stdio')
    .argument('[site]', "the site's directory, or the URL that it is published at", '.')
    .action(async (site: string) => {
      // stdout is reserved for the protocol, and a site's plugins may print.
      globalThis.console = new Console(process.stderr);
      const { startMcpServer } = await import('../../mcp/server');
      await startMcpServer(await openPublishedSite(site), program.version() ?? '');
    });
}
