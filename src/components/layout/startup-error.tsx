import { createRoot } from 'react-dom/client';
import { loadPage } from '../../browser/page-loader';
import { LoadError } from './LoadError';
import * as styles from './Notice.module.css';

/**
 * Gatsby leaves the HTML unchanged if the first page's code or data fails to load. This shows the error, with
 * Retry.
 */
export function reportStartupError(): void {
  void loadPage(location).then((error) => {
    if (!error) return;
    const toast = document.body.appendChild(document.createElement('div'));
    toast.className = styles.toast ?? '';
    createRoot(toast).render(
      <LoadError error={error} onRetry={() => navigator.onLine && location.reload()} />,
    );
  });
}
