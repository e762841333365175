import { isSecretName } from './secret-names';

/** The mock accepts any credential, so a run against it needs none. Returns `undefined` for any other variable. */
export const getMockCredential = (variableName: string): string | undefined =>
  isSecretName(variableName) || /(^|_)(USERNAME|CLIENT_ID)$/i.test(variableName)
    ? 'mock-credential'
    : undefined;
