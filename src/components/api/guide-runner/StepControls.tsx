import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { findServerUrl } from '../../../browser/guide-runner/execute-step';
import type { GuideRunner } from '../../../browser/guide-runner/runner';
import { selectTarget } from '../../../browser/request-builder/actions';
import * as styles from './GuideRunner.module.css';

export interface StepProps {
  runner: GuideRunner;
  index: number;
  /** It gets the focus when the control that has it is removed. */
  runButton: RefObject<HTMLButtonElement | null>;
}

export function StepEditor({ runner, index }: StepProps): ReactElement | null {
  const { t } = runner.guide;
  const isOpen = runner.editedIndexes.has(index);
  const textArea = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (isOpen && runner.activeIndex === index) textArea.current?.focus({ preventScroll: true });
  }, [isOpen, runner, index]);
  if (!isOpen) return null;
  const { text } = runner.steps[index]!.code;
  return (
    <textarea
      ref={textArea}
      className={styles.editor}
      aria-label={t('Edit request')}
      rows={text.split('\n').length}
      wrap="off"
      autoCapitalize="off"
      autoCorrect="off"
      spellCheck={false}
      value={text}
      onChange={(event) => runner.setCode(index, event.target.value)}
    />
  );
}

/** Every block names its target, so that a reader knows it before a click on Run. */
function TargetPicker({ runner, index }: StepProps): ReactElement {
  const { t } = runner.guide;
  const operation = runner.steps[index]!.operation!;
  const isSimulated = runner.session.isSimulated(operation);
  const labels = { sandbox: t('Sandbox'), server: findServerUrl(operation)?.host ?? t('Server') };
  const target = isSimulated ? 'sandbox' : 'server';
  if (!operation.samples.sandbox || !operation.samples.tryIt)
    return <span className={styles.target}>{labels[target]}</span>;
  return (
    <select
      className={styles.target}
      aria-label={t('Target')}
      value={target}
      onChange={() => {
        runner.stop();
        selectTarget(operation, isSimulated ? 'server' : 'sandbox');
        runner.notify();
      }}
    >
      <option value="sandbox">{labels.sandbox}</option>
      <option value="server">{labels.server}</option>
    </select>
  );
}

export function StepToolbar(props: StepProps): ReactElement {
  const { runner, index, runButton } = props;
  const { t } = runner.guide;
  const isActive = runner.activeIndex === index;
  const renderAction = (label: string, action: () => void): ReactElement => (
    <button
      type="button"
      onClick={() => {
        runButton.current?.focus();
        action();
      }}
    >
      {label}
    </button>
  );
  return (
    <>
      {renderAction(runner.editedIndexes.has(index) ? t('Discard edits') : t('Edit'), () =>
        runner.toggleEditor(index),
      )}
      {isActive && runner.currentRun && renderAction(t('Stop'), () => runner.stop())}
      {(isActive || runner.session.results.has(index)) &&
        renderAction(t('Reset the guide'), () => runner.reset())}
      <TargetPicker {...props} />
    </>
  );
}
