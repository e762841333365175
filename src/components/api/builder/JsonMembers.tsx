import { useEffect, useRef, useState, type ComponentType, type ReactElement, type RefObject } from 'react';
import { selectChildErrors } from '../../../browser/request-builder/body-errors';
import { findSecretJson } from '../../../browser/request-builder/body-secrets';
import {
  canAddItem,
  getFieldSchema,
  getItemSchema,
  getRowKey,
  listAddableFields,
  listObjectRows,
} from '../../../browser/request-builder/json-fields';
import { listJsonMembers, toArrayJson, toObjectJson } from '../../../browser/request-builder/json-text';
import { createInitialJson, createItemJson } from '../../../browser/request-builder/json-values';
import type { Schema } from '../../../json-schema/types';
import { isOpenObject } from '../../../openapi/shared/builder-rules';
import { Actions, Button } from './Control';
import { FieldSearch } from './FieldSearch';
import type { JsonFieldProps, JsonValueProps } from './json-props';
import * as styles from './JsonForm.module.css';

interface JsonMembersProps extends JsonValueProps, Pick<JsonFieldProps, 'path' | 'errors'> {
  json: string;
  flat: Schema;
  /** `JsonField`, which renders these components in turn. */
  Field: ComponentType<JsonFieldProps>;
}

/** A removed row had the focus, which moves to the control that adds one, or else to the list. */
function useFocusAfterRemoval(): { list: RefObject<HTMLDivElement | null>; requestFocus: () => void } {
  const list = useRef<HTMLDivElement>(null);
  const [removalCount, setRemovalCount] = useState(0);
  useEffect(() => {
    if (removalCount === 0) return;
    (
      list.current!.querySelector<HTMLElement>(':scope > :last-child > :is(input, button)') ?? list.current!
    ).focus();
  }, [removalCount]);
  return { list, requestFocus: () => setRemovalCount(removalCount + 1) };
}

export function JsonObjectFields(props: JsonMembersProps): ReactElement {
  const { model, form, json, flat, path, errors, Field, onChange } = props;
  const { api, t } = model;
  const { list, requestFocus } = useFocusAfterRemoval();
  const [addedKey, setAddedKey] = useState<string>();
  const members = listJsonMembers(json);
  const rows = listObjectRows(flat, members, api.schemas);
  const usedNames = rows.map(({ name }) => name);
  const addableFields = listAddableFields(flat, usedNames, api.schemas);
  const isOpen = isOpenObject(flat);

  function addField(name: string): void {
    setAddedKey(getRowKey(name));
    const initialJson = createInitialJson(getFieldSchema(flat, name), api.schemas);
    const secretJson = initialJson === '""' ? findSecretJson(name, form) : undefined;
    onChange(toObjectJson([...members, { name, json: secretJson ?? initialJson }]));
  }

  function removeField(index?: number): void {
    requestFocus();
    onChange(toObjectJson(members.toSpliced(index!, 1)));
  }

  return (
    <div ref={list} className={styles.members} tabIndex={-1}>
      {rows.map(({ key, name, schema, isRequired, index = members.length }) => (
        <Field
          key={key}
          model={model}
          form={form}
          schema={schema}
          name={name}
          path={path ? `${path}.${name}` : name}
          json={members[index]?.json}
          errors={selectChildErrors(errors, name)}
          isRequired={isRequired}
          autoFocus={key === addedKey}
          onChange={(next) => onChange(toObjectJson(members.toSpliced(index, 1, { name, json: next })))}
          onRemove={isRequired ? undefined : () => removeField(index)}
        />
      ))}
      {(isOpen || addableFields.length > 0) && (
        <FieldSearch
          model={model}
          label={path ? t('Add a field to {name}', { name: path }) : t('Add a field')}
          fields={addableFields}
          isNameAvailable={isOpen ? (name) => !usedNames.includes(name) : undefined}
          onAdd={addField}
        />
      )}
    </div>
  );
}

export function JsonArrayItems(props: JsonMembersProps): ReactElement {
  const { model, form, json, flat, path, errors, Field, onChange } = props;
  const { api, t } = model;
  const { list, requestFocus } = useFocusAfterRemoval();
  const items = listJsonMembers(json);
  // An item keeps its key, and so its selected variant, when an earlier one is removed.
  const [keys, setKeys] = useState(() => items.map((_, index) => index));
  const [addedKey, setAddedKey] = useState<number>();

  function addItem(): void {
    const key = (keys.at(-1) ?? -1) + 1;
    setKeys([...keys, key]);
    setAddedKey(key);
    onChange(toArrayJson([...items, { json: createItemJson(flat, items, api.schemas) }]));
  }

  function removeItem(index: number): void {
    setKeys(keys.toSpliced(index, 1));
    requestFocus();
    onChange(toArrayJson(items.toSpliced(index, 1)));
  }

  return (
    <div ref={list} className={styles.members} tabIndex={-1}>
      {items.map((item, index) => (
        <Field
          key={keys[index] ?? `index ${index}`}
          model={model}
          form={form}
          schema={getItemSchema(flat, index)}
          name={index}
          path={`${path}[${index}]`}
          json={item.json}
          errors={selectChildErrors(errors, `${index}`)}
          autoFocus={addedKey !== undefined && keys[index] === addedKey}
          onChange={(next) => onChange(toArrayJson(items.with(index, { json: next })))}
          onRemove={() => removeItem(index)}
        />
      ))}
      {canAddItem(flat, items.length, api.schemas) && (
        <Actions>
          <Button
            aria-label={path ? t('Add an item to {name}', { name: path }) : undefined}
            onClick={addItem}
          >
            {t('Add an item')}
          </Button>
        </Actions>
      )}
    </div>
  );
}
