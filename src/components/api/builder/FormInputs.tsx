import { useState, type ReactElement } from 'react';
import { getOwnProperty } from '../../../support/shared/own-property';
import { Actions, Button, TextControl } from './Control';
import { getSecretProps } from './secret-props';
import { FieldControl } from './FieldControl';
import { FileControl } from './FileControl';
import type { BodyInput } from '../../../browser/request-builder/body';
import type { BodyError } from '../../../browser/request-builder/body-errors';
import { updateBody } from '../../../browser/request-builder/actions';
import { isSecretVariable } from '../../../browser/request-builder/body-secrets';
import { getDescription } from '../../../browser/request-builder/value-variants';
import type { BuilderModel } from '../../../browser/request-builder/types';

interface FormInputsProps {
  model: BuilderModel;
  body: BodyInput;
  errors: BodyError[];
}

/** An input for each field of a form, or for the one file that is the whole body. */
export function FormInputs({
  model,
  body: { form, rule, fields = [] },
  errors,
}: FormInputsProps): ReactElement {
  const { t } = model;
  const [newName, setNewName] = useState('');
  const setText = (name: string, text: string): void =>
    updateBody(model, (bodyState) => ({ fields: { ...bodyState.fields, [name]: text } }));

  function addField(): void {
    if (newName && !fields.some(({ name }) => name === newName)) setText(newName, '');
    setNewName('');
  }

  return (
    <>
      {fields.map((field) => {
        const { name } = field;
        const fieldErrors = errors.filter((error) => error.field === name);
        const description = getDescription(field.schema, model.api.schemas);
        const { text } = field;
        if (isSecretVariable(text, form))
          return (
            <TextControl
              key={name}
              label={name}
              description={description}
              isRequired={field.required}
              errors={fieldErrors}
              {...getSecretProps(model, text)}
              after={
                <Actions>
                  {!field.required && (
                    <Button onClick={() => setText(name, '')}>{t('Remove {name}', { name })}</Button>
                  )}
                </Actions>
              }
            />
          );
        return field.files ? (
          <FileControl
            key={name}
            field={field}
            hint={name ? getOwnProperty(form.fields, name)?.contentType : (form.range ?? form.type)}
            description={description}
            errors={fieldErrors}
            onChange={(files) =>
              updateBody(model, (bodyState) => ({ files: { ...bodyState.files, [name]: files } }))
            }
          />
        ) : (
          <FieldControl
            key={name}
            model={model}
            field={field}
            errors={fieldErrors}
            onChange={(text) => setText(name, text)}
          />
        );
      })}
      {rule.isOpen && (
        <TextControl
          label={t('Another field')}
          hint={t('its name')}
          value={newName}
          onChange={setNewName}
          after={
            <Actions>
              <Button onClick={addField}>{t('Add')}</Button>
            </Actions>
          }
        />
      )}
    </>
  );
}
