import { useState, type ReactElement } from 'react';
import { isSecretVariable } from '../../../browser/request-builder/body-secrets';
import { getScalarText, toScalarJson } from '../../../browser/request-builder/json-text';
import { listChoices } from '../../../browser/request-builder/json-values';
import type { ValueVariant } from '../../../browser/request-builder/value-variants';
import { stringifyValue } from '../../../http/serialize';
import { TextInput, type InputProps } from './Control';
import { getSecretProps } from './secret-props';
import type { JsonValueProps } from './json-props';

interface JsonScalarInputProps extends JsonValueProps {
  variant: ValueVariant;
  inputProps: InputProps;
}

export function JsonScalarInput({
  model,
  form,
  json = '',
  variant,
  inputProps,
  onChange,
}: JsonScalarInputProps): ReactElement {
  const isNull = json === 'null';
  const text = isNull ? '' : getScalarText(json);
  // It stays multiline, since replacing the element would lose the focus.
  const [isMultiline] = useState(text.includes('\n'));
  const choices = listChoices(variant);
  if (choices) {
    // A value that is not allowed is shown as JSON, so that `"1"` differs from `1`.
    const options = choices.map((choice): [string, string] => [choice, getScalarText(choice) || choice]);
    if (!choices.includes(json)) options.unshift([json, json]);
    return <TextInput {...inputProps} value={json} options={options} onChange={onChange} />;
  }
  if (isSecretVariable(text, form)) return <TextInput {...inputProps} {...getSecretProps(model, text)} />;
  return (
    <TextInput
      {...inputProps}
      placeholder={isNull ? json : stringifyValue(variant.flat.example ?? '')}
      isMultiline={isMultiline}
      value={text}
      onChange={(nextText) => onChange(toScalarJson(nextText, variant.type))}
    />
  );
}
