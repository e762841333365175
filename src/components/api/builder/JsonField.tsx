import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { listFieldErrors } from '../../../browser/request-builder/body-errors';
import { ANY_SCHEMA } from '../../../browser/request-builder/json-fields';
import { isContainerType, toScalarJson } from '../../../browser/request-builder/json-text';
import { createVariantJson } from '../../../browser/request-builder/json-values';
import { getSuggestions } from '../../../browser/request-builder/suggestions';
import { describeValueType, getDescription } from '../../../browser/request-builder/value-variants';
import { flattenSchema } from '../../../json-schema/flatten';
import { Icon } from '../../layout/Icon';
import {
  Actions,
  Button,
  ErrorMessages,
  getInputProps,
  Suggestions,
  TextInput,
  toIndexedOptions,
} from './Control';
import { FieldDescription } from './FieldDescription';
import type { JsonFieldProps } from './json-props';
import * as styles from './JsonForm.module.css';
import { JsonArrayItems, JsonObjectFields } from './JsonMembers';
import { JsonScalarInput } from './JsonScalarInput';
import { useVariant } from './use-variant';

/** One value of a JSON body: its name, type, description and input, and the rows of its members. */
export function JsonField(props: JsonFieldProps): ReactElement {
  const { model, form, schema, name, path, json, isRequired, autoFocus, onChange, onRemove } = props;
  const { api, t } = model;
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const { variants, isNullable, index, variant, selectVariant } = useVariant(props);
  const [nonNullJson, setNonNullJson] = useState<string>();
  const [isCreated, setCreated] = useState(false);
  useEffect(() => {
    if (!autoFocus && !isCreated) return;
    const findControl = (selector: string): HTMLElement | null => element.current!.querySelector(selector);
    (findControl('input, select, textarea') ?? findControl('button'))?.focus();
  }, [autoFocus, isCreated]);

  const label = typeof name === 'number' ? path.replace(/.*\./s, '') : (name ?? t('Body'));
  const fullName = path || label;
  const isNull = json === 'null';
  const isContainer = isContainerType(variant.type);
  const hasMembers = isContainer && json !== undefined && !isNull;
  const hasVariants = variants.length > 1 || index < 0;
  const errors = listFieldErrors(props.errors, hasMembers ? json : undefined, variant.flat, api.schemas);
  const description = typeof name === 'string' ? getDescription(schema, api.schemas) : undefined;
  const variantDescription = hasVariants ? variant.flat.description : undefined;
  const suggestions = typeof name === 'string' && !isContainer ? getSuggestions(model, name) : [];
  const Members = variant.type === 'object' ? JsonObjectFields : JsonArrayItems;
  const Label = isContainer ? 'span' : 'label';

  function toggleNull(): void {
    setNonNullJson(isNull ? undefined : json);
    onChange(isNull ? (nonNullJson ?? createVariantJson(variant, api.schemas)) : 'null');
  }

  function createValue(): void {
    setCreated(true);
    onChange(createVariantJson(variant, api.schemas));
  }

  return (
    <div
      ref={element}
      className={name === undefined ? styles.root : styles.field}
      role={isContainer && path ? 'group' : undefined}
      aria-label={isContainer && path ? path : undefined}
    >
      <div className={styles.row} hidden={name === undefined && hasMembers && !hasVariants}>
        <div className={styles.name}>
          <Label htmlFor={isContainer ? undefined : id} data-required={isRequired || undefined}>
            {label}
          </Label>{' '}
          <small id={`${id}hint`}>
            {hasVariants && index >= 0 ? variant.type : describeValueType(schema, api.schemas)}
            {flattenSchema(schema, api.schemas).deprecated && ` · ${t('deprecated')}`}
          </small>{' '}
          {(isNull || (isNullable && schema !== ANY_SCHEMA)) && index >= 0 && (
            <button
              type="button"
              aria-pressed={isNull}
              aria-label={t('Set {name} to null', { name: fullName })}
              onClick={toggleNull}
            >
              null
            </button>
          )}
        </div>
        <div className={styles.value}>
          {hasVariants && (
            <TextInput
              aria-label={t('Variant of {name}', { name: fullName })}
              value={`${index}`}
              options={[
                ...(index < 0 ? [['-1', ''] as [string, string]] : []),
                ...toIndexedOptions(variants.map((option) => option.name)),
              ]}
              onChange={(next) => selectVariant(Number(next))}
            />
          )}
          {!isContainer && (
            <JsonScalarInput
              key={index}
              model={model}
              form={form}
              json={json}
              variant={variant}
              inputProps={getInputProps(id, isRequired, errors)}
              onChange={onChange}
            />
          )}
          {isContainer && json === undefined && (
            <Actions>
              <Button onClick={createValue}>{t('Add "{name}"', { name: label })}</Button>
            </Actions>
          )}
        </div>
        {onRemove && (
          <button
            type="button"
            className={styles.remove}
            aria-label={t('Remove {name}', { name: fullName })}
            onClick={onRemove}
          >
            <Icon name="close" />
          </button>
        )}
      </div>
      <ErrorMessages id={id} errors={errors} />
      <FieldDescription id={`${id}description`} text={description} />
      {variantDescription !== description && <FieldDescription text={variantDescription} />}
      <Suggestions
        suggestions={suggestions.filter(({ value }) => toScalarJson(value, variant.type) !== json)}
        onSelect={(value) => onChange(toScalarJson(value, variant.type))}
      />
      {hasMembers && (
        <Members
          key={index}
          model={model}
          form={form}
          json={json}
          flat={variant.flat}
          path={path}
          errors={props.errors}
          Field={JsonField}
          onChange={onChange}
        />
      )}
    </div>
  );
}
