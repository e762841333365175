import { useState, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { IconButton } from '../layout/IconButton';
import { Sidebar } from './Sidebar';
import * as styles from './SidebarPane.module.css';

/** The sidebar's column on a wide screen. */
export function SidebarPane(): ReactElement {
  const { hideable } = useFrame().layout.sidebar;
  const t = useText();
  const [isHidden, setHidden] = useState(false);
  const label = isHidden ? t('Expand sidebar') : t('Collapse sidebar');
  return (
    <div className={styles.pane} data-hidden={isHidden || undefined}>
      <div className={styles.sticky}>
        <Sidebar />
      </div>
      {hideable && (
        <div className={styles.bottom}>
          <IconButton icon="panel" label={label} title={label} onClick={() => setHidden(!isHidden)} />
        </div>
      )}
    </div>
  );
}
