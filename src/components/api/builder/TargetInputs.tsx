import type { ReactElement } from 'react';
import { selectTarget } from '../../../browser/request-builder/actions';
import { isSandboxSelected } from '../../../browser/request-builder/connection';
import type { BuilderModel } from '../../../browser/request-builder/types';
import { TextControl } from './Control';
import { InputSection } from './InputSection';

export function TargetInputs({ model }: { model: BuilderModel }): ReactElement | null {
  const { t, samples } = model;
  if (!samples.sandbox) return null;
  const isSandbox = isSandboxSelected(model);
  return (
    <InputSection title={t('Sandbox')}>
      {samples.tryIt && (
        <TextControl
          label={t('Target')}
          value={isSandbox ? 'sandbox' : 'server'}
          options={[
            ['sandbox', t('Sandbox')],
            ['server', t('Server')],
          ]}
          onChange={() => selectTarget(model, isSandbox ? 'server' : 'sandbox')}
        />
      )}
      {isSandbox && (
        <p>{t('The sandbox simulates the API in this tab. It needs no server and no credentials.')}</p>
      )}
    </InputSection>
  );
}
