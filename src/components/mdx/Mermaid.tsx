import { useEffect, useState, type CSSProperties, type ReactElement } from 'react';
import { useText } from '../../browser/layout-data';
import type { RenderedDiagram } from '../../markdown/shared/mermaid';
import * as styles from './Mermaid.module.css';

interface Props {
  value: string;
  /** Set by the build, unless the page's code computes `value`. */
  rendered?: RenderedDiagram;
}

/** The theme that a diagram's front matter or `%%{init}%%` sets. It replaces the site's colours. */
const CUSTOM_THEME = /^\s*(?:---|%%\{)[^]*?\btheme(?:Variables)?["']?\s*:\s*["']?([\w-]*)/;

function Diagram({ value, rendered }: Props): ReactElement {
  const t = useText();
  if (rendered && 'svg' in rendered) {
    const theme = CUSTOM_THEME.exec(value)?.[1];
    return (
      <div
        data-colors={theme === undefined ? 'site' : theme.includes('dark') ? 'dark' : 'light'}
        style={{ '--width': `${rendered.width}px` } as CSSProperties}
        dangerouslySetInnerHTML={{ __html: rendered.svg }}
      />
    );
  }
  return (
    <>
      {rendered && <p title={rendered.error}>{t('This diagram could not be drawn.')}</p>}
      <pre>{value}</pre>
    </>
  );
}

function ClientRenderedDiagram({ value }: Props): ReactElement {
  const [rendered, setRendered] = useState<RenderedDiagram>();
  useEffect(() => {
    void import('./diagram')
      .then(({ renderInBrowser }) => renderInBrowser(value))
      .then(setRendered, (error: unknown) => setRendered({ error: String(error) }));
  }, [value]);
  return <Diagram value={value} rendered={rendered} />;
}

export function Mermaid({ value, rendered }: Props): ReactElement {
  const t = useText();
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <div className={styles.wrapper}>
      <div
        className={styles.diagram}
        role="group"
        aria-label={t('Diagram')}
        tabIndex={0}
        data-enlarged={isEnlarged ? '' : undefined}
      >
        {rendered ? (
          <Diagram value={value} rendered={rendered} />
        ) : (
          <ClientRenderedDiagram key={value} value={value} />
        )}
      </div>
      <button type="button" aria-pressed={isEnlarged} onClick={() => setEnlarged(!isEnlarged)}>
        {t('Enlarge')}
      </button>
    </div>
  );
}
