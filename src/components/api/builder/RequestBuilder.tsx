import { useEffect, useId, useRef, type ReactElement } from 'react';
import { MethodBadge } from '../../layout/MethodBadge';
import { SamplePanel } from '../SamplePanel';
import { BodyInputs } from './BodyInputs';
import { Button, SendButton } from './Control';
import { CredentialInputs } from './CredentialInputs';
import type { BuilderModel } from '../../../browser/request-builder/types';
import { ResultView } from './ResultView';
import { ParameterInputs } from './ParameterInputs';
import * as styles from './RequestBuilder.module.css';
import { getSampleProps } from './sample-props';
import { sendRequest } from '../../../browser/request-builder/send';
import { ServerInputs } from './ServerInputs';
import { TargetInputs } from './TargetInputs';

interface RequestBuilderProps {
  title: string;
  model: BuilderModel;
  onClose: () => void;
}

/** A stateless view of `model`, so closing it loses nothing. */
export function RequestBuilder({ title, model, onClose }: RequestBuilderProps): ReactElement {
  const { t, samples } = model;
  const { abort } = model.formState;
  const titleId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const sendButton = useRef<HTMLButtonElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  function stopSending(): void {
    abort?.();
    sendButton.current?.focus();
  }

  return (
    <dialog ref={dialog} className={styles.dialog} aria-labelledby={titleId} onClose={onClose}>
      <div className={styles.head}>
        <h2 id={titleId}>{title}</h2>
        <span dir="ltr">
          <MethodBadge method={samples.form.method} /> <code>{samples.form.path}</code>
        </span>
        {abort && <Button onClick={stopSending}>{t('Stop')}</Button>}
        {(samples.tryIt || samples.sandbox) && (
          <SendButton
            ref={sendButton}
            className={styles.send}
            aria-disabled={Boolean(abort)}
            onSend={() => sendRequest(model)}
          >
            {t('Send')}
          </SendButton>
        )}
        <Button onClick={() => dialog.current?.close()}>{t('Close')}</Button>
      </div>
      <div className={styles.columns}>
        <div className={styles.inputs}>
          <TargetInputs model={model} />
          <ServerInputs model={model} />
          <CredentialInputs model={model} />
          <ParameterInputs model={model} />
          <BodyInputs model={model} />
        </div>
        <div className={styles.results}>
          <SamplePanel samples={samples} {...getSampleProps(model)} />
          <ResultView model={model} />
        </div>
      </div>
    </dialog>
  );
}
