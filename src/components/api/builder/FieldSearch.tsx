import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { searchFields, type ObjectField } from '../../../browser/request-builder/json-fields';
import type { BuilderModel } from '../../../browser/request-builder/types';
import { describeValueType } from '../../../browser/request-builder/value-variants';
import { flattenSchema } from '../../../json-schema/flatten';
import { renderCodeSpans, splitDescription } from './FieldDescription';
import * as styles from './JsonForm.module.css';

interface FieldSearchProps {
  model: BuilderModel;
  label: string;
  fields: ObjectField[];
  /** Set for a map: whether the reader can add a field with this undeclared name. */
  isNameAvailable?: (name: string) => boolean;
  onAdd: (name: string) => void;
}

function FieldOption({
  model: { api, t },
  field,
}: {
  model: BuilderModel;
  field: ObjectField;
}): ReactElement {
  const { description = '', deprecated } = flattenSchema(field.schema, api.schemas);
  return (
    <>
      <b>{field.name}</b>{' '}
      <small>
        {describeValueType(field.schema, api.schemas)}
        {deprecated && ` · ${t('deprecated')}`}
      </small>{' '}
      <span dir="auto">{renderCodeSpans(splitDescription(description).summary)}</span>
    </>
  );
}

/** A combobox that adds a field to an object. */
export function FieldSearch({
  model,
  label,
  fields,
  isNameAvailable,
  onAdd,
}: FieldSearchProps): ReactElement {
  const { api, t } = model;
  const id = useId();
  const list = useRef<HTMLUListElement>(null);
  const [query, setQuery] = useState('');
  const [isOpen, setOpen] = useState(false);
  const [activeIndex, setActiveIndex] = useState(0);
  const matches = isOpen ? searchFields(fields, query, api.schemas) : [];
  const names = matches.map(({ name }) => name);
  if (isOpen && query && !names.includes(query) && isNameAvailable?.(query)) names.push(query);
  const isExpanded = names.length > 0;

  useEffect(() => {
    list.current?.scrollIntoView({ block: 'nearest' });
    list.current?.children[activeIndex]?.scrollIntoView({ block: 'nearest' });
  }, [isExpanded, activeIndex, query]);

  function update(nextQuery: string, isNextOpen: boolean): void {
    setQuery(nextQuery);
    setOpen(isNextOpen);
    setActiveIndex(0);
  }

  function addField(name: string): void {
    update('', false);
    onAdd(name);
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step && isExpanded) setActiveIndex((activeIndex + step + names.length) % names.length);
    else if (event.key === 'Enter' && isExpanded) addField(names[activeIndex]!);
    else if (step || event.key === 'Enter') update(query, true);
    else if (event.key === 'Escape' && (isExpanded || query)) update('', false);
    else return;
    // Escape would also close the dialog.
    event.preventDefault();
  }

  return (
    <div className={styles.search}>
      <input
        type="text"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={isExpanded}
        aria-controls={isExpanded ? id : undefined}
        aria-activedescendant={isExpanded ? id + activeIndex : undefined}
        placeholder={
          fields.length > 0
            ? t('Add a field ({count} optional)', { count: fields.length })
            : t('Add a field by name')
        }
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => update(target.value, true)}
        onClick={() => update(query, true)}
        onBlur={() => setOpen(false)}
        onKeyDown={handleKeyDown}
      />
      {isExpanded && (
        // The input keeps the focus.
        <ul
          ref={list}
          id={id}
          role="listbox"
          aria-label={label}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {names.map((name, index) => (
            <li
              key={name}
              id={id + index}
              role="option"
              aria-selected={index === activeIndex}
              onClick={() => addField(name)}
            >
              {matches[index] ? (
                <FieldOption model={model} field={matches[index]} />
              ) : (
                t('Add "{name}"', { name })
              )}
            </li>
          ))}
        </ul>
      )}
      <div role="status">{isOpen && query && !isExpanded && t('Nothing matches.')}</div>
    </div>
  );
}
