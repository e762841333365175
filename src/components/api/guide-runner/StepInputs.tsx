import type { ReactElement } from 'react';
import type { GuideRunner } from '../../../browser/guide-runner/runner';
import { isSecretName } from '../../../verify/shared/secret-names';
import { TextControl } from '../builder/Control';
import { CredentialInputs } from '../builder/CredentialInputs';
import { ServerInputs } from '../builder/ServerInputs';

interface VariableInputProps {
  runner: GuideRunner;
  name: string;
  isRequired?: boolean;
}

export function VariableInput({ runner, name, isRequired }: VariableInputProps): ReactElement {
  const { session } = runner;
  return (
    <TextControl
      label={name}
      isRequired={isRequired}
      isSecret={isSecretName(name) && !session.isSimulated()}
      value={session.shell.variables.listAssigned().get(name) ?? ''}
      onChange={(value) => {
        session.enterValue(name, value);
        runner.notify();
      }}
    />
  );
}

/** The request builder's own inputs, on its store. */
export function ConnectionInputs({ runner, index }: { runner: GuideRunner; index: number }): ReactElement {
  const model = runner.getConnectionModel(index);
  return (
    <>
      <ServerInputs model={model} />
      <CredentialInputs model={model} isRequired />
    </>
  );
}
