import type { ReactElement } from 'react';
import { fetchFile } from '../../browser/url';
import { useFrame, useText } from '../../browser/layout-data';
import { Icon } from '../layout/Icon';
import { Link } from '../layout/Link';
import { CopyButton } from '../mdx/CopyButton';
import { AgentMenu } from './AgentMenu';
import * as styles from './PageActions.module.css';

export function PageActions(): ReactElement | null {
  const { markdownPath } = useFrame();
  const t = useText();
  if (!markdownPath) return null;
  return (
    <div className={styles.actions}>
      <CopyButton
        label={t('Copy page')}
        name={t('Copy page as Markdown')}
        text={async () => (await fetchFile(markdownPath)).text()}
      />
      <Link file href={markdownPath} aria-label={t('View as Markdown')} title={t('View as Markdown')}>
        <Icon name="external" />
      </Link>
      <AgentMenu />
    </div>
  );
}
