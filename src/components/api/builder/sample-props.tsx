import type { SamplePanelProps } from '../SamplePanel';
import { Actions, Button } from './Control';
import { getCredentialValue, listRequiredCredentials } from '../../../browser/request-builder/connection';
import { updateConnection } from '../../../browser/request-builder/actions';
import { getBodyInput } from '../../../browser/request-builder/body';
import { listSecretVariables } from '../../../browser/request-builder/body-secrets';
import { toRequestInput } from '../../../browser/request-builder/request';
import type { BuilderModel } from '../../../browser/request-builder/types';

/** Binds the samples to `model`, in the dialog and on the page. Secrets are hidden until the reader shows them. */
export function getSampleProps(model: BuilderModel): Pick<SamplePanelProps, 'source' | 'copy' | 'note'> {
  const { t } = model;
  const isVisible = Boolean(model.connection.showsCredentials);
  const source = toRequestInput(model, isVisible);
  const credentialKeys = [
    ...listRequiredCredentials(model).map(({ scheme }) => scheme),
    ...listSecretVariables(getBodyInput(model)),
  ];
  if (!isVisible && !credentialKeys.some((key) => getCredentialValue(model, key))) return { source };
  return {
    source,
    copy: isVisible
      ? { name: t('Copy with credentials'), done: t('Copied with credentials') }
      : { name: t('Copy without credentials'), done: t('Copied without credentials') },
    note: (
      <Actions>
        <Button onClick={() => updateConnection(model, () => ({ showsCredentials: !isVisible }))}>
          {isVisible ? t('Hide credentials') : t('Show credentials')}
        </Button>
        {isVisible ? t('A copy has them too.') : t('A copy has a variable in their place.')}
      </Actions>
    ),
  };
}
