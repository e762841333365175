import { useEffect, useRef, type ReactElement } from 'react';
import { useText } from '../../../browser/layout-data';
import { createBuilderTranslator } from '../../../browser/request-builder/english-text';
import { Actions, Button, Control, type ControlProps } from './Control';
import type { BodyField } from '../../../browser/request-builder/body';

interface FileControlProps extends Pick<ControlProps, 'hint' | 'description' | 'errors'> {
  field: BodyField;
  onChange: (files: File[]) => void;
}

export function FileControl({ field, onChange, ...control }: FileControlProps): ReactElement {
  const t = createBuilderTranslator(useText());
  const { name, type, required, value, files = [] } = field;
  const input = useRef<HTMLInputElement>(null);
  // The element is new each time the dialog opens, and is given the files that were chosen before.
  function restoreFiles(): void {
    const transfer = new DataTransfer();
    files.forEach((file) => transfer.items.add(file));
    input.current!.files = transfer.files;
  }
  useEffect(restoreFiles);

  return (
    <Control
      {...control}
      label={name || t('File')}
      isRequired={required}
      after={
        <Actions>
          {value !== undefined && !required && (
            <Button onClick={() => onChange([])}>{t('Leave it out')}</Button>
          )}
        </Actions>
      }
    >
      {(props) => (
        <input
          {...props}
          ref={input}
          type="file"
          multiple={type === 'array'}
          // Cancelling the picker empties the element in some browsers.
          onChange={({ target }) => (target.files?.length ? onChange([...target.files]) : restoreFiles())}
        />
      )}
    </Control>
  );
}
