import { getOwnProperty } from '../../support/shared/own-property';
import { getServersKey } from './connection';
import { connectionStore, getFormKey, formStore } from './store';
import type {
  Connection,
  BodyState,
  FormState,
  BuilderModel,
  SignInState,
  BuilderContext,
  ServerChoice,
} from './types';

/** Reads the stores again, for code that has awaited. */
export const getCurrentModel = (context: BuilderContext): BuilderModel => ({
  ...context,
  connection: connectionStore.get(context.samples.apiId),
  formState: formStore.get(getFormKey(context.samples)),
});

export const updateConnection = (
  { samples }: BuilderContext,
  getChanges: (connection: Connection) => Partial<Connection>,
): void => connectionStore.update(samples.apiId, getChanges);

export const updateFormState = (
  { samples }: BuilderContext,
  getChanges: (formState: FormState) => Partial<FormState>,
): void => formStore.update(getFormKey(samples), getChanges);

export const updateBody = (context: BuilderContext, getChanges: (body: BodyState) => BodyState): void =>
  updateFormState(context, ({ body = 0, bodies }) => ({
    bodies: { ...bodies, [body]: { ...bodies[body], ...getChanges(bodies[body] ?? {}) } },
  }));

/** Restores the selected example, and removes the reader's files. */
export const resetBody = (context: BuilderContext): void =>
  updateBody(context, () => ({ text: undefined, fields: undefined, files: undefined }));

export const selectServer = (model: BuilderModel, choice: ServerChoice): void =>
  updateConnection(model, ({ servers }) => ({
    servers: { ...servers, [getServersKey(model)]: choice },
    lastServer: { choice, template: model.samples.form.servers[choice.index] },
  }));

/** The ids that one target returned mean nothing to the other. */
export const selectTarget = (context: BuilderContext, target: Connection['target']): void =>
  updateConnection(context, () => ({ target, suggestions: [] }));

export const updateSignIn = (context: BuilderContext, scheme: string, changes: SignInState): void =>
  updateConnection(context, ({ signIns }) => ({
    signIns: { ...signIns, [scheme]: { ...getOwnProperty(signIns, scheme), ...changes } },
  }));

/** Without `tokens`, the reader typed `secret`, so the state of an earlier sign-in is cleared. */
export function setCredential(
  context: BuilderContext,
  scheme: string,
  secret: string,
  tokens?: SignInState['tokens'],
): void {
  updateConnection(context, ({ credentials }) => ({ credentials: { ...credentials, [scheme]: secret } }));
  updateSignIn(context, scheme, { tokens, progress: undefined, failure: undefined });
}
