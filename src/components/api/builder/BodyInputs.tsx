import { useState, type ReactElement } from 'react';
import {
  resetBody,
  updateBody,
  updateConnection,
  updateFormState,
} from '../../../browser/request-builder/actions';
import { getBodyInput } from '../../../browser/request-builder/body';
import { listBodyErrors } from '../../../browser/request-builder/body-errors';
import { listSecretVariables } from '../../../browser/request-builder/body-secrets';
import { canEditAsForm, indentJson, MAX_FORM_VALUES } from '../../../browser/request-builder/json-text';
import { getSelectedExample } from '../../../browser/request-builder/store';
import type { BuilderModel } from '../../../browser/request-builder/types';
import { ExamplePicker } from '../ExamplePicker';
import { Button, TextControl, toIndexedOptions, ValidationStatus } from './Control';
import { getSecretProps } from './secret-props';
import { FormInputs } from './FormInputs';
import { InputSection } from './InputSection';
import { JsonField } from './JsonField';
import * as styles from './RequestBuilder.module.css';
import { TextBodyInput } from './TextBodyInput';

function ViewSwitch({
  model,
  isForm,
  canShowForm,
}: {
  model: BuilderModel;
  isForm: boolean;
  canShowForm: boolean;
}): ReactElement {
  const { t } = model;
  const setView = (showsJson: boolean): void => updateConnection(model, () => ({ showsJson }));
  return (
    <div className={styles.viewSwitch}>
      <button
        type="button"
        aria-pressed={isForm}
        aria-disabled={canShowForm ? undefined : true}
        title={
          canShowForm
            ? undefined
            : t('The form needs valid JSON with at most {count} values.', { count: MAX_FORM_VALUES })
        }
        onClick={() => canShowForm && setView(false)}
      >
        {t('Form')}
      </button>
      <button type="button" aria-pressed={!isForm} onClick={() => setView(true)}>
        JSON
      </button>
    </div>
  );
}

export function BodyInputs({ model }: { model: BuilderModel }): ReactElement | null {
  const { t, samples, connection, formState } = model;
  const { bodies } = samples.form;
  // The inputs keep some state, such as selected variants, which a new key discards.
  const [resetCount, setResetCount] = useState(0);
  const body = getBodyInput(model);
  if (!body) return null;
  const inputsKey = [...getSelectedExample(formState), resetCount].join();
  const errors = listBodyErrors(model, body);
  const isJson = body.form.kind === 'json';
  const canShowForm = isJson && canEditAsForm(body.text);
  const isForm = canShowForm && !connection.showsJson;
  const bodyMessages = errors
    ?.filter(({ field }) => !isForm && field === undefined)
    .map(({ message }) => message);

  function reset(): void {
    resetBody(model);
    setResetCount(resetCount + 1);
  }

  return (
    <InputSection
      title={t('Request body')}
      toolbar={
        <>
          <ExamplePicker samples={samples} formState={formState} bodyIndex={body.index} />
          {isJson && <ViewSwitch model={model} isForm={isForm} canShowForm={canShowForm} />}
          <Button onClick={reset}>{t('Reset')}</Button>
        </>
      }
    >
      {bodies.length > 1 && (
        <TextControl
          label={t('Media type')}
          value={`${body.index}`}
          options={toIndexedOptions(bodies.map(({ type, range }) => range ?? type))}
          onChange={(next) => updateFormState(model, () => ({ body: Number(next) }))}
        />
      )}
      {isForm ? (
        <JsonField
          key={inputsKey}
          model={model}
          form={body.form}
          schema={body.rule.schema}
          path=""
          json={body.text?.trim()}
          errors={errors ?? []}
          onChange={(json) => updateBody(model, () => ({ text: indentJson(json) }))}
        />
      ) : body.fields ? (
        <FormInputs key={inputsKey} model={model} body={body} errors={errors ?? []} />
      ) : (
        <TextBodyInput model={model} body={body} />
      )}
      {!isForm &&
        !body.fields &&
        listSecretVariables(body).map((variable) => (
          <TextControl key={variable} label={variable} {...getSecretProps(model, variable)} />
        ))}
      <ValidationStatus
        errors={errors?.length && !bodyMessages?.length ? undefined : bodyMessages}
        successText={t('The body matches its schema.')}
      />
    </InputSection>
  );
}
