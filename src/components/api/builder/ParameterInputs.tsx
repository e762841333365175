import type { ReactElement } from 'react';
import { getParameterKey } from '../../../openapi/shared/builder-rules';
import { ExamplePicker } from '../ExamplePicker';
import { Button } from './Control';
import { FieldControl } from './FieldControl';
import { InputSection } from './InputSection';
import { updateFormState } from '../../../browser/request-builder/actions';
import {
  isCredentialParameter,
  listParameterErrors,
  listParameterFields,
} from '../../../browser/request-builder/parameters';
import type { BuilderModel } from '../../../browser/request-builder/types';

export function ParameterInputs({ model }: { model: BuilderModel }): ReactElement | null {
  const { t, samples, formState } = model;
  const fields = listParameterFields(model).filter((field) => !isCredentialParameter(model, field));
  if (!fields.length) return null;
  return (
    <InputSection
      title={t('Parameters')}
      toolbar={
        <>
          {samples.form.bodies.length === 0 && <ExamplePicker samples={samples} formState={formState} />}
          <Button onClick={() => updateFormState(model, () => ({ parameterTexts: {} }))}>{t('Reset')}</Button>
        </>
      }
    >
      {fields.map((field) => (
        <FieldControl
          key={getParameterKey(field)}
          model={model}
          field={field}
          location={field.in}
          errors={listParameterErrors(model, field)}
          onChange={(text) =>
            updateFormState(model, ({ parameterTexts }) => ({
              parameterTexts: { ...parameterTexts, [getParameterKey(field)]: text },
            }))
          }
        />
      ))}
    </InputSection>
  );
}
