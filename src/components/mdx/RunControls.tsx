// The only part of the guide runner in a page's initial script.
import { useRef, useState, type ReactElement } from 'react';
import { useFrame, useText } from '../../browser/layout-data';
import { createSignal } from '../../browser/signal';
import type { GuideView } from '../api/guide-runner';
import { CodeBlock, type CodeBlockProps } from './CodeBlock';
import * as styles from './CodeBlock.module.css';

/** The path of the guide's file, and the index of the block's step in it. */
type StepLocation = [guidePath: string, index: number];

/** By the path of the guide's file. Once one block has loaded it, all blocks of the guide show their state. */
const views = new Map<string, GuideView>();
const { notify, useValue } = createSignal();

function RunControls({ step: [path, index] }: { step: StepLocation }): ReactElement {
  const t = useText();
  const { text } = useFrame().locale;
  const view = useValue(() => views.get(path), undefined);
  const [loadState, setLoadState] = useState<'loading' | 'failed'>();
  const runButton = useRef<HTMLButtonElement>(null);

  async function start(action: 'run' | 'toggleEditor'): Promise<void> {
    if (loadState === 'loading') return;
    try {
      if (!view) {
        setLoadState('loading');
        const loaded = await (await import('../api/guide-runner')).loadGuideView(path, text);
        views.set(path, views.get(path) ?? loaded);
        notify();
      }
      setLoadState(undefined);
      void views.get(path)!.runner[action](index);
    } catch {
      setLoadState('failed');
    }
  }

  return (
    <>
      {view && <view.Editor index={index} runButton={runButton} />}
      <div className={styles.controls} aria-busy={loadState === 'loading'}>
        <button
          type="button"
          ref={runButton}
          className={styles.run}
          onClick={({ detail: clickCount }) => clickCount < 2 && start('run')}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
        >
          {t('Run')}
        </button>
        {view ? (
          <view.Toolbar index={index} runButton={runButton} />
        ) : (
          <button type="button" onClick={() => start('toggleEditor')}>
            {t('Edit')}
          </button>
        )}
      </div>
      {loadState === 'failed' && (
        <p role="alert">{t('Unable to load this. Check your network connection.')}</p>
      )}
      {view && <view.Results index={index} runButton={runButton} />}
    </>
  );
}

/** The build sets `step` on a block that a reader can run. API pages use `CodeBlock`, and so omit this module. */
export const GuideCodeBlock = ({
  step,
  ...props
}: CodeBlockProps & { step?: StepLocation }): ReactElement => (
  <CodeBlock {...props} footer={step && <RunControls key={step.join()} step={step} />} />
);
