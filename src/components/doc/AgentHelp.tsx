import type { ReactElement } from 'react';
import { toSiteUrl } from '../../browser/url';
import { useText } from '../../browser/layout-data';
import { Link } from '../layout/Link';
import { CopyButton } from '../mdx/CopyButton';

export function AgentHelp(): ReactElement {
  const t = useText();
  const site = new URL(toSiteUrl('/'), location.origin).href;
  const server = { command: 'refbook', args: ['mcp', site] };
  const settings = JSON.stringify(
    { mcpServers: { [location.hostname.replace(/\W/g, '-')]: server } },
    null,
    2,
  );
  return (
    <>
      <strong>{t('Connect your agent')}</strong>
      <p>
        {t(
          'With Refbook installed, this command is an MCP server. It lets an agent search these docs and check its API calls.',
        )}
      </p>
      <code dir="ltr">refbook mcp {site}</code>
      <CopyButton label={t('Copy as MCP settings')} text={() => settings} />
      <p>
        {t('With nothing to install:')}{' '}
        <Link file href="/llms.txt">
          llms.txt
        </Link>
      </p>
    </>
  );
}
