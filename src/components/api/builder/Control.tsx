import { useId, type ChangeEvent, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../../browser/layout-data';
import type { FieldError, Suggestion } from '../../../browser/request-builder/types';
import { FieldDescription } from './FieldDescription';
import * as styles from './RequestBuilder.module.css';

export interface InputProps {
  id: string;
  'aria-describedby': string;
  'aria-required'?: boolean;
  'aria-invalid'?: boolean;
}

export interface ControlProps {
  label: string;
  hint?: string | false;
  description?: string;
  isRequired?: boolean;
  errors?: FieldError[];
  /** Shown under the input. */
  after?: ReactNode;
  /** Renders the input, which must take these props. */
  children: (props: InputProps) => ReactNode;
}

/** Links an input to the elements that describe it, whose ids start with `id`. */
export const getInputProps = (
  id: string,
  isRequired: boolean | undefined,
  errors: FieldError[],
): InputProps => ({
  id,
  'aria-describedby': `${id}hint ${id}description ${id}errors`,
  'aria-required': isRequired || undefined,
  'aria-invalid': errors.length > 0 || undefined,
});

export const ErrorMessages = ({ id, errors }: { id: string; errors: FieldError[] }): ReactElement => (
  <div id={`${id}errors`} className={styles.errors} aria-live="polite">
    {errors.map(({ message }) => message).join('\n')}
  </div>
);

export function Control({
  label,
  hint,
  description,
  isRequired,
  errors = [],
  after,
  children,
}: ControlProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.control} data-required={isRequired || undefined}>
      <div>
        <label htmlFor={id}>{label}</label> <small id={`${id}hint`}>{hint}</small>
      </div>
      {children(getInputProps(id, isRequired, errors))}
      <ErrorMessages id={id} errors={errors} />
      {after}
      <FieldDescription id={`${id}description`} text={description} />
    </div>
  );
}

export interface TextInputProps extends Partial<InputProps> {
  value: string;
  /** If set, the input is a `select`. */
  options?: [value: string, label: string][];
  placeholder?: string;
  'aria-label'?: string;
  isSecret?: boolean;
  isMultiline?: boolean;
  onChange: (value: string) => void;
}

/** Inputs have no `name` and are in no form, so a browser neither submits nor saves them. */
export function TextInput({
  options,
  isSecret,
  isMultiline,
  onChange,
  ...attributes
}: TextInputProps): ReactElement {
  const props = {
    ...attributes,
    onChange: (event: ChangeEvent<{ value: string }>) => onChange(event.target.value),
  };
  if (options)
    return (
      <select {...props}>
        {options.map(([option, label]) => (
          <option key={option} value={option}>
            {label}
          </option>
        ))}
      </select>
    );
  const textProps = { ...props, dir: 'ltr', autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
  return isMultiline ? (
    <textarea {...textProps} rows={Math.min(18, props.value.split('\n').length + 1)} />
  ) : (
    <input {...textProps} type={isSecret ? 'password' : 'text'} />
  );
}

export function TextControl({
  label,
  hint,
  description,
  isRequired,
  errors,
  after,
  ...input
}: TextInputProps & Omit<ControlProps, 'children'>): ReactElement {
  return (
    <Control
      label={label}
      hint={hint}
      description={description}
      isRequired={isRequired}
      errors={errors}
      after={after}
    >
      {(props) => <TextInput {...props} {...input} />}
    </Control>
  );
}

export const toIndexedOptions = (labels: string[]): [string, string][] =>
  labels.map((label, index) => [`${index}`, label]);

export const Button = (props: ComponentProps<'button'>): ReactElement => (
  <button type="button" className={styles.plain} {...props} />
);

/** A button that makes a request. It ignores the second click of a double click, and a held key. */
export const SendButton = ({
  onSend,
  ...props
}: ComponentProps<'button'> & { onSend: () => void }): ReactElement => (
  <Button
    {...props}
    onClick={({ detail: clickCount }) => clickCount < 2 && onSend()}
    onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
  />
);

export const Actions = ({ children }: { children: ReactNode }): ReactElement => (
  <div className={styles.actions}>{children}</div>
);

interface SuggestionsProps {
  suggestions: Suggestion[];
  /** The target field, if no adjacent input identifies it. */
  name?: string;
  onSelect: (value: string) => void;
}

export function Suggestions({ suggestions, name, onSelect }: SuggestionsProps): ReactElement {
  const t = useText();
  return (
    <Actions>
      {suggestions.map(({ value, from }) => (
        <Button key={value} title={t('From {request}', { request: from })} onClick={() => onSelect(value)}>
          {name ? t('Use {value} as {name}', { value, name }) : t('Use {value}', { value })}
        </Button>
      ))}
    </Actions>
  );
}

const MAX_VISIBLE_ERRORS = 8;

/** The result of validation against the spec. Without `errors`, nothing was validated. */
export function ValidationStatus({
  errors,
  successText,
}: {
  errors?: string[];
  successText: string;
}): ReactElement {
  const t = useText();
  const hiddenCount = (errors?.length ?? 0) - MAX_VISIBLE_ERRORS;
  return (
    <div role="status" className={styles.status} data-valid={errors && !errors.length}>
      {errors?.length === 0 && successText}
      {errors?.slice(0, MAX_VISIBLE_ERRORS).map((error) => (
        <div key={error}>{error}</div>
      ))}
      {hiddenCount > 0 && t('and {count} more', { count: hiddenCount })}
    </div>
  );
}
