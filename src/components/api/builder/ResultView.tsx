import { useEffect, useRef, type ReactElement } from 'react';
import { ResponsePanel } from './ResponsePanel';
import { Actions, SendButton, ValidationStatus } from './Control';
import { listRequiredCredentials } from '../../../browser/request-builder/connection';
import { MAX_MEGABYTES } from '../../../browser/request-builder/read-response';
import type { ReceivedResponse, BuilderModel, SendResult } from '../../../browser/request-builder/types';
import * as styles from './RequestBuilder.module.css';
import { sendRequest } from '../../../browser/request-builder/send';

/** Notices about a response, besides its status. */
function listNotices(
  model: BuilderModel,
  { state, status, size, redirectUrl, hasUndeclaredBody }: ReceivedResponse,
): (string | false | undefined)[] {
  const { t } = model;
  return [
    redirectUrl && t('Redirected to {address}.', { address: redirectUrl }),
    state === 'aborted' && t('Stopped after {size} bytes.', { size }),
    state === 'truncated' && t('The body was cut short: the connection ended after {size} bytes.', { size }),
    state === 'tooLarge' &&
      t('Stopped at {size} MB. Run the sample in a terminal for the rest.', { size: MAX_MEGABYTES }),
    hasUndeclaredBody && t('The spec gives no body for the status {status}.', { status }),
    status === 401 &&
      listRequiredCredentials(model).length > 0 &&
      t('The credentials are missing, wrong or expired. Enter them or sign in again.'),
  ];
}

function summarizeResult(model: BuilderModel, result: SendResult): (string | false | undefined)[] {
  const { t } = model;
  if (result.kind === 'failure') return [result.message];
  if (result.kind === 'redirect')
    return [
      t(
        'The server answered with a redirect (3xx), which was not followed. A browser hides its status and where it leads.',
      ),
    ];
  if (result.kind !== 'response') return [t('Sending…')];
  const { state, status, statusText, milliseconds, isSimulated } = result;
  const time = state === 'streaming' ? t('arriving…') : `${milliseconds} ms`;
  return [
    `${status} ${statusText} · ${isSimulated ? t('Simulated response') : time}`,
    ...listNotices(model, result),
  ];
}

function isSuccess(result?: SendResult): boolean | undefined {
  if (result?.kind === 'response') return result.status < 400 && result.state !== 'truncated';
  return result?.kind === 'failure' ? false : undefined;
}

export function ResultView({ model }: { model: BuilderModel }): ReactElement {
  const { t } = model;
  const { result } = model.formState;
  const status = useRef<HTMLDivElement>(null);
  // On a phone, this is below the inputs. A result from before the dialog opened does not scroll.
  const initialResult = useRef(result);
  const newResult =
    result === initialResult.current ? undefined : result?.kind === 'failure' ? result : result?.kind;
  useEffect(() => {
    if (newResult) status.current?.scrollIntoView();
  }, [newResult]);
  const errors = result?.kind === 'response' ? result.errors : undefined;
  return (
    <>
      <div>
        <div role="status" className={styles.status} data-valid={isSuccess(result)} ref={status}>
          {result && summarizeResult(model, result).map((line) => line && <div key={line}>{line}</div>)}
        </div>
        {result?.kind === 'redirect' && (
          <Actions>
            <SendButton onSend={() => sendRequest(model, 'follow')}>
              {t('Repeat the request and follow it')}
            </SendButton>
          </Actions>
        )}
        <ValidationStatus
          errors={errors?.length ? [t('The response differs from the spec:'), ...errors] : errors}
          successText={t('The response matches the spec.')}
        />
      </div>
      {result?.kind === 'response' && <ResponsePanel response={result} />}
    </>
  );
}
