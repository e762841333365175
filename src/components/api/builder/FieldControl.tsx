import { useState, type ReactElement } from 'react';
import { stringifyValue } from '../../../http/serialize';
import { Suggestions, TextControl } from './Control';
import type { InputField } from '../../../browser/request-builder/input-field';
import { getSuggestions } from '../../../browser/request-builder/suggestions';
import type { FieldError, BuilderModel } from '../../../browser/request-builder/types';
import { describeValueType, getDescription } from '../../../browser/request-builder/value-variants';

interface FieldControlProps {
  model: BuilderModel;
  field: InputField;
  /** Unset for a field of a form. */
  location?: string;
  errors: FieldError[];
  onChange: (text: string) => void;
}

/** The input of a parameter, or of a form's field. */
export function FieldControl({ model, field, location, errors, onChange }: FieldControlProps): ReactElement {
  const { name, schema, type, required, options, text } = field;
  const { schemas } = model.api;
  // It stays multiline, since replacing the element would lose the focus.
  const [isMultiline, setMultiline] = useState(!location && (type === 'object' || text.startsWith('[{')));
  if (!isMultiline && text.includes('\n')) setMultiline(true);
  const choices = options && [...new Set([...(required ? [] : ['']), ...options.map(stringifyValue), text])];
  const suggestions = getSuggestions(model, name, location).filter(({ value }) => value !== text);
  return (
    <TextControl
      label={name}
      hint={[location, describeValueType(schema, schemas)].filter(Boolean).join(' · ')}
      description={getDescription(schema, schemas)}
      isRequired={required}
      value={text}
      options={choices?.map((choice) => [choice, choice])}
      isMultiline={isMultiline}
      errors={errors}
      after={<Suggestions suggestions={suggestions} onSelect={onChange} />}
      onChange={onChange}
    />
  );
}
