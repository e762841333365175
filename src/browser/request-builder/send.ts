import { getCurrentModel, updateConnection, updateFormState } from './actions';
import { isSandboxSelected } from './connection';
import { readResponse } from './read-response';
import { assertValidInputs, listSelectedFiles, toHttpRequest, toSandboxRequest } from './request';
import { validateReceivedResponse } from './response-errors';
import type { Sandbox } from './sandbox';
import { renewExpiredTokens } from './sign-in';
import { addSuggestions } from './suggestions';
import { sendHttpRequest } from './transport';
import type { BuilderContext, SendResult } from './types';

/** Loads the sandbox, or renews the tokens for a server. */
async function prepareTarget(context: BuilderContext, signal: AbortSignal): Promise<Sandbox | undefined> {
  const { t, samples } = context;
  const model = getCurrentModel(context);
  if (isSandboxSelected(model)) return (await import('./sandbox')).loadSandbox(samples);
  // A stopped refresh continues, because its response may hold the only valid refresh token.
  await Promise.race([
    renewExpiredTokens(model),
    new Promise((resolve) => signal.addEventListener('abort', resolve)),
  ]);
  if (signal.aborted)
    throw new Error(t('Nothing was sent. {reason}', { reason: t('Stopped while refreshing the token.') }));
  return undefined;
}

/** Throws an error with a message for the reader if there is no response. */
async function performRequest(
  context: BuilderContext,
  redirect: RequestRedirect,
  signal: AbortSignal,
): Promise<SendResult> {
  const { t } = context;
  const sandbox = await prepareTarget(context, signal);
  const model = getCurrentModel(context);
  assertValidInputs(model);
  const files = listSelectedFiles(model);
  const startTime = performance.now();
  const response = sandbox
    ? sandbox.send(toSandboxRequest(model))
    : await sendHttpRequest(toHttpRequest(model), { files, redirect, signal, t });
  if (response.status === 0) return { kind: 'redirect' };
  const isSimulated = sandbox !== undefined;
  const received = await readResponse(response, { startTime, signal }, (result) =>
    updateFormState(context, () => ({ result: { ...result, isSimulated } })),
  );
  updateConnection(context, ({ suggestions }) => ({
    suggestions: addSuggestions(suggestions, model, received),
  }));
  return { ...received, isSimulated, ...(await validateReceivedResponse(model, received)) };
}

/** Sends the request that the samples show. It continues if the dialog closes; its result is in the form state. */
export async function sendRequest(
  context: BuilderContext,
  redirect: RequestRedirect = 'manual',
): Promise<void> {
  if (getCurrentModel(context).formState.abort) return;
  const controller = new AbortController();
  updateFormState(context, () => ({ result: { kind: 'pending' }, abort: () => controller.abort() }));
  const result = await performRequest(context, redirect, controller.signal).catch(
    ({ message }: Error): SendResult => ({ kind: 'failure', message }),
  );
  updateFormState(context, () => ({ result, abort: undefined }));
}
