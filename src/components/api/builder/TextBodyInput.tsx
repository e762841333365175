import { applyEdits, modify } from 'jsonc-parser';
import type { ReactElement } from 'react';
import { tryParseJson } from '../../../http/body';
import { toJsonObject } from '../../../json-schema/json-value';
import { stringifyValue } from '../../../http/serialize';
import { Suggestions, TextControl } from './Control';
import type { BodyInput } from '../../../browser/request-builder/body';
import { updateBody, updateConnection } from '../../../browser/request-builder/actions';
import { getSuggestions } from '../../../browser/request-builder/suggestions';
import type { BuilderModel } from '../../../browser/request-builder/types';

/** Changes one field, and preserves the rest of the text. A number keeps all its digits. */
function setJsonField(json: string, name: string, id: string, isNumber: boolean): string {
  const edits = modify(json, [name], id, {});
  return applyEdits(
    json,
    isNumber && /^[1-9]\d*$/.test(id) ? edits.map((edit) => ({ ...edit, content: id })) : edits,
  );
}

/** A body that is edited as one text, such as JSON or XML. */
export function TextBodyInput({
  model,
  body: { form, text = '' },
}: {
  model: BuilderModel;
  body: BodyInput;
}): ReactElement {
  function setText(next: string): void {
    // The text may be shown only because it is invalid, and the form must not replace it while the reader types.
    if (form.kind === 'json') updateConnection(model, () => ({ showsJson: true }));
    updateBody(model, () => ({ text: next }));
  }
  const fields = Object.entries(toJsonObject(form.kind === 'json' && tryParseJson(text)));
  return (
    <TextControl
      label={model.t('Body')}
      hint={form.type}
      isMultiline
      value={text}
      onChange={setText}
      after={fields.map(([name, value]) => {
        const suggestions = getSuggestions(model, name).filter(
          (suggestion) => suggestion.value !== stringifyValue(value),
        );
        const applySuggestion = (id: string): void =>
          setText(setJsonField(text, name, id, typeof value === 'number'));
        return (
          suggestions.length > 0 && (
            <Suggestions key={name} name={name} suggestions={suggestions} onSelect={applySuggestion} />
          )
        );
      })}
    />
  );
}
