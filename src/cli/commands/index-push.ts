import { InvalidArgumentError, type Command } from 'commander';
import { InputError } from '../../support/problem';
import { DIRECTORY_HELP, resolveSiteDirectory } from '../arguments';

/** The admin key is sent to this host, so plain HTTP is allowed only on loopback. */
function parseHost(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  const isLocal = url?.protocol === 'http:' && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname);
  if (url && (url.protocol === 'https:' || isLocal)) return url;
  throw new InvalidArgumentError('The host must be an https:// origin, or an http:// one on localhost.');
}

async function runIndexPush(dir: string, { host }: { host?: URL }): Promise<void> {
  const adminKey = process.env.ALGOLIA_ADMIN_KEY?.trim();
  if (!adminKey) throw new InputError('Set ALGOLIA_ADMIN_KEY to a key that may write to the index.');

  const { loadSite } = await import('../../site/load-site');
  const { pushSite } = await import('../../search/push-index');
  const site = await loadSite(resolveSiteDirectory(dir));
  const count = await pushSite(site, adminKey, host);
  console.log(`Replaced the index "${site.settings.search.indexName}" with ${count} records.`);
}

export function registerCommand(program: Command): void {
  program
    .command('index')
    .description('manage the hosted search index')
    .command('push')
    .description("replace the Algolia index with the site's records; the key is ALGOLIA_ADMIN_KEY")
    .argument('[dir]', DIRECTORY_HELP, '.')
    .option('--host <origin>', "an origin to use instead of Algolia's hosts", parseHost)
    .action(runIndexPush);
}
